// A race as the page follows it: its state, kept fresh, and the server's clock.

import { get, request, watch } from "../../../web/page/api.js";
import { every, part } from "../../../web/page/dom.js";

/** @typedef {{place: number, name: string, points: number, solved: number}} Line */
/** @typedef {"lobby" | "running" | "counting" | "over"} Phase */
/**
 * @typedef {object} Shared
 * @property {Phase} phase
 * @property {number} starts_at
 * @property {number} ends_at
 * @property {boolean} waits_for_host
 * @property {boolean} is_locked
 * @property {string | null} next_code
 * @property {number} players
 * @property {Line[]} standings A phone gets only the leaders and its neighbours.
 */
/**
 * @typedef {object} Details
 * @property {string} code
 * @property {number} minutes
 * @property {import("../../../web/page/rules.js").Rules} rules
 * @property {boolean} in_group
 * @property {boolean} is_starter
 * @property {boolean} is_for_a_class
 * @property {boolean} is_renamed The host has replaced their name.
 * @property {boolean} is_removed The host has put them out, and may let them back.
 * @property {boolean} needs_key It is for a class that they are not in.
 * @property {number} now
 * @property {Shared} shared
 * @property {{line: number} | null} own
 * @property {{status: number, message: string} | null} obstacle Why they cannot play in it.
 * @property {import("../../../web/page/parts.js").Lesson[]} misses
 */

const MOST_SHOWN = 200; // all that a projector has room for

export class Race extends EventTarget {
  #signal;
  /** It aborts when the phase that is shown ends, or before the first, when the player leaves. */
  shown;
  #clockOffset;
  #isWhole;

  /** @param {string} code @param {AbortSignal} signal @param {boolean} isWhole With every line. */
  static async load(code, signal, isWhole = false) {
    const path = `races/${code || "-"}${isWhole ? "" : "?near"}`;
    return new Race(await get(path, signal), signal, isWhole);
  }

  /** @param {Details} details @param {AbortSignal} signal @param {boolean} isWhole */
  constructor(details, signal, isWhole) {
    super();
    this.#isWhole = isWhole;
    this.details = details;
    this.#signal = this.shown = signal;
    this.#clockOffset = details.now - Date.now() / 1000;
  }

  /** The server says "running" until it has counted the answers of the last second. */
  get phase() {
    const { phase } = this.details.shared;
    return phase === "running" && this.secondsLeft <= 0 ? "counting" : phase;
  }

  get standings() {
    return this.details.shared.standings.slice(0, MOST_SHOWN);
  }

  /** @returns {Line | undefined} */
  get ownLine() {
    return this.details.shared.standings[this.details.own?.line ?? -1];
  }

  /** A group's race has a starter, but no host. */
  get isHost() {
    return this.details.is_starter && !this.details.in_group;
  }

  get isCalledOff() {
    return this.details.shared.ends_at < this.details.shared.starts_at;
  }

  /** Until it starts, or else until it ends. */
  get secondsLeft() {
    const { phase, starts_at: start, ends_at: end } = this.details.shared;
    return (phase === "lobby" ? start : end) - (Date.now() / 1000 + this.#clockOffset);
  }

  /** @param {"join" | "start" | "stop" | "start_if_due" | "again" | "lock" | "unlock"} action */
  act(action, more = {}) {
    return this.ask("POST", "", { action, ...more });
  }

  /** @param {string} method @param {string} path After the race's own. @param {object} [body] */
  ask(method, path, body) {
    return request(method, `races/${this.details.code}${path}`, { body, signal: this.#signal });
  }

  async refresh() {
    this.#learn(await this.ask("GET", this.#isWhole ? "" : "?near"));
  }

  /**
   * Shows each phase in turn, for as long as the player stays.
   * @param {Record<Phase, () => unknown>} screens
   */
  async follow(screens) {
    const feed = this.#isWhole ? "race" : "racer";
    const watching = watch(feed, this.details.code, this.#signal, (news) => this.#learn(news));
    while (!this.#signal.aborted) {
      const [phase, current] = [this.phase, part(this.#signal)];
      this.shown = current.signal;
      const ended = new Promise((end) => {
        const check = () => this.phase !== phase && end(undefined);
        this.onChange(check);
        every(100, current.signal, check);
      });
      const shown = Promise.resolve(screens[phase]()).then(() => ended);
      await Promise.race([ended, shown, watching]).finally(() => current.abort());
    }
  }

  /** Calls it now, and at each change while `shown`. @param {() => void} draw */
  onChange(draw) {
    this.addEventListener("change", draw, { signal: this.shown });
    draw();
  }

  /** @param {Partial<Details>} news */
  #learn(news) {
    Object.assign(this.details, news);
    this.dispatchEvent(new Event("change"));
  }
}
