// The work on the live hand, which outlives a reload, and so can tell of an answer that came late.

import { h, p } from "../dom.js";
import { Memory } from "../memory.js";
import { _ } from "../words.js";
import { deal, isSolved } from "./board.js";
import { placeOf } from "./run.js";

/** @import { Board } from "./board.js" */
/** @import { Hand, Run, Which } from "./run.js" */

/** @type {Memory<{id: number, board: Board, place: string, solved: number, target: number}>} */
const work = new Memory("sessionStorage", "board");

/** @param {Run} run @param {Hand} hand @param {Board} board */
export function keep(run, { id, target }, board) {
  work.value = { id, board, place: placeOf(run), solved: run.solved, target };
}

/** @param {Hand} hand */
export function boardFor({ id, cards }) {
  const kept = work.value;
  return kept?.id === id ? kept.board : deal(cards);
}

export function discard() {
  work.value = null;
}

/**
 * The cards of a right answer that the run closed without counting, if there was one.
 * @param {Which} run @param {number} solved How many hands the server has counted.
 */
export function lateCards(run, solved) {
  const kept = work.value;
  const isUncounted = kept?.place === placeOf(run) && kept.solved === solved;
  return isUncounted && isSolved(kept.board, kept.target) ? kept.board.cards : undefined;
}

/** @param {number[] | undefined} cards */
export function lateNote(cards) {
  const text = _("Your answer to {hand} was right, but it got through too late to count.", {
    hand: `${cards?.join(" ")}`,
  });
  return cards && h("div", { class: "panel", role: "status" }, p(text));
}
