// A list that a whole room must read: every row whole and in view, in columns that run downwards.

import { onResize } from "../../../web/page/dom.js";

const SMALLEST_PX = 8;
const STEP = 0.94;
const ROW_IN_EMS = 1.4;

/**
 * Keeps the list as large as its box allows, and gives what to call when its rows change.
 * @param {HTMLElement} list @param {AbortSignal} signal
 */
export function keepFitted(list, signal) {
  const fit = () => {
    const count = list.children.length;
    list.style.fontSize = "";
    let size = Number.parseFloat(getComputedStyle(list).fontSize);
    for (; size >= SMALLEST_PX; size *= STEP) {
      const mostRows = Math.max(1, Math.floor(list.clientHeight / (size * ROW_IN_EMS)));
      const rows = Math.ceil(count / Math.ceil(count / mostRows)) || 1;
      list.style.fontSize = `${size}px`;
      list.style.gridTemplateRows = `repeat(${rows}, ${ROW_IN_EMS}em)`;
      if (list.scrollWidth <= list.clientWidth) return;
    }
  };
  list.classList.add("fitted");
  onResize(list, signal, fit);
  return fit;
}
