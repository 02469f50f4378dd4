// A hand as the player works on it: exact arithmetic, and no page. Each change makes a new board.

/** @typedef {"+" | "-" | "*" | "/"} Sign */
/** A card, or cards merged: `top / bottom`, in lowest terms. @typedef {{top: number, bottom: number, expression: string, rank?: number}} Piece */
/** The card at one place goes onto that at another. @typedef {[from: number, sign: Sign, to: number]} Merge */
/**
 * @typedef {object} Board
 * @property {number[]} cards
 * @property {Merge[]} merges
 * @property {number | null} selected
 * @property {Sign | null} sign
 */

/** @type {Sign[]} */
export const SIGNS = ["+", "-", "*", "/"];

/** @param {number[]} cards @returns {Board} */
export const deal = (cards) => ({ cards, merges: [], selected: null, sign: null });

/** What lies at each place. Cards keep their places, so a finger can rely on them. @param {Board} board */
export function piecesOf({ cards, merges }) {
  /** @type {(Piece | null)[]} */
  const pieces = cards.map((rank) => ({ top: rank, bottom: 1, expression: `${rank}`, rank }));
  for (const [from, sign, to] of merges) {
    const [left, right] = /** @type {Piece[]} */ ([pieces[from], pieces[to]]);
    pieces[to] = combine(left, sign, right);
    pieces[from] = null;
  }
  return pieces;
}

/**
 * @param {Board} board @param {number} place @param {boolean} isWholeOnly
 * @returns {Board | "zero" | "fraction"} A word says why the two cards cannot merge.
 */
export function pick(board, place, isWholeOnly) {
  const { selected, sign, merges } = board;
  if (!piecesOf(board)[place]) return board;
  const moved = { ...board, selected: place, sign: null };
  if (selected === null || sign === null || selected === place) return moved;
  /** @type {Board} */
  const merged = { ...moved, merges: [...merges, [selected, sign, place]] };
  const { bottom } = /** @type {Piece} */ (piecesOf(merged)[place]);
  if (bottom === 0) return "zero";
  return isWholeOnly && bottom !== 1 ? "fraction" : merged;
}

/** @param {Board} board @param {Sign} sign @returns {Board} */
export function choose(board, sign) {
  return board.selected === null || answerOf(board) ? board : { ...board, sign };
}

/** Takes back the last merge, or else the selection. @param {Board} board @returns {Board} */
export const undo = (board) => ({ ...deal(board.cards), merges: board.merges.slice(0, -1) });

/** The one piece that is left, if only one is. @param {Board} board */
export function answerOf(board) {
  const left = piecesOf(board).filter(Boolean);
  return left.length === 1 ? left[0] : null;
}

/** @param {Board} board @param {number} target */
export function isSolved(board, target) {
  const answer = answerOf(board);
  return answer?.bottom === 1 && answer.top === target;
}

/** As `8/3` or `-2`. @param {Piece} piece */
export const valueText = ({ top, bottom }) => (bottom === 1 ? `${top}` : `${top}/${bottom}`);

/** @param {Piece} a @param {Sign} sign @param {Piece} b @returns {Piece} */
function combine(a, sign, b) {
  const [top, bottom] = {
    "+": [a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom],
    "-": [a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom],
    "*": [a.top * b.top, a.bottom * b.bottom],
    "/": [a.top * b.bottom, a.bottom * b.top],
  }[sign];
  const divisor = (gcd(Math.abs(top), Math.abs(bottom)) || 1) * (bottom < 0 ? -1 : 1);
  const expression = `${operand(a)}${sign}${operand(b)}`;
  return { top: top / divisor, bottom: bottom / divisor, expression };
}

/** @param {Piece} piece */
const operand = ({ rank, expression }) => (rank ? expression : `(${expression})`);

/** @param {number} a @param {number} b @returns {number} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);
