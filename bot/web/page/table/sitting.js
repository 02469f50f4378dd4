// Playing a run at the table. Merges happen here; the server judges, times and scores.

import { get, isOffline, watch } from "../api.js";
import { animate, div, fill, h, part, pause } from "../dom.js";
import { isGuest } from "../player.js";
import { bar, rename } from "../shell.js";
import { shieldLatestTap } from "../taps.js";
import { buzz } from "../telegram.js";
import { _, number, points } from "../words.js";
import { answerOf, choose, deal, isSolved, pick, undo } from "./board.js";
import { advice, objection, praise } from "./coach.js";
import { pauseAfter } from "./pause.js";
import { leave, pathOf, placeOf, send } from "./run.js";
import { TableView } from "./view.js";
import { boardFor, discard, keep } from "./work.js";

/** @import { Board } from "./board.js" */
/** @import { Child } from "../dom.js" */
/** @import { Finished, Hand, Run, Which } from "./run.js" */
/**
 * @typedef {object} Setting What a feature puts around the table.
 * @property {(run: Run) => Child} title
 * @property {boolean} [paysPoints] Its score is then points, and not hands solved.
 * @property {Child} [tool] It goes in the bar.
 * @property {Child} [aside]
 * @property {number} [pausesUpTo] Each hand up to this number waits for a tap.
 */

const APPLAUSE_MS = 350;

/**
 * Resolves with the run once it has no hand left.
 * @param {Pick<import("../shell.js").Showing, "signal" | "show">} showing
 * @param {Run} run @param {Setting} setting @returns {Promise<Run>}
 */
export async function play({ signal, show }, run, setting) {
  rename(placeOf(run));
  if (!(run.hand || isPaused(run, setting))) return run;
  const sitting = part(signal);
  return new Promise((resolve, reject) => {
    show(new Sitting(run, setting, sitting.signal, resolve, reject).element);
  }).finally(() => sitting.abort());
}

/** Goes back to a run where it was left, even in a pause. @param {Which} which @param {AbortSignal} signal */
export async function resume(which, signal) {
  const run = await send(which, { move: "resume" }, signal);
  return run.hand || run.finished ? run : send(which, { move: "next" }, signal);
}

/** @param {Run} run @param {Setting} setting */
const isPaused = ({ finished, number }, { pausesUpTo = 0 }) =>
  finished && (finished.lesson || number <= pausesUpTo);

