// What every screen says about a set.

import { describe } from "../../../web/page/rules.js";
import { _, plural } from "../../../web/page/words.js";

/**
 * @typedef {object} About
 * @property {string} code
 * @property {string} title
 * @property {string} owner
 * @property {number} count Of its hands.
 * @property {import("../../../web/page/rules.js").Rules} rules
 * @property {number | null} closes_at `null` once it has closed.
 */

/** @param {{title: string}} set */
export const titleOf = (set) => set.title || _("A set of hands");

/** @param {About} set */
export const sizeOf = (set) => plural("{n} hand", "{n} hands", set.count);

/** @param {About} set */
export const termsOf = (set) => [sizeOf(set), describe(set.rules)].join(" · ");

/** @param {number} count */
export const pupils = (count) => plural("{n} pupil", "{n} pupils", count);
