// What every screen says about a set.

import { div, p } from "../../../web/page/dom.js";
import { describe } from "../../../web/page/rules.js";
import { invitation } from "../../../web/page/sharing.js";
import { _, dotted, openUntil, plural } from "../../../web/page/words.js";

/**
 * @typedef {object} About
 * @property {string} code
 * @property {string} title
 * @property {string} owner
 * @property {string | null} class_title `null` if it is for no class.
 * @property {number} count Of its hands.
 * @property {import("../../../web/page/rules.js").Rules} rules
 * @property {number | null} closes_at `null` once it has closed.
 */

/** @param {{title: string}} set */
export const titleOf = (set) => set.title || _("A set of hands");

/** @param {About} set */
export const sizeOf = (set) => plural("{n} hand", "{n} hands", set.count);

/** @param {string | null} title */
export const forClass = (title) =>
  title ? _("For the class {title}", { title }) : title === "" && _("For a class");

/** @param {About} set */
export const closingOf = (set) => (set.closes_at === null ? _("Closed") : openUntil(set.closes_at));

/** @param {About} set */
export const termsOf = (set) =>
  div(
    "set-terms",
    p(forClass(set.class_title)),
    p(dotted(sizeOf(set), describe(set.rules))),
    p(closingOf(set)),
  );

/** @param {number} count */
export const pupils = (count) => plural("{n} pupil", "{n} pupils", count);

/** A class's pupils sign in by their cards, and so only in a browser. @param {About} set @param {AbortSignal} signal */
export const wayInto = (set, signal) =>
  invitation(`set-${set.code}`, signal, set.class_title !== null && "browser");
