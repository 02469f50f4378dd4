// Telegram around the page. All that play needs is in the URL; the bridge only adds comforts.

import { h } from "./dom.js";

/** @import { ThemeParams, WebApp } from "telegram-web-app" */

const BRIDGE = "https://telegram.org/js/telegram-web-app.js";
const COLOURS = {
  bg_color: "--ground",
  text_color: "--ink",
  button_color: "--accent",
  button_text_color: "--on-accent",
};

const launch = new URLSearchParams(location.hash.slice(1));
export const initData = launch.get("tgWebAppData");
export const startParameter = new URLSearchParams(initData ?? "").get("start_param");

/** Set once the bridge has loaded, if it has haptics and a back button. @type {WebApp | null} */
let app = null;
let canGoBack = false;

/** @param {() => void} goBack */
export function joinTelegram(goBack) {
  if (!initData) return;
  wear(launchTheme());
  document.head.append(h("script", { src: BRIDGE, load: () => onBridge(goBack) }));
}

/** @param {boolean} isShown */
export function showBackButton(isShown) {
  canGoBack = isShown;
  app?.BackButton[isShown ? "show" : "hide"]();
}

/** @param {"tap" | "success" | "error"} kind */
export function buzz(kind) {
  if (kind === "tap") app?.HapticFeedback.selectionChanged();
  else app?.HapticFeedback.notificationOccurred(kind);
}

/** @param {() => void} goBack */
function onBridge(goBack) {
  const bridge = window.Telegram.WebApp;
  bridge.ready();
  bridge.expand();
  bridge.onEvent("themeChanged", () => wear(bridge.themeParams));
  if (bridge.isVersionAtLeast("7.7")) bridge.disableVerticalSwipes();
  if (!bridge.isVersionAtLeast("6.1")) return;
  app = bridge;
  app.BackButton.onClick(goBack);
  showBackButton(canGoBack);
}

/** @returns {ThemeParams} */
function launchTheme() {
  try {
    return JSON.parse(launch.get("tgWebAppThemeParams") ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @param {ThemeParams} theme */
function wear(theme) {
  const root = document.documentElement;
  for (const [name, property] of Object.entries(COLOURS)) {
    const colour = theme[/** @type {keyof typeof COLOURS} */ (name)];
    if (colour) root.style.setProperty(property, colour);
  }
  const green = theme.bg_color?.slice(3, 5); // which has most of a colour's brightness
  if (green) root.dataset.theme = Number.parseInt(green, 16) < 128 ? "dark" : "light";
}
