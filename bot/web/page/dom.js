// Building elements. Strings only ever become text nodes, so no name can become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * A function is a listener for the event of its name. `false` leaves an attribute out.
 * A name such as `--share` is for the styles.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name.startsWith("--")) element.style.setProperty(name, `${value}`);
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

/** @param {string} name That of a drawing in `index.html`. */
export function icon(name, kind = `icon icon-${name}`) {
  const attributes = { class: kind, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("use", { href: `#icon-${name}` }));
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
