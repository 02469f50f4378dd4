// The pieces that screens share.

import { isRefusal, STATUS } from "./api.js";
import { bdi, div, every, fill, h, icon, p, set } from "./dom.js";
import { frame, go, messageOf, showFailure } from "./shell.js";
import { cardFan } from "./table/card.js";
import { _, clock } from "./words.js";

/** @import { Attributes, Child } from "./dom.js" */
/**
 * A hand with its worked solution.
 * @typedef {{cards: number[], solution: string, steps: string[], idea: string}} Lesson
 */

const HURRY_SECONDS = 10;

/** @param {string | null} title @param {Child[]} children */
export const panel = (title, ...children) =>
  h("section", { class: "panel" }, title && h("h2", {}, title), ...children);

/** @param {Child[]} children */
export const felt = (...children) => div("summary felt", ...children);

/** @param {string[]} lines What a game is. */
export const cover = (...lines) => felt(cardFan([2, 4]), ...lines.map((line) => p(line)));

/** @param {string} title @param {Child[]} children */
export const folded = (title, ...children) =>
  h("details", {}, h("summary", {}, title), ...children);

/**
 * A large button that says what it is. With no place, it sends its form.
 * @param {string | null} place @param {string} title @param {string | null} detail @param {string} [sign]
 */
export function tile(place, title, detail, sign) {
  const text = h("span", {}, h("b", {}, bdi(title)), " ", h("small", {}, detail));
  return h("button", { class: "tile", click: () => place && go(place) }, sign && icon(sign), text);
}

/** Large numbers side by side. @param {[name: string, value: string][]} pairs */
export function figures(...pairs) {
  const items = pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("dl", { class: "figures" }, ...items);
}

/** @param {string[]} texts */
export const list = (texts) =>
  h("ul", { class: "list" }, ...texts.map((text) => h("li", {}, bdi(text))));

/** @param {string} text */
export const arithmetic = (text) => h("bdi", { dir: "ltr", class: "arithmetic" }, text);

/** @param {() => number} secondsLeft @param {AbortSignal} signal */
export function timer(secondsLeft, signal) {
  const element = h("span", { class: "timer", role: "timer", dir: "ltr" });
  every(200, signal, () => {
    element.textContent = clock(secondsLeft());
    element.classList.toggle("hurry", secondsLeft() <= HURRY_SECONDS);
  });
  return element;
}

/** @param {Lesson} lesson */
export function lessonOf({ cards, solution, steps, idea }) {
  const working = h("ol", {}, ...steps.map((step) => h("li", {}, arithmetic(step))));
  const whole = h("p", { class: "muted" }, arithmetic(solution));
  return div("lesson", cardFan(cards), p(idea, "idea"), working, whole);
}

/** @param {Lesson[]} misses */
export const missed = (misses) => misses.length > 0 && panel(_("Missed"), ...misses.map(lessonOf));

/** @param {string} text @param {HTMLElement} input */
export const field = (text, input) => h("label", { class: "field" }, text, input);

/** @param {string} text @param {Attributes} attributes */
export function textField(text, attributes) {
  const input = h("input", { required: true, dir: "auto", autocomplete: "off", ...attributes });
  return { input, label: field(text, input) };
}

/** For a code or a key, which is no word. @param {string} text */
export const codeField = (text) =>
  textField(text, { dir: "ltr", autocapitalize: "none", spellcheck: "false" });

/**
 * A form that cannot be sent twice at once, and that shows why it was refused.
 * @param {string | null} action Its button's text, unless it has buttons among its fields.
 * @param {(sender: Element | null) => unknown} submit @param {Child[]} fields
 */
export function form(action, submit, ...fields) {
  const fault = h("p", { class: "fault", role: "alert" });
  const sender = action && h("button", { class: "primary" }, action);
  const element = h("form", {}, ...fields, fault, sender);
  /** @param {SubmitEvent} event */
  const send = async (event) => {
    event.preventDefault();
    const buttons = [...element.querySelectorAll("button")];
    for (const button of buttons) button.disabled = true;
    try {
      fill(fault);
      await submit(event.submitter);
    } catch (error) {
      if (isRefusal(error, STATUS.unknownPlayer)) showFailure(error);
      else fill(fault, messageOf(error));
    }
    for (const button of buttons) button.disabled = false;
  };
  return set(element, { submit: send });
}

/**
 * A screen that explains something, and has one button to begin it. Resolves with what that gives.
 * @param {import("./shell.js").Showing} showing @param {string} title @param {string} action
 * @param {() => unknown} begin @param {Child[]} children @returns {Promise<any>}
 */
export const introduce = ({ show }, title, action, begin, ...children) =>
  new Promise((done) => {
    const beginning = form(action, async () => done(await begin()), ...children);
    show(frame(title, set(beginning, { class: "main" })));
  });
