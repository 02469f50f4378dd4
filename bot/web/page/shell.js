// Screens, and the way between them. A place is named as in a Telegram link: `race-CODE`.

import { Refusal } from "./api.js";
import { fill, h } from "./dom.js";
import { frame, notice } from "./parts.js";
import { showBackButton, startParameter } from "./telegram.js";
import { _ } from "./words.js";

/**
 * @typedef {object} Visit
 * @property {string} key What follows the screen's name in the place.
 * @property {AbortSignal} signal Aborts when the player leaves.
 * @property {(content: Node) => void} show Until its first call, the screen is loading.
 */
/** Whatever it throws is shown, with a way to try again. @typedef {(visit: Visit) => unknown} Screen */

export const HOME = "home";

/** @type {Map<string, Screen>} */
const screens = new Map();
let leaving = new AbortController();

/** @param {string} name @param {Screen} screen */
export function addScreen(name, screen) {
  screens.set(name, screen);
}

/** @param {string} place @param {{replace?: boolean}} options */
export function go(place, { replace = false } = {}) {
  const address = `?start=${encodeURIComponent(place)}${location.hash}`; // the hash signs in
  if (replace) history.replaceState(history.state, "", address);
  else history.pushState({ hasPrevious: true }, "", address);
  return render();
}

export function goBack() {
  if (history.state?.hasPrevious) history.back();
  else go(HOME, { replace: true });
}

export function currentPlace() {
  return new URLSearchParams(location.search).get("start") ?? startParameter ?? HOME;
}

export function render() {
  const [name, ...rest] = currentPlace().split("-");
  const screen = screens.get(name) ?? /** @type {Screen} */ (screens.get(HOME));
  showBackButton(screen !== screens.get(HOME));
  return present(screen, rest.join("-"));
}

/** @param {Screen} screen @param {string} key @param {() => unknown} retry */
export async function present(screen, key = "", retry = render) {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
  /** @param {Node} content */
  const show = (content) => {
    if (signal.aborted) return;
    fill(main, content);
    scrollTo(0, 0);
    main.querySelector("h1")?.focus({ preventScroll: true });
  };
  show(h("div", { class: "loading", role: "progressbar", "aria-label": _("Loading…") }));
  try {
    await screen({ key, signal, show });
  } catch (error) {
    if (signal.aborted) return;
    const again = h("button", { class: "primary", click: () => retry() }, _("Try again"));
    show(frame("make24", notice(messageOf(error), again)));
    leaving.abort();
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Refusal) return error.message;
  reportError(error);
  return _("Something went wrong.");
}
