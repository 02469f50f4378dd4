// A run as the server knows it, and the requests that move in it.

import { request, tell } from "../api.js";

/**
 * @typedef {object} Hand
 * @property {number} id
 * @property {number[]} cards
 * @property {number} target
 * @property {boolean} whole
 * @property {string} level
 * @property {string[]} hints Those taken.
 * @property {number} hints_left
 * @property {string | null} forfeited Why it cannot score.
 */
/** @typedef {{solved: boolean, points: number, seconds: number, lesson: import("../parts.js").Lesson | null}} Finished */
/**
 * @typedef {object} Run
 * @property {string} kind
 * @property {string} key
 * @property {number} number Of the hand in play, or else of the next, from 1.
 * @property {number} position Of that hand in its course's list, from 0.
 * @property {number} points
 * @property {number} solved
 * @property {Hand | null} hand `null` when there is none to play.
 * @property {Finished | null} finished
 * @property {string | null} feedback
 * @property {string | null} drill The name of the technique that its hands are chosen for.
 */
/** @typedef {Pick<Run, "kind" | "key">} Which */

/** @param {Which} run */
export const placeOf = ({ kind, key }) => `${kind}-${key}`;

/** @param {Which} run */
export const pathOf = ({ kind, key }) => `runs/${kind}/${key}`;

/**
 * @param {Which} run @param {object} move @param {AbortSignal} signal @param {() => void} [onDelay]
 * @returns {Promise<Run>}
 */
export function send(run, move, signal, onDelay) {
  return request("POST", pathOf(run), { body: move, signal, onDelay });
}

/** Time from now until the run is resumed is time away. @param {Run} run */
export function leave(run) {
  if (run.hand) tell(pathOf(run), { move: "leave", hand: run.hand.id });
}
