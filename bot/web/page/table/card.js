// A card's face, as in the bot's own pictures.

import { h, icon } from "../dom.js";

/** @import { Piece } from "./board.js" */

/** @type {Record<number, string>} */
const FACES = { 1: "A", 11: "J", 12: "Q", 13: "K" };

/** Equal ranks get different suits. @param {number[]} cards @param {number} place */
export const suitAt = (cards, place) => cards.reduce((sum, rank) => sum + rank, place) % 4;

/** @param {number} rank @param {number} suit */
export function dealtFace(rank, suit) {
  const pip = () => icon(`suit${suit}`, "pip");
  const corner = () => h("span", { class: "corner" }, FACES[rank] ?? `${rank}`, pip());
  const kind = ["face", suit % 2 && "red", FACES[rank] && "court"].filter(Boolean).join(" ");
  const value = h("span", { class: "value" }, `${rank}`);
  return h("span", { class: kind, "aria-hidden": "true" }, corner(), value, pip(), corner());
}

/** @param {Piece} piece */
export function mergedFace({ top, bottom, expression }) {
  const parts = bottom === 1 ? [Math.abs(top)] : [Math.abs(top), bottom];
  const digits = h("span", { class: "digits" }, ...parts.map((n) => h("span", {}, `${n}`)));
  const width = Math.max(`${Math.max(...parts)}`.length + Number(top < 0), parts.length + 1);
  const value = h("span", { class: "value", "--characters": width }, top < 0 && "−", digits);
  const origin = expression.replaceAll("*", "×").replaceAll("/", "÷").replaceAll("-", "−");
  const caption = h("span", { class: "origin", "--characters": origin.length }, origin);
  return h("span", { class: "face merged", "aria-hidden": "true" }, value, caption);
}

/** Cards to look at, not to play. @param {number[]} cards */
export function cardFan(cards) {
  const faces = cards.map((rank, place) => {
    const turn = place - (cards.length - 1) / 2;
    return h("span", { class: "card", "--turn": turn }, dealtFace(rank, suitAt(cards, place)));
  });
  const picture = { class: "fan", dir: "ltr", role: "img", "aria-label": cards.join(" ") };
  return h("div", picture, ...faces);
}
