// What is asked above a screen, which goes on underneath.

import { h } from "./dom.js";
import { form } from "./parts.js";
import { shieldLatestTap } from "./taps.js";
import { _ } from "./words.js";

/**
 * Opens a dialog, and gives the function that closes it. The signal closes it too.
 * @param {AbortSignal} signal @param {string} title @param {string} wayOut The closing button's text.
 * @param {import("./dom.js").Child[]} children
 */
export function openDialog(signal, title, wayOut, ...children) {
  const close = () => {
    dialog.close();
    dialog.remove();
    shieldLatestTap();
  };
  const leave = h("button", { autofocus: true, click: close }, wayOut);
  const content = h("div", {}, h("h2", {}, title), ...children, leave);
  const dialog = h("dialog", { "aria-label": title, close }, content);
  signal.addEventListener("abort", close);
  document.body.append(dialog);
  if (signal.aborted) close();
  else dialog.showModal();
  shieldLatestTap();
  return close;
}

/**
 * Asks before something that cannot be undone.
 * @param {AbortSignal} signal @param {string} question @param {string} yes
 * @param {() => Promise<unknown>} act
 */
export function askFirst(signal, question, yes, act) {
  const asking = form(yes, () => act().then(close));
  const close = openDialog(signal, question, _("No"), h("div", { class: "danger" }, asking));
}

/**
 * The same, where a no matters too.
 * @param {AbortSignal} signal @param {string} question @param {string} yes @param {string} warning
 * @returns {Promise<boolean>}
 */
export function isConfirmed(signal, question, yes, warning) {
  return new Promise((answer) => {
    const agree = () => {
      answer(true);
      close();
    };
    const asking = h("div", { class: "danger" }, form(yes, agree, h("p", {}, warning)));
    const close = openDialog(signal, question, _("No"), asking);
    asking.closest("dialog")?.addEventListener("close", () => answer(false));
  });
}
