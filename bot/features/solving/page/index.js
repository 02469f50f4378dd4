// Solve: tap in the cards of a real game, and get a hint, the answer, or a table to try them on.

import { request } from "../../../web/page/api.js";
import { fill, h, icon } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { arithmetic, lessonOf, panel } from "../../../web/page/parts.js";
import { signIn } from "../../../web/page/player.js";
import { ownRules } from "../../../web/page/rules.js";
import {
  addScreen,
  frame,
  go,
  messageOf,
  notice,
  onward,
  rename,
} from "../../../web/page/shell.js";
import { cardFan, rankName } from "../../../web/page/table/card.js";
import { resume } from "../../../web/page/table/run.js";
import { play } from "../../../web/page/table/sitting.js";
import { _ } from "../../../web/page/words.js";

/**
 * @typedef {object} Reply
 * @property {string[]} hints
 * @property {import("../../../web/page/parts.js").Lesson | null} lesson
 * @property {string[]} others
 * @property {string | null} unsolvable
 * @property {boolean} needs_further_operations
 */

const RANKS = Array.from({ length: 13 }, (_none, index) => index + 1);
const [FEWEST_CARDS, MOST_CARDS, MOST_HINTS] = [3, 5, 3];

addHomeEntry({ place: "solve", icon: "hint", title: () => _("Solve"), order: 35 });

addScreen("solve", ({ key, show, signal }) => {
  const known = key.split("-").map(Number);
  let cards = known.filter((rank) => RANKS.includes(rank)).slice(0, MOST_CARDS);
  let [taken, further] = [0, false];
  const hand = h("div", { class: "felt entered" });
  const told = h("div", { class: "told", role: "status" });

  /** @param {number[]} changed */
  const change = (changed) => {
    [cards, taken, further] = [changed.slice(0, MOST_CARDS), 0, false];
    rename(["solve", ...cards].join("-"));
    const goal = h("h2", {}, _("Make {target}", { target: ownRules().target }));
    fill(hand, goal, cards.length ? cardFan(cards) : h("p", {}, _("Tap in your cards.")));
    fill(told);
    for (const button of choices) button.disabled = cards.length < FEWEST_CARDS;
  };
  /** @param {() => Promise<unknown>} act */
  const attempt = (act) => () =>
    signIn()
      .then(act)
      .catch((error) => fill(told, h("p", { class: "fault" }, messageOf(error))));
  /** @param {number} hints */
  const ask = async (hints) => {
    const asked = cards;
    const body = { cards, hints, further_operations: further };
    /** @type {Reply} */
    const reply = await request("POST", "solve", { body, signal });
    if (asked !== cards) return;
    taken = hints;
    choices[0].disabled = !reply.hints.length || hints === MOST_HINTS;
    choices[1].disabled = !reply.hints.length;
    const goFurther = attempt(() => {
      further = true;
      return ask(Math.min(hints, 1));
    });
    fill(
      told,
      ...worded(reply),
      reply.needs_further_operations &&
        h("button", { class: "primary", click: goFurther }, _("With powers, roots or factorials")),
      h("button", { click: () => change([]) }, _("New cards")),
    );
  };
  const tryIt = async () => {
    const run = await request("POST", "chosen", { body: { cards }, signal });
    go(`chosen-${run.key}`);
  };

  const choices = [
    h("button", { class: "primary", click: attempt(() => ask(taken + 1)) }, _("Hint")),
    h("button", { click: attempt(() => ask(0)) }, _("Answer")),
    h("button", { click: attempt(tryIt) }, _("Try it")),
  ];
  const keys = keypad(
    (rank) => change([...cards, rank]),
    () => change(cards.slice(0, -1)),
  );
  change(cards);
  show(frame(_("Solve"), hand, keys, h("div", { class: "choices" }, ...choices), told));
});

addScreen("chosen", async (showing) => {
  const setting = { title: () => _("Your own cards"), score: () => "" };
  const run = await resume({ kind: "chosen", key: showing.key }, showing.signal);
  const { solved } = await play(showing, run, setting);
  const again = onward("solve", _("New cards"), "primary");
  if (solved) showing.show(frame(_("Solve"), notice(_("✅ Right!"), again)));
  else go("solve", { replace: true });
});

/** @param {(rank: number) => void} add @param {() => void} takeBack */
function keypad(add, takeBack) {
  const ranks = RANKS.map((rank) =>
    h("button", { "data-repeats": true, click: () => add(rank) }, rankName(rank)),
  );
  const undo = { class: "wide", "data-repeats": true, "aria-label": _("Undo"), click: takeBack };
  return h("div", { class: "ranks", dir: "ltr" }, ...ranks, h("button", undo, icon("undo")));
}

/** @param {Reply} reply */
function worded({ hints, lesson, others, unsolvable }) {
  const lines = unsolvable?.split("\n") ?? hints;
  if (!lesson) return [h("div", { class: "panel" }, ...lines.map((line) => h("p", {}, line)))];
  const ways = others.map((way) => h("p", {}, arithmetic(way)));
  return [
    h("div", { class: "panel" }, lessonOf(lesson)),
    others.length > 0 && panel(_("Other ways"), ...ways),
  ];
}
