// What is asked above a screen, which goes on underneath.

import { div, h, p } from "./dom.js";
import { form } from "./parts.js";
import { closeDialogs } from "./shell.js";
import { shieldLatestTap } from "./taps.js";
import { _ } from "./words.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a dialog, and gives the function that closes it. The next screen closes it too.
 * @param {string} title @param {string} wayOut The closing button's text. @param {Child[]} children
 */
export function openDialog(title, wayOut, ...children) {
  const close = () => {
    dialog.close();
    dialog.remove();
    shieldLatestTap();
  };
  // A second tap may come while the first is still waiting for the server.
  closeDialogs(title);
  const leave = h("button", { autofocus: true, click: close }, wayOut);
  const content = div("", h("h2", {}, title), ...children, leave);
  const dialog = h("dialog", { "aria-label": title, close }, content);
  document.body.append(dialog);
  dialog.showModal();
  shieldLatestTap();
  return close;
}

/** @param {string} title @param {string} action @param {() => Promise<unknown>} submit @param {Child[]} fields */
export function askFor(title, action, submit, ...fields) {
  const asking = form(action, () => submit().then(close), ...fields);
  const close = openDialog(title, _("Cancel"), asking);
}

/**
 * Asks before something that cannot be undone, and gives whether it was done.
 * @param {string} question @param {string} yes @param {() => unknown} act @param {string} [warning]
 */
export function askFirst(question, yes, act, warning) {
  return new Promise((answer) => {
    const agree = async () => {
      await act();
      answer(true);
      close();
    };
    const asking = div("danger", form(yes, agree, p(warning)));
    const close = openDialog(question, _("No"), asking);
    asking.closest("dialog")?.addEventListener("close", () => answer(false));
  });
}
