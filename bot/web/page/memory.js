// What the browser keeps. One that blocks storage, as in a frame, keeps it until the page closes.

const PREFIX = "make24.";

/** @type {Memory<any>[]} */
const memories = [];

/** Leaves nothing else behind, even of what an earlier release kept. @param {Memory<any>[]} kept */
export function forgetAllBut(...kept) {
  for (const memory of memories) if (!kept.includes(memory)) memory.value = null;
  /** @param {string} key */
  const isStale = (key) => key.startsWith(PREFIX) && !kept.some((memory) => memory.key === key);
  try {
    for (const key of Object.keys(localStorage).filter(isStale)) localStorage.removeItem(key);
  } catch {} // storage is blocked, and so holds nothing
}

/** @template Value */
export class Memory {
  /** @type {Value | null} */
  #value = null;
  #store;

  /** @param {"localStorage" | "sessionStorage"} store @param {string} name */
  constructor(store, name) {
    this.#store = store;
    this.key = PREFIX + name;
    memories.push(this);
  }

  /** @returns {Value | null} */
  get value() {
    try {
      return JSON.parse(window[this.#store].getItem(this.key) ?? "null");
    } catch {
      return this.#value;
    }
  }

  set value(value) {
    const isEmpty = value === null || (Array.isArray(value) && !value.length);
    try {
      if (isEmpty) window[this.#store].removeItem(this.key);
      else window[this.#store].setItem(this.key, JSON.stringify(value));
    } catch {
      this.#value = value;
    }
  }
}
