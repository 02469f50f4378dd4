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

/** Set once it has loaded, which may be never. @type {WebApp | null} */
let bridge = null;
/** The same, if it has haptics and a back button. @type {WebApp | null} */
let app = null;
let canGoBack = false;

/** @param {() => void} goBack */
export function joinTelegram(goBack) {
  if (!initData) return;
  wear(launchTheme());
  post("web_app_ready");
  post("web_app_expand");
  // A script that hangs would hold back the page's `load`, for which some clients wait.
  const script = h("script", { src: BRIDGE, load: () => onBridge(goBack) });
  addEventListener("load", () => setTimeout(() => document.head.append(script)));
}

export function closeApp() {
  if (bridge) bridge.close();
  else post("web_app_close");
}

/** @param {string} path What follows `https://t.me`. */
export function openInTelegram(path) {
  if (bridge) bridge.openTelegramLink(`https://t.me${path}`);
  else post("web_app_open_tg_link", { path_full: path });
}

/** A bot cannot write to someone who has only ever opened its page, until they allow it. */
export function allowMessages() {
  const user = JSON.parse(new URLSearchParams(initData ?? "").get("user") ?? "{}");
  return new Promise((done) => {
    if (user.allows_write_to_pm || !bridge?.isVersionAtLeast("6.9")) done(true);
    else bridge.requestWriteAccess(done);
  });
}

/** Speaks to Telegram as the bridge does, for what must work without it. @param {string} eventType */
function post(eventType, eventData = {}) {
  const { TelegramWebviewProxy: client } = /** @type {any} */ (window);
  if (client) client.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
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
  const loaded = window.Telegram.WebApp;
  bridge = loaded;
  bridge.ready();
  bridge.expand();
  bridge.onEvent("themeChanged", () => wear(loaded.themeParams));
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
