// The cards of a real game, tapped in or typed.

import { button, div, fill, h, icon, p, set } from "../../../web/page/dom.js";
import { cardFan } from "../../../web/page/table/card.js";
import { _, latinDigits } from "../../../web/page/words.js";

const NAMES = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const [FEWEST_CARDS, MOST_CARDS] = [3, 5];

/** Gives no cards unless all of the text is cards. @param {string} text */
function cardsIn(text) {
  const words =
    latinDigits(text)
      .normalize("NFKC")
      .toUpperCase()
      .match(/[^\s,،、;]+/g) ?? [];
  // One word, such as `3388`, has a card in each character.
  const cards = words.length === 1 ? (words[0].match(/^1[0-3]$|10|./g) ?? []) : words;
  const ranks = cards.map((card) => (/^\d+$/.test(card) ? +card : NAMES.indexOf(card) + 1));
  return ranks.length <= MOST_CARDS && ranks.every((rank) => NAMES[rank - 1]) ? ranks : [];
}

export class HandEntry {
  /** Once it is set, the next card begins a new hand. */
  isSpent = false;
  typed = h("input", { dir: "ltr", placeholder: "3 3 8 8", "aria-label": _("Cards") });
  shown = div("felt entered");
  #hear;

  /** @param {(hand: number[] | null) => void} hear It gets `null` while there are too few cards. */
  constructor(hear) {
    this.#hear = hear;
    const beforeinput = ({ data = "" }) => this.isSpent && data && this.write("");
    set(this.typed, { autocomplete: "off", beforeinput, input: () => this.write() });
    const keys = NAMES.map((name, at) => button(name, () => this.#add(at + 1)));
    const undo = button(icon("undo"), () => this.#lay(cardsIn(this.typed.value).slice(0, -1)));
    keys.push(set(undo, { "aria-label": _("Undo") }));
    this.keypad = div("ranks", ...keys.map((key) => set(key, { "data-repeats": true })));
  }

  /** @param {string} [text] With none, it reads what has been typed. */
  write(text) {
    if (text !== undefined) this.typed.value = text;
    const cards = cardsIn(this.typed.value);
    const advice = p(
      _("Tap or type 3 to 5 cards, each from 1 to 13."),
      this.typed.value.trim() && "warning",
    );
    fill(this.shown, cards.length ? cardFan(cards) : advice);
    this.isSpent = false;
    this.#hear(cards.length < FEWEST_CARDS ? null : cards);
  }

  /** @param {number} rank */
  #add(rank) {
    this.#lay([...(this.isSpent ? [] : cardsIn(this.typed.value)), rank].slice(0, MOST_CARDS));
  }

  /** @param {number[]} cards */
  #lay(cards) {
    this.write([...cards, ""].join(" "));
  }
}
