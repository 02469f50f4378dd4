// The felt, the signs and the tools: it draws a board, and reports taps and keys.

import { animate, div, fill, h, icon, onResize, p, set } from "../dom.js";
import { _, dotted } from "../words.js";
import { piecesOf, SIGNS, valueText } from "./board.js";
import { dealtFace, mergedFace, suitAt } from "./card.js";

/** @import { Board, Sign } from "./board.js" */
/**
 * @typedef {object} Actions
 * @property {(place: number) => void} pick
 * @property {(sign: Sign) => void} choose
 * @property {() => void} undo
 * @property {() => void} restart
 * @property {() => void} hint
 * @property {() => void} pass
 */

const CARD_KEYS = ["A", "S", "D", "F", "G"];
const WIDE_ENOUGH_FOR_A_ROW = 1.5;
const SIGN_NAMES = { "+": "+", "-": "−", "*": "×", "/": "÷" };
/** @type {Record<string, Sign>} */
const SIGN_KEYS = { "+": "+", "=": "+", "-": "-", "*": "*", x: "*", "/": "/", ":": "/" };

export class TableView {
  #actions;
  /** @type {HTMLButtonElement[]} */
  #cards = [];
  #goal = h("h2", { class: "goal" });
  #hand = h("div", { class: "hand", dir: "ltr" });
  #message = h("div", { class: "message", role: "status" });
  #signs;
  #tools;

  /** @param {Actions} actions @param {AbortSignal} signal */
  constructor(actions, signal) {
    this.#actions = actions;
    this.#signs = SIGNS.map((sign) => {
      const click = () => actions.choose(sign);
      const names = { "data-op": sign, "aria-label": SIGN_NAMES[sign] };
      return h("button", { ...names, "data-repeats": true, click }, icon(sign));
    });
    /** @param {"undo" | "hint" | "pass"} name @param {string} text @param {string} key */
    const tool = (name, text, key) =>
      h("button", { click: () => actions[name]() }, icon(name), text, keyCap(key));
    this.#tools = {
      undo: set(tool("undo", _("Undo"), "⌫"), { "data-repeats": true }),
      hint: tool("hint", _("Hint"), "H"),
      pass: tool("pass", _("Pass"), "P"),
    };
    this.element = div(
      "table",
      div("felt", this.#goal, this.#hand, this.#message),
      h("div", { class: "signs", dir: "ltr" }, ...this.#signs),
      div("tools", ...Object.values(this.#tools)),
    );
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    onResize(this.#hand, signal, ({ width, height }) => {
      const room = { "--room-across": `${width}px`, "--room-down": `${height}px` };
      set(this.#hand, { ...room, "data-wide": width > WIDE_ENOUGH_FOR_A_ROW * height });
    });
  }

  /** @param {import("./run.js").Hand} hand */
  deal({ cards, target, whole, level }) {
    const notes = dotted(level, whole && _("Whole numbers"));
    fill(this.#goal, _("Make {target}", { target }), " ", h("small", {}, notes));
    this.#cards = cards.map((_rank, place) =>
      h("button", { class: "card", "data-repeats": true, click: () => this.#actions.pick(place) }),
    );
    const slots = this.#cards.map((card, place) =>
      h("div", { class: "slot", "--place": place }, card, keyCap(CARD_KEYS[place])),
    );
    set(fill(this.#hand, h("div", {}, ...slots)), { "data-size": cards.length });
  }

  /** @param {Board} board @param {boolean} hasHint */
  draw(board, hasHint) {
    piecesOf(board).forEach((piece, place) => {
      const value = piece ? valueText(piece) : undefined;
      const isSelected = place === board.selected;
      const card = set(this.#cards[place], {
        hidden: !piece,
        "data-card": value,
        "data-sign": isSelected && board.sign ? SIGN_NAMES[board.sign] : undefined,
        "aria-label": value,
        "aria-pressed": `${isSelected}`,
      });
      if (piece?.rank) fill(card, dealtFace(piece.rank, suitAt(board.cards, place)));
      else fill(card, piece && mergedFace(piece));
    });
    for (const button of this.#signs) {
      button.classList.toggle("chosen", button.dataset.op === board.sign);
    }
    this.#tools.undo.disabled = board.selected === null && !board.merges.length;
    this.#tools.hint.disabled = !hasHint;
  }

  /** @param {"right" | "wrong" | "unsent" | undefined} verdict */
  mark(verdict) {
    set(this.#hand, { "data-verdict": verdict });
  }

  /** @param {(string | null)[]} lines */
  say(...lines) {
    fill(this.#message, ...lines.map((line) => p(line)));
  }

  /** Call it before the merge is drawn: a copy of the card flies, so no tap has to wait. @param {number} from @param {number} to */
  fly(from, to) {
    const [source, target] = [this.#cards[from], this.#cards[to]];
    const [start, end] = [source.getBoundingClientRect(), target.getBoundingClientRect()];
    const copy = h("span", { class: "card flying" }, source.firstChild?.cloneNode(true));
    source.after(copy);
    const transform = ["none", `translate(${end.x - start.x}px, ${end.y - start.y}px)`];
    animate(copy, { transform, opacity: [1, 0.9, 0] }, 170).then(() => copy.remove());
    animate(target, { transform: ["scale(0.92)", "scale(1.08)", "none"] }, 260);
  }

  /** @param {number} place */
  shake(place) {
    const transform = [0, -8, 7, -4, 0].map((across) => `translateX(${across}px)`);
    animate(this.#cards[place], { transform }, 280);
  }

  /** Letters go by their place on the keyboard, so that every layout has them. @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.element.isConnected) return;
    if (document.querySelector("dialog[open]")) return;
    const actions = this.#actions;
    const place = CARD_KEYS.indexOf(event.code.replace("Key", ""));
    const sign = SIGN_KEYS[event.key];
    const { undo, restart, hint, pass } = actions;
    const tool = { Backspace: undo, Escape: restart, KeyH: hint, KeyP: pass }[event.code];
    if (!(sign || tool || place >= 0)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (sign) actions.choose(sign);
    else if (tool) tool();
    else actions.pick(place);
  }
}

/** @param {string} key */
const keyCap = (key) => h("kbd", { "aria-hidden": "true" }, key);
