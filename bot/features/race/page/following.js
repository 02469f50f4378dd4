// A race as the page follows it: its state, kept fresh, and the server's clock.

import { request, watch } from "../../../web/page/api.js";

/** @typedef {{place: number, name: string, points: number, solved: number}} Line */
/** @typedef {"lobby" | "running" | "over"} Phase */
/**
 * @typedef {object} Details
 * @property {string} code
 * @property {number} minutes
 * @property {import("../../../web/page/rules.js").Rules} rules
 * @property {boolean} in_group
 * @property {boolean} is_starter
 * @property {number} now
 * @property {{phase: Phase, starts_at: number, ends_at: number, standings: Line[]}} shared
 * @property {{line: number} | null} own
 * @property {import("../../../web/page/parts.js").Lesson[]} misses
 */

export class Race extends EventTarget {
  #signal;
  #clockOffset;

  /** @param {string} code @param {AbortSignal} signal */
  static async load(code, signal) {
    return new Race(
      await request("GET", `races/${encodeURIComponent(code || "-")}`, { signal }),
      signal,
    );
  }

  /** @param {Details} details @param {AbortSignal} signal */
  constructor(details, signal) {
    super();
    this.details = details;
    this.#signal = signal;
    this.#clockOffset = details.now - Date.now() / 1000;
  }

  get phase() {
    return this.details.shared.phase;
  }

  get standings() {
    return this.details.shared.standings;
  }

  /** @returns {Line | undefined} */
  get ownLine() {
    return this.standings[this.details.own?.line ?? -1];
  }

  /** Until it starts, or else until it ends. */
  get secondsLeft() {
    const { starts_at: start, ends_at: end } = this.details.shared;
    return (this.phase === "lobby" ? start : end) - (Date.now() / 1000 + this.#clockOffset);
  }

  /** @param {"join" | "start" | "stop" | "start_if_due"} action */
  act(action) {
    return request("POST", `races/${this.details.code}`, {
      body: { action },
      signal: this.#signal,
    });
  }

  /**
   * Shows each phase in turn, and resolves when the race is over.
   * @param {Record<"lobby" | "running", (signal: AbortSignal) => Promise<unknown>>} screens
   *   Each gets a signal that aborts when its phase ends.
   */
  async follow(screens) {
    const watching = this.#part();
    /** @type {Promise<never>} */
    const refused = new Promise((_resolve, reject) => {
      watch("race", this.details.code, watching.signal, (news) => {
        Object.assign(this.details, news);
        this.dispatchEvent(new Event("change"));
      }).catch(reject);
    });
    try {
      for (let phase = this.phase; phase !== "over"; phase = this.phase) {
        const current = this.#part();
        const ended = new Promise((end) => {
          this.onChange(current.signal, () => this.phase !== phase && end(undefined));
        });
        const shown = screens[phase](current.signal).then(() => ended);
        await Promise.race([ended, shown, refused]).finally(() => current.abort());
      }
    } finally {
      watching.abort();
    }
  }

  /** Calls it now, and at each change. @param {AbortSignal} signal @param {() => void} draw */
  onChange(signal, draw) {
    this.addEventListener("change", draw, { signal });
    draw();
  }

  /** A part of the visit, which ends with it at the latest. */
  #part() {
    this.#signal.throwIfAborted();
    const part = new AbortController();
    this.#signal.addEventListener("abort", () => part.abort());
    return part;
  }
}
