// The rules of a game: in words, and as fields. A player's own are kept on the server.

import { button, div, fill, h } from "./dom.js";
import { textField } from "./parts.js";
import { me } from "./player.js";
import { _, dotted, isolated, latinDigits, number, plural } from "./words.js";

/** @typedef {{target: number, size: number, lowest: number, highest: number, whole: boolean}} Rules */

/** @type {Rules} */
export const STANDARD = { target: 24, size: 4, lowest: 1, highest: 13, whole: false };

export const ownRules = () => me?.rules ?? STANDARD;

/** @param {Rules} rules */
export function describe({ target, size, lowest, highest, whole }) {
  const cards = [
    plural("{n} card", "{n} cards", size),
    isolated(`${number(lowest)}–${number(highest)}`),
  ];
  return dotted(_("Make {target}", { target }), ...cards, whole && _("Whole numbers"));
}

/**
 * It is a text field, since a browser's number field drops the digits of other scripts.
 * @param {string} text @param {number} value @param {number} min @param {number} max
 */
export function numberField(text, value, min, max) {
  const { input, label } = textField(text, { inputmode: "numeric", dir: false, value });
  const read = () => Number(/^\d+$/.exec(latinDigits(input.value).trim())?.[0]);
  const check = () => {
    const isValid = read() >= min && read() <= max;
    input.setCustomValidity(isValid ? "" : _("Type a number from {min} to {max}.", { min, max }));
  };
  /** @param {number} changed */
  const write = (changed) => {
    input.value = `${changed}`;
    check();
  };
  input.addEventListener("input", check);
  return { input, read, write, label };
}

/** @param {Rules} rules Those that the fields begin with. @param {() => void} onStandard */
export function rulesFields(rules, onStandard) {
  const numbers = {
    target: numberField(_("Target"), rules.target, 0, 999),
    size: numberField(_("Cards"), rules.size, 3, 5),
    lowest: numberField(_("Lowest card"), rules.lowest, 1, 13),
    highest: numberField(_("Highest card"), rules.highest, 1, 13),
  };
  const whole = h("input", { type: "checkbox", checked: rules.whole });
  const reset = () => {
    for (const [name, field] of Object.entries(numbers)) {
      field.write(STANDARD[/** @type {keyof typeof numbers} */ (name)]);
    }
    whole.checked = STANDARD.whole;
    onStandard();
  };
  const element = div(
    "fields",
    ...Object.values(numbers).map((field) => field.label),
    h("label", { class: "switch half" }, whole, _("Whole numbers")),
    button(_("Standard"), reset),
  );
  /** @returns {Rules} */
  const read = () => {
    const ends = [numbers.lowest.read(), numbers.highest.read()];
    return {
      target: numbers.target.read(),
      size: numbers.size.read(),
      lowest: Math.min(...ends),
      highest: Math.max(...ends),
      whole: whole.checked,
    };
  };
  return { element, read };
}

/** The same fields, folded under a line that says what they hold. @param {Rules} rules */
export function foldedRulesFields(rules) {
  const shown = h("small", {}, describe(rules));
  const input = () => void (fields.querySelector(":invalid") || fill(shown, describe(read())));
  const { element: fields, read } = rulesFields(rules, input);
  const summary = h("summary", {}, _("Rules"), shown);
  const element = h("details", { class: "panel", input }, summary, fields);
  // A browser can point only at a field that is in view.
  element.addEventListener("invalid", () => element.toggleAttribute("open", true), true);
  return { element, read };
}
