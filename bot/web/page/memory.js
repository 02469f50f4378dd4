// What the browser keeps. One that blocks storage, as in a frame, keeps it until the page closes.

/** @template Value */
export class Memory {
  /** @type {Value | null} */
  #value = null;
  #store;
  #key;

  /** @param {"localStorage" | "sessionStorage"} store @param {string} name */
  constructor(store, name) {
    this.#store = store;
    this.#key = `make24.${name}`;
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
