// Playing a run at the table. Merges happen here; the server judges, times and scores.

import { request } from "../api.js";
import { animate, fill, h, pause } from "../dom.js";
import { Memory } from "../memory.js";
import { lessonOf } from "../parts.js";
import { bar } from "../shell.js";
import { buzz } from "../telegram.js";
import { _, number, seconds } from "../words.js";
import { answerOf, choose, deal, pick, undo } from "./board.js";
import { TableView } from "./view.js";

/** @import { Board } from "./board.js" */
/** @import { Child } from "../dom.js" */
/**
 * @typedef {object} Hand
 * @property {number} id
 * @property {number[]} cards
 * @property {number} target
 * @property {boolean} whole
 * @property {string} level
 * @property {string[]} hints Those taken.
 * @property {number} hints_left
 */
/**
 * @typedef {object} Run
 * @property {string} kind
 * @property {string} key
 * @property {number} number Of the hand in play, from 1.
 * @property {number} position Of that hand in its course's list, from 0.
 * @property {number} points
 * @property {number} solved
 * @property {Hand | null} hand `null` when there is none to play.
 * @property {{solved: boolean, points: number, seconds: number, lesson: import("../parts.js").Lesson | null} | null} finished
 * @property {string | null} feedback
 */
/**
 * @typedef {object} Setting What a feature puts around the table.
 * @property {(run: Run) => Child} title
 * @property {(run: Run) => string} score
 * @property {Child} [aside]
 */

const APPLAUSE_MS = 350;

/** The work on the hand, which a reload brings back. @type {Memory<{id: number, board: Board}>} */
const saved = new Memory("sessionStorage", "board");

/**
 * Resolves with the run once it has no hand left.
 * @param {Pick<import("../shell.js").Showing, "signal" | "show">} showing
 * @param {Run} run @param {Setting} setting @returns {Promise<Run>}
 */
export function play({ signal, show }, run, setting) {
  if (!run.hand) return Promise.resolve(run);
  return new Promise((resolve, reject) => {
    show(new Sitting(run, setting, signal, resolve, reject).element);
  });
}

class Sitting {
  #title = h("span");
  #score = h("b", { class: "score" });
  #board = deal([]);
  #isWaiting = false;
  /** @type {Promise<unknown>} */
  #moves = Promise.resolve();
  #run;
  #setting;
  #signal;
  #end;
  #fail;
  #view;

