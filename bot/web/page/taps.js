// A double tap acts once. For a moment, a shield lies over the control that was tapped, and so
// over whatever takes its place.

import { h } from "./dom.js";

const SHIELD_MS = 450;
const STILL_TAPPING_MS = 1500;

const shield = h("div", { class: "shield" });
/** @type {{box: DOMRect, at: number} | undefined} */
let latest;
let lifting = 0;

/** A control marked `data-repeats`, such as a card, may be tapped again at once. */
export function guardTaps() {
  /** @param {MouseEvent} event */
  const note = ({ target, detail: clicks }) => {
    const control = target instanceof Element && target.closest("button");
    if (!control || !clicks) return; // a key, or a form sent with Enter, is no tap
    latest = { box: control.getBoundingClientRect(), at: performance.now() };
    if (!control.hasAttribute("data-repeats")) shieldLatestTap();
  };
  addEventListener("click", note, { capture: true });
}

/** Call it when controls appear or change their meaning, since a finger may be on its way. */
export function shieldLatestTap() {
  if (!latest || performance.now() - latest.at > STILL_TAPPING_MS) return;
  const { x, y, width, height } = latest.box;
  const [left, top, inlineSize, blockSize] = [x, y, width, height].map((length) => `${length}px`);
  Object.assign(shield.style, { left, top, inlineSize, blockSize });
  // An open dialog lies above all that is outside it.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(shield);
  clearTimeout(lifting);
  lifting = setTimeout(() => shield.remove(), SHIELD_MS);
}
