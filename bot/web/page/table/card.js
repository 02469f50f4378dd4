// A card's face, as in the bot's own pictures.

import { h, svg } from "../dom.js";

/** @import { Piece } from "./board.js" */

/** @type {Record<number, string>} */
const FACES = { 1: "A", 11: "J", 12: "Q", 13: "K" };
const STEM = "M11 13h2c0 5 1 8 3.5 10h-9c2.5-2 3.5-5 3.5-10z";
const SUITS = [
  `M12 1C9 6 2 9 2 14a5 5 0 0010 1 5 5 0 0010-1c0-5-7-8-10-13z${STEM}`,
  "M12 22C9 17 1 13 1 7.5A5.5 5.5 0 0112 7a5.5 5.5 0 0111 .5C23 13 15 17 12 22z",
  `M12 1a5 5 0 013.7 8.4A5 5 0 1112 15a5 5 0 11-3.7-5.6A5 5 0 0112 1z${STEM}`,
  "M12 0l9 12-9 12-9-12z",
];

/** Equal ranks get different suits. @param {number[]} cards @param {number} place */
export const suitAt = (cards, place) => cards.reduce((sum, rank) => sum + rank, place) % 4;

/** @param {number} rank @param {number} suit */
export function dealtFace(rank, suit) {
  const paths = () => SUITS[suit].split(/(?=M)/).map((d) => svg("path", { d }));
  const pip = () => svg("svg", { viewBox: "0 0 24 24" }, ...paths());
  const corner = () => h("span", { class: "corner" }, FACES[rank] ?? `${rank}`, pip());
  const kind = ["face", suit % 2 && "red", FACES[rank] && "court"].filter(Boolean).join(" ");
  const value = h("span", { class: "value" }, `${rank}`);
  return h("span", { class: kind, "aria-hidden": "true" }, corner(), value, pip(), corner());
}

/** @param {Piece} piece */
export function mergedFace({ top, bottom, expression }) {
  const parts = bottom === 1 ? [Math.abs(top)] : [Math.abs(top), bottom];
  const digits = h("span", { class: "digits" }, ...parts.map((n) => h("span", {}, `${n}`)));
  const value = h("span", { class: "value" }, top < 0 && "−", digits);
  const width = `${Math.max(...parts)}`.length + Number(top < 0);
  value.style.setProperty("--characters", `${Math.max(width, parts.length + 1)}`);
  const origin = expression.replaceAll("*", "×").replaceAll("/", "÷").replaceAll("-", "−");
  const caption = h("span", { class: "origin" }, origin);
  caption.style.setProperty("--characters", `${origin.length}`);
  return h("span", { class: "face merged", "aria-hidden": "true" }, value, caption);
}

/** Cards to look at, not to play. @param {number[]} cards */
export function cardFan(cards) {
  const faces = cards.map((rank, place) => {
    const card = h("span", { class: "card" }, dealtFace(rank, suitAt(cards, place)));
    card.style.setProperty("--turn", `${place - (cards.length - 1) / 2}`);
    return card;
  });
  const picture = { class: "fan", dir: "ltr", role: "img", "aria-label": cards.join(" ") };
  return h("div", picture, ...faces);
}
