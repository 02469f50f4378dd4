// What the browser keeps. One that blocks storage, as in a frame, keeps it until the page closes.

const PREFIX = "make24.";

/** @type {Memory<any>[]} */
const memories = [];

/** Leaves nothing behind, even of what an earlier release kept. */
export function forgetEverything() {
  for (const memory of memories) memory.value = null;
  try {
    for (const store of [localStorage, sessionStorage]) {
      for (const key of Object.keys(store)) if (key.startsWith(PREFIX)) store.removeItem(key);
    }
  } catch {} // storage is blocked, and so holds nothing
}

/** @template Value */
export class Memory {
  /** @type {Value | null} */
  #value = null;
  #store;
  #key;

  /** @param {"localStorage" | "sessionStorage"} store @param {string} name */
  constructor(store, name) {
    this.#store = store;
    this.#key = PREFIX + name;
    memories.push(this);
  }

  /** Hears when another tab takes away or replaces the value. @param {() => void} hear */
  onLostElsewhere(hear) {
    addEventListener("storage", ({ key, oldValue }) => key === this.#key && oldValue && hear());
  }

  /** @returns {Value | null} */
  get value() {
    try {
      return JSON.parse(window[this.#store].getItem(this.#key) ?? "null");
    } catch {
      return this.#value;
    }
  }

  set value(value) {
    try {
      if (value === null) window[this.#store].removeItem(this.#key);
      else window[this.#store].setItem(this.#key, JSON.stringify(value));
    } catch {
      this.#value = value;
    }
  }
}
