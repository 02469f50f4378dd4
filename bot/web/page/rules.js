// Choosing the rules of a game.

import { h } from "./dom.js";
import { Memory } from "./memory.js";
import { me } from "./player.js";
import { _, number, plural } from "./words.js";

/** @typedef {{target: number, size: number, lowest: number, highest: number, whole: boolean}} Rules */

/** @type {Rules} */
const STANDARD = { target: 24, size: 4, lowest: 1, highest: 13, whole: false };

/** What was last chosen here. With none, the player's own rules hold. @type {Memory<Rules>} */
export const chosenRules = new Memory("localStorage", "rules");

export const currentRules = () => chosenRules.value ?? me?.rules ?? STANDARD;

/** @param {Rules} rules */
export function describe({ target, size, lowest, highest, whole }) {
  const parts = [
    _("Make {target}", { target }),
    plural("{n} card", "{n} cards", size),
    `\u2066${number(lowest)}–${number(highest)}\u2069`,
    whole && _("Whole numbers"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {string} text @param {number} value @param {number} min @param {number} max */
export function numberField(text, value, min, max) {
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    required: true,
    value,
    min,
    max,
  });
  return { input, label: h("label", { class: "field" }, text, input) };
}

export function rulesFields() {
  const rules = currentRules();
  const target = numberField(_("Target"), rules.target, 0, 999);
  const size = numberField(_("Cards"), rules.size, 3, 5);
  const lowest = numberField(_("Lowest card"), rules.lowest, 1, 13);
  const highest = numberField(_("Highest card"), rules.highest, 1, 13);
  const whole = h("input", { type: "checkbox", checked: rules.whole });
  const element = h(
    "div",
    { class: "fields" },
    ...[target, size, lowest, highest].map((field) => field.label),
    h("label", { class: "switch" }, whole, _("Whole numbers")),
  );
  /** @returns {Rules} */
  const read = () => ({
    target: target.input.valueAsNumber,
    size: size.input.valueAsNumber,
    lowest: Math.min(lowest.input.valueAsNumber, highest.input.valueAsNumber),
    highest: Math.max(lowest.input.valueAsNumber, highest.input.valueAsNumber),
    whole: whole.checked,
  });
  return { element, read };
}
