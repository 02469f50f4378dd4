// A day's result: what to do next, and then each hand.

import { div, h, p } from "../../../web/page/dom.js";
import { arithmetic, felt, figures } from "../../../web/page/parts.js";
import { sharing } from "../../../web/page/sharing.js";
import { frame, onward } from "../../../web/page/shell.js";
import { cardFan } from "../../../web/page/table/card.js";
import { _, moment, number, points, seconds } from "../../../web/page/words.js";

/** @typedef {{cards: number[], seconds: number | null, points: number, lesson: import("../../../web/page/parts.js").Lesson | null}} Played */
/**
 * @typedef {object} Result
 * @property {number} points
 * @property {number} place
 * @property {number} players
 * @property {number} streak
 * @property {Played[]} hands
 * @property {number | null} next_at `null` when the next hands are there.
 * @property {string} share
 * @property {string} link
 */

/** @param {Result} result */
export function resultScreen(result) {
  const { points: total, place, players, next_at: nextAt } = result;
  const summary = felt(
    figures([_("Points"), number(total)], [_("Daily streak"), number(result.streak)]),
    total > 0 && p(_("Place {place} of {count} so far today", { place, count: players })),
    nextAt !== null && p(_("Next hands: {time}", { time: moment(nextAt) })),
    sharing(result.link, result.share),
  );
  const [onTo, text] = nextAt ? ["practice", _("Practice")] : ["daily", _("Play today's hands")];
  const hands = h("ol", { class: "panel daily-hands" }, ...result.hands.map(line));
  return frame(_("Daily"), summary, onward(onTo, text, "primary"), hands);
}

/** @param {Played} hand */
function line({ cards, lesson, points: gained, seconds: time }) {
  const outcome = lesson
    ? [p(_("Missed"), "muted")]
    : [h("b", {}, points(gained)), p(seconds(time ?? 0), "muted")];
  const solution = lesson && h("b", { class: "daily-solution" }, arithmetic(lesson.solution));
  return h("li", {}, cardFan(cards), div("daily-outcome", ...outcome), solution);
}
