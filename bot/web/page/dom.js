// Building elements. Strings only ever become text nodes, so no name can become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * A function is a listener for the event of its name. `false` leaves an attribute out.
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {Element} E
 * @param {E} element @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/** @param {string} kind Its class. @param {Child[]} children */
export const div = (kind, ...children) => h("div", { class: kind }, ...children);

const SPACE_IN_ARITHMETIC = /([\d+−×÷=)!]) (?=[\d+−×÷=(√])/g;

/** A paragraph, if there is text for one. Its arithmetic stays on one line. @param {string | false | null} [text] @param {string} [kind] */
export const p = (text, kind) =>
  text ? h("p", { class: kind }, text.replace(SPACE_IN_ARITHMETIC, "$1\u00a0")) : null;

/** @param {Child} text @param {() => unknown} click @param {string} [kind] */
export const button = (text, click, kind) =>
  h("button", { type: "button", class: kind, click }, text);

/** A name or a title, which may run either way. @param {string} text */
export const bdi = (text) => h("bdi", {}, text);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

const ICONS = {
  back: "M15 5l-7 7 7 7",
  undo: "M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 010 11H11",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
  pass: "M5 5l10 7-10 7zM19 5v14",
  cards: "M9 3h10v15H9zM5 7v14h10",
  bolt: "M13 2L5 14h6l-1 8 9-13h-6z",
  swords: "M4 4l14 14M20 4L6 18M14 20l6-6M4 14l6 6",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  enter: "M14 4h6v16h-6M3 12h11M10 8l4 4-4 4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  people: "M12 11a4 4 0 100-8 4 4 0 000 8zM4 21a8 7 0 0116 0",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  screen: "M3 4h18v12H3zM8 21l4-5 4 5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  "+": "M12 5v14M5 12h14",
  "-": "M5 12h14",
  "*": "M7 7l10 10M17 7L7 17",
  "/": "M5 12h14M12 6v.4M12 17.6v.4",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/**
 * Does nothing for someone who has asked for less motion.
 * @param {Element} element @param {PropertyIndexedKeyframes} frames @param {number} duration
 */
export async function animate(element, frames, duration) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  await Promise.allSettled([element.animate(frames, { duration, easing: "ease-out" }).finished]);
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/**
 * Calls it now, and then again and again until the signal.
 * @param {number} milliseconds @param {AbortSignal} signal @param {() => void} tick
 */
export function every(milliseconds, signal, tick) {
  if (signal.aborted) return;
  const timer = setInterval(tick, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick();
}

/** Something that ends with the signal at the latest. @param {AbortSignal} signal */
export function part(signal) {
  signal.throwIfAborted();
  const controller = new AbortController();
  signal.addEventListener("abort", () => controller.abort());
  return controller;
}

/**
 * Calls it once the element has a size, and whenever that changes, until the signal.
 * @param {Element} element @param {AbortSignal} signal @param {(size: DOMRectReadOnly) => void} hear
 */
export function onResize(element, signal, hear) {
  const observer = new ResizeObserver(([{ contentRect }]) => hear(contentRect));
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