class Sitting {
  #title = h("span");
  #score = h("b", { class: "score" });
  #board = deal([]);
  #isWaiting = false;
  /** @type {Promise<unknown>} */
  #requests = Promise.resolve();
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
    const header = bar(this.#title, setting.tool, this.#score);
    this.element = div("play", header, setting.aside, this.#view.element);
    this.#proceed(run);
    this.#reportTimeAway();
    if (!isGuest) this.#followTheChat();
  }

  get #hand() {
    return /** @type {Hand} */ (this.#run.hand);
  }

  /** Shows the run where it now stands. @param {Run} run @param {string | false} [news] Of the hand before. */
  #proceed(run, news) {
    this.#run = run;
    this.#showScore(run);
    if (run.hand) this.#deal(news);
    else if (isPaused(run, this.#setting)) this.#pause();
    else this.#end(run);
  }

  /** @param {string | false} [news] */
  #deal(news) {
    this.#isWaiting = false;
    this.#lay(this.#view.element, this.#run);
    this.#view.deal(this.#hand);
    this.#change(boardFor(this.#hand));
    if (news) this.#view.say(news, this.#hand.forfeited);
    this.#answerIfDone();
  }

  #pause() {
    const run = this.#run;
    const dealNext = async () => {
      if (this.#run !== run) return;
      this.#proceed({ ...(await send(run, { move: "next" }, this.#signal)), finished: null });
    };
    const finished = /** @type {Finished} */ (run.finished);
    const { element, next } = pauseAfter(finished, run.feedback, () => this.#inTurn(dealNext));
    this.#lay(element, { ...run, number: run.number - 1 });
    next.focus();
  }

  /** @param {HTMLElement} table @param {Run} about */
  #lay(table, about) {
    fill(this.#title, this.#setting.title(about));
    if (table !== this.element.lastChild) this.element.lastChild?.replaceWith(table);
    shieldLatestTap();
  }

  /** @param {Board} board */
  #change(board) {
    const hand = this.#hand;
    this.#board = board;
    keep(this.#run, hand, board);
    this.#view.draw(board, hand.hints_left > 0);
    this.#view.mark(undefined);
    this.#view.say(...advice(board, hand, !this.#run.solved));
  }

  /** @param {number} place */
  #pick(place) {
    const before = this.#board;
    if (answerOf(before)) return this.#change(deal(before.cards));
    const after = pick(before, place, this.#hand.whole);
    if (typeof after === "string") return this.#object(place, objection(after));
    buzz("tap");
    if (after.merges.length > before.merges.length) this.#view.fly(before.selected ?? 0, place);
    this.#change(after);
    this.#answerIfDone();
  }

  /** @param {number} place @param {string} reason */
  #object(place, reason) {
    buzz("error");
    this.#view.shake(place);
    const wayBack = _("Tap the card to start again, or Undo to go back a step.");
    this.#view.say(reason, answerOf(this.#board) && wayBack);
  }

  #answerIfDone() {
    const answer = answerOf(this.#board);
    if (!answer) return;
    const isRight = isSolved(this.#board, this.#hand.target);
    this.#view.mark(isRight ? "right" : "wrong");
    shieldLatestTap(); // a tap on the last card now starts the hand again
    this.#move({ move: "answer", expression: answer.expression }, isRight);
  }

  /**
   * The table waits only for a move that should end the hand.
   * @param {{move: string} & Record<string, unknown>} move @param {boolean} endsHand
   */
  #move(move, endsHand = move.move === "pass") {
    const [board, { id }] = [this.#board, this.#hand];
    const applause = endsHand && move.move === "answer" ? pause(APPLAUSE_MS) : null;
    const sayUnsent = () => {
      if (!endsHand || this.#run.hand?.id !== id) return;
      this.#view.mark("unsent");
      this.#view.say(_("Not sent yet. It goes as soon as the connection is back."));
    };
    this.#isWaiting = endsHand;
    if (isOffline()) sayUnsent();
    this.#inTurn(async () => {
      if (this.#run.hand?.id !== id) return;
      const sent = { ...move, hand: id, pause: Boolean(this.#setting.pausesUpTo) };
      const run = await send(this.#run, sent, this.#signal, sayUnsent);
      if (run.hand?.id !== id) return this.#moveOn(run, applause);
      this.#run = run;
      if (endsHand) this.#isWaiting = false;
      if (move.move === "hint") this.#showHints();
      if (run.feedback && board === this.#board) this.#object(board.selected ?? 0, run.feedback);
    });
  }

  /** @param {Run} run */
  #showScore(run) {
    fill(this.#score, this.#setting.paysPoints ? points(run.points) : `✓ ${number(run.solved)}`);
  }

  #showHints() {
    fill(this.#title, this.#setting.title(this.#run));
    if (this.#isWaiting) return;
    this.#change(this.#board);
    this.#view.say(...this.#hand.hints);
  }

  /** @param {Run} run @param {Promise<unknown> | null} applause */
  async #moveOn(run, applause) {
    const { finished } = run;
    this.#isWaiting = true;
    if (finished) discard();
    this.#showScore(run);
    if (finished?.solved) {
      buzz("success");
      animate(this.#score, { transform: ["none", "scale(1.25)", "none"] }, 300);
    }
    await applause;
    this.#proceed(run, run.feedback ?? (finished?.solved && praise(finished)));
  }

  /** Requests go out in order, each once the one before has its answer. @param {() => unknown} make */
  #inTurn(make) {
    this.#requests = this.#requests.then(make).catch(this.#fail);
  }

  /** Takes over what has happened elsewhere. @param {Run} run */
  #adopt(run) {
    const before = this.#run;
    if (run.hand?.id !== before.hand?.id) return this.#proceed(run, _("You played on elsewhere."));
    if (!run.hand) return;
    this.#run = run;
    if (run.hand.hints.length !== before.hand?.hints.length) this.#showHints();
  }

  #reportTimeAway() {
    const signal = this.#signal;
    const comeBack = async () => this.#adopt(await send(this.#run, { move: "resume" }, signal));
    const onChange = () => (document.hidden ? leave(this.#run) : this.#inTurn(comeBack));
    document.addEventListener("visibilitychange", onChange, { signal });
    signal.addEventListener("abort", () => leave(this.#run));
  }

  /** Without its socket the table still works, since each move shows where the run stands. */
  #followTheChat() {
    /** @param {{shared: {hand: number | null, hints: number}}} news */
    const hear = ({ shared }) =>
      this.#inTurn(async () => {
        const { id = null, hints = [] } = this.#run.hand ?? {};
        const isKnown = shared.hand === id && shared.hints <= hints.length;
        if (!isKnown) this.#adopt(await get(pathOf(this.#run), this.#signal));
      });
    watch("run", placeOf(this.#run), this.#signal, hear, { isQuiet: true }).catch(() => {});
  }
}
