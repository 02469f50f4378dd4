// Screens, their frame, and the way between them. A place is named as in a Telegram link: `KIND-CODE`.

import { isRefusal, Refusal, STATUS } from "./api.js";
import { button, div, fill, h, icon } from "./dom.js";
import { cardFan } from "./table/card.js";
import { shieldLatestTap } from "./taps.js";
import { closeApp, initData, showBackButton, startParameter } from "./telegram.js";
import { _ } from "./words.js";

/** @import { Child } from "./dom.js" */
/**
 * One showing of a screen, from when the player comes to it until they leave.
 * @typedef {object} Showing
 * @property {string} key What follows the screen's name in the place, escaped for an address.
 * @property {AbortSignal} signal Aborts when the player leaves.
 * @property {(content: Element) => void} show Until its first call, the screen is loading.
 */
/** Whatever it throws is shown, with a way out. @typedef {(showing: Showing) => unknown} Screen */

export const HOME = "home";

/** @type {Map<string, Screen>} */
const screens = new Map();
let leaving = new AbortController();

/** @param {string} name @param {Screen} screen */
export function addScreen(name, screen) {
  screens.set(name, screen);
}

/** @typedef {"first" | "alone" | "together" | "teaching" | "last"} Group */
/** Each makes tiles for a group on the first screen. @type {[Group, () => Child[]][]} */
export const homeEntries = [];

/** @param {(typeof homeEntries)[0]} entry */
export const addToHome = (...entry) => homeEntries.push(entry);

/** @param {string} place */
export function go(place) {
  history.pushState({ hasPrevious: true }, "", addressOf(place));
  return render();
}

/** Goes to a place instead of this one, so that Back passes over this. @param {string} place */
export function goOn(place) {
  rename(place);
  return render();
}

/** Gives the screen a place that a reload comes back to. @param {string} place */
export function rename(place) {
  history.replaceState(history.state, "", addressOf(place));
}

/** The hash stays, since Telegram signs in by it. @param {string} place */
const addressOf = (place) => `?start=${encodeURIComponent(place)}${location.hash}`;

export function goBack() {
  if (history.state?.hasPrevious) history.back();
  else goOn(HOME);
}

export function currentPlace() {
  return new URLSearchParams(location.search).get("start") ?? startParameter ?? HOME;
}

export function render() {
  const [name, ...rest] = currentPlace().split("-");
  const screen = screens.get(name) ?? /** @type {Screen} */ (screens.get(HOME));
  showBackButton(screen !== screens.get(HOME));
  return present(screen, encodeURIComponent(rest.join("-")));
}

/** @param {Screen} screen @param {string} key @param {() => unknown} retry */
export async function present(screen, key = "", retry = render) {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  /** @param {Node} content */
  const show = (content) => signal.aborted || display(content);
  show(h("div", { class: "loading", role: "progressbar", "aria-label": _("Loading…") }));
  try {
    await screen({ key, signal, show });
  } catch (error) {
    if (!signal.aborted) showFailure(error, retry);
  }
}

/** @param {Node} content */
function display(content) {
  const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
  closeDialogs();
  fill(main, content);
  scrollTo(0, 0);
  main.querySelector("h1")?.focus({ preventScroll: true });
  shieldLatestTap();
}

/** @param {string} [title] With none, it closes them all. */
export function closeDialogs(title) {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (!title || dialog.querySelector("h2")?.textContent === title) dialog.close();
  }
}

/** Ends the screen, and offers only what can work. @param {unknown} error @param {() => unknown} retry */
export function showFailure(error, retry = render) {
  leaving.abort();
  if (isRefusal(error, STATUS.unknownPlayer)) return display(unknownPlayer(error));
  const isFinal = error instanceof Refusal && error.status < STATUS.tooOften;
  const ways = [button(_("Try again"), () => retry(), "primary"), onward(HOME, _("Home"))];
  display(notice("make24", messageOf(error), ...(isFinal ? [] : ways)));
}

/** It has no Back, as no other screen would know them either. @param {Refusal} refusal */
function unknownPlayer(refusal) {
  showBackButton(false);
  const [text, action, click] = initData
    ? [refusal.message, _("Close"), closeApp]
    : [_("You have been signed out on this device."), _("Sign in"), signInAgain];
  return notice(null, text, button(action, click, "primary"));
}

/** A page that starts afresh drops the void token. */
const signInAgain = () => location.replace(addressOf(`who-${currentPlace()}`));

/** @param {string} place @param {Child} text @param {string} [kind] */
export const linkTo = (place, text, kind) => button(text, () => go(place), kind);

/** The same, by `goOn`. @param {string} place @param {string} text @param {string} [kind] */
export const onward = (place, text, kind) => button(text, () => goOn(place), kind);

/** @param {Child} title @param {Child[]} extras */
export function bar(title, ...extras) {
  const back = h("button", { class: "back", "aria-label": _("Back"), click: goBack }, icon("back"));
  return h("header", { class: "bar" }, back, h("h1", { tabindex: -1 }, title), ...extras);
}

/** An ordinary screen. @param {string} title @param {Child[]} children */
export const frame = (title, ...children) => div("frame", bar(title), ...children);

/**
 * A screen that is empty, or has failed. With no title it has no Back, and with no actions, Home.
 * @param {string | null} title @param {string} text @param {Child[]} actions
 */
export function notice(title, text, ...actions) {
  const ways = actions.length ? actions : [onward(HOME, _("Home"), "primary")];
  const content = div("notice", cardFan([2, 4]), h("p", { role: "alert" }, text), ...ways);
  return div("frame", title && bar(title), content);
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Refusal) return error.message;
  const isLeaving = error instanceof DOMException && error.name === "AbortError";
  if (!isLeaving) reportError(error);
  return _("Something went wrong.");
}
