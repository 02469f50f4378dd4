// What the table says about the work on a hand, before the server has any of it.

import { _, dotted, number, seconds } from "../words.js";
import { piecesOf, valueText } from "./board.js";

/** @import { Board } from "./board.js" */
/** @import { Finished, Hand } from "./run.js" */

/** @param {Board} board @param {Hand} hand @param {boolean} isNew They have yet to solve a hand. */
export function advice(board, { target, hints, forfeited }, isNew) {
  if (forfeited) return [forfeited];
  const values = piecesOf(board).flatMap((piece) => (piece ? valueText(piece) : []));
  const reached = board.merges.length ? values.indexOf(`${target}`) : -1;
  if (reached >= 0 && values.length > 1) {
    const left = values.filter((_value, index) => index !== reached).join(" ");
    const rule = _("That's {target}, but you must use every card.", { target: `${target}` });
    return [rule, _("Still to use: {left}", { left: left.replaceAll("-", "−") })];
  }
  if (hints.length || !isNew) return hints;
  return [_("Use every card once, with + − × ÷."), _("Tap a card, a sign and another card.")];
}

/** @param {"zero" | "fraction"} fault */
export function objection(fault) {
  if (fault === "zero") return _("That divides by zero");
  return _("That makes a fraction. In this game, every step must make a whole number.");
}

/** @param {Finished} solved */
export function praise(solved) {
  const gain = solved.points && number(solved.points, { signDisplay: "always" });
  return dotted(_("✅ Right!"), seconds(solved.seconds), gain);
}