  /**
   * @param {Run} run @param {Setting} setting @param {AbortSignal} signal
   * @param {(run: Run) => void} end @param {(error: unknown) => void} fail
   */
  constructor(run, setting, signal, end, fail) {
    this.#run = run;
    this.#setting = setting;
    this.#signal = signal;
    this.#end = end;
    this.#fail = fail;
    /** @type {<A extends unknown[]>(action: (...given: A) => void) => (...given: A) => void} */
    const whenFree =
      (action) =>
      (...given) =>
        this.#isWaiting || action(...given);
    this.#view = new TableView(
      {
        pick: whenFree((place) => this.#pick(place)),
        choose: whenFree((sign) => this.#change(choose(this.#board, sign))),
        undo: whenFree(() => this.#change(undo(this.#board))),
        restart: whenFree(() => this.#change(deal(this.#board.cards))),
        hint: whenFree(() => this.#move({ move: "hint", taken: this.#hand.hints.length })),
        pass: whenFree(() => this.#move({ move: "pass" })),
      },
      signal,
    );
    const header = bar(this.#title, this.#score);
    this.element = h("div", { class: "play" }, header, setting.aside, this.#view.element);
    this.#deal();
  }

  get #hand() {
    return /** @type {Hand} */ (this.#run.hand);
  }

  /** @param {Child} [news] Of the hand before. */
  #deal(news) {
    const hand = this.#hand;
    const kept = saved.value;
    this.#isWaiting = false;
    fill(this.#title, this.#setting.title(this.#run));
    fill(this.#score, this.#setting.score(this.#run));
    this.#view.deal(hand);
    this.#change(kept?.id === hand.id ? kept.board : deal(hand.cards));
    if (news) this.#view.say(news);
    this.#answerIfDone();
  }

  /** @param {Board} board */
  #change(board) {
    const hand = this.#hand;
    this.#board = board;
    saved.value = { id: hand.id, board };
    this.#view.draw(board, hand.hints_left > 0);
    this.#view.mark(undefined);
    if (hand.hints.length) this.#view.say(...hand.hints);
    else this.#view.say(this.#run.number === 1 && _("Tap a card, a sign and another card."));
  }

  /** @param {number} place */
  #pick(place) {
    const before = this.#board;
    if (answerOf(before)) return this.#change(deal(before.cards));
    const after = pick(before, place, this.#hand.whole);
    if (typeof after === "string") {
      return this.#object(place, after === "zero" ? _("That divides by zero") : _("Whole numbers"));
    }
    buzz("tap");
    if (after.merges.length > before.merges.length) this.#view.fly(before.selected ?? 0, place);
    this.#change(after);
    this.#answerIfDone();
  }

  /** @param {number} place @param {string} reason */
  #object(place, reason) {
    buzz("error");
    this.#view.shake(place);
    this.#view.say(reason);
  }

  #answerIfDone() {
    const answer = answerOf(this.#board);
    if (!answer) return;
    const isTarget = answer.bottom === 1 && answer.top === this.#hand.target;
    this.#view.mark(isTarget ? "right" : "wrong");
    this.#move({ move: "answer", expression: answer.expression }, isTarget);
  }

  /**
   * Moves go out in order. The table waits only for one that should end the hand.
   * @param {{move: string} & Record<string, unknown>} move @param {boolean} endsHand
   */
  #move(move, endsHand = move.move === "pass") {
    const [board, { id }] = [this.#board, this.#hand];
    const applause = endsHand && move.move === "answer" ? pause(APPLAUSE_MS) : null;
    this.#isWaiting = endsHand;
    const make = async () => {
      if (this.#run.hand?.id !== id) return;
      const run = await send(this.#run, { ...move, hand: id }, this.#signal);
      if (run.hand?.id !== id) return this.#moveOn(run, applause);
      this.#run = run;
      if (endsHand) this.#isWaiting = false;
      if (move.move === "hint") this.#change(this.#board);
      if (run.feedback && board === this.#board) this.#object(board.selected ?? 0, run.feedback);
    };
    this.#moves = this.#moves.then(make).catch(this.#fail);
  }

  /** @param {Run} run @param {Promise<unknown> | null} applause */
  async #moveOn(run, applause) {
    const { finished } = run;
    this.#isWaiting = true;
    fill(this.#score, this.#setting.score(run));
    if (finished?.solved) {
      buzz("success");
      animate(this.#score, { scale: [1, 1.25, 1] }, 300);
    }
    await applause;
    this.#run = finished?.lesson ? await this.#teach(finished.lesson) : run;
    if (!this.#run.hand) return this.#end(this.#run);
    this.#deal(run.feedback ?? (finished?.solved && praise(finished)));
  }

  /** The next hand is dealt only once it has been read. @param {import("../parts.js").Lesson} lesson */
  async #teach(lesson) {
    const next = h("button", { class: "primary" }, _("Next"));
    const explanation = h("div", { class: "felt" }, lessonOf(lesson));
    const sheet = h("div", { class: "table taught" }, explanation, next);
    this.#view.element.replaceWith(sheet);
    next.focus();
    await new Promise((done) => next.addEventListener("click", done));
    const run = await send(this.#run, { move: "next" }, this.#signal);
    sheet.replaceWith(this.#view.element);
    return run;
  }
}

/**
 * @param {Pick<Run, "kind" | "key">} run @param {object} move @param {AbortSignal} signal
 * @returns {Promise<Run>}
 */
export function send({ kind, key }, move, signal) {
  return request("POST", `runs/${kind}/${encodeURIComponent(key)}`, { body: move, signal });
}

/** @param {{points: number, seconds: number}} solved */
function praise(solved) {
  const gain = solved.points && number(solved.points, { signDisplay: "always" });
  return [_("✅ Right!"), seconds(solved.seconds), gain].filter(Boolean).join(" · ");
}
