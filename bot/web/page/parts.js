// The pieces that screens share.

import { isRefusal, STATUS } from "./api.js";
import { fill, h } from "./dom.js";
import { messageOf, showFailure } from "./shell.js";
import { cardFan } from "./table/card.js";

/** @import { Child } from "./dom.js" */
/**
 * A hand with its worked solution.
 * @typedef {{cards: number[], solution: string, steps: string[], idea: string}} Lesson
 */

/** @param {string} title @param {Child[]} children */
export function panel(title, ...children) {
  return h("section", { class: "panel" }, h("h2", {}, title), ...children);
}

/** Large numbers side by side. @param {[name: string, value: string][]} pairs */
export function figures(...pairs) {
  const items = pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("dl", { class: "figures" }, ...items);
}

/** @param {string} text */
export const arithmetic = (text) => h("bdi", { dir: "ltr", class: "arithmetic" }, text);

/** @param {string} text @param {HTMLElement} input */
export const field = (text, input) => h("label", { class: "field" }, text, input);

/** @param {Lesson} lesson */
export function lessonOf({ cards, solution, steps, idea }) {
  return h(
    "div",
    { class: "lesson" },
    cardFan(cards),
    h("p", { class: "idea" }, idea),
    h("ol", {}, ...steps.map((step) => h("li", {}, arithmetic(step)))),
    h("p", { class: "muted" }, arithmetic(solution)),
  );
}

/**
 * A form that cannot be sent twice at once, and that shows why it was refused.
 * @param {string} action @param {() => unknown} submit @param {Child[]} fields
 */
export function form(action, submit, ...fields) {
  const fault = h("p", { class: "fault", role: "alert" });
  const button = h("button", { class: "primary" }, action);
  /** @param {SubmitEvent} event */
  const send = async (event) => {
    event.preventDefault();
    button.disabled = true;
    try {
      fill(fault);
      await submit();
    } catch (error) {
      if (isRefusal(error, STATUS.unknownPlayer)) showFailure(error);
      else fill(fault, messageOf(error));
    }
    button.disabled = false;
  };
  return h("form", { submit: send }, ...fields, fault, button);
}
