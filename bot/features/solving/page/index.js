// Solve: tap in the cards of a real game, and get a hint, the answer, or a table to try them on.

import { post } from "../../../web/page/api.js";
import { askFirst } from "../../../web/page/dialog.js";
import { button, div, fill, h, p } from "../../../web/page/dom.js";
import { Memory } from "../../../web/page/memory.js";
import { arithmetic, lessonOf, panel, tile } from "../../../web/page/parts.js";
import { signIn } from "../../../web/page/player.js";
import { ownRules } from "../../../web/page/rules.js";
import {
  addScreen,
  addToHome,
  frame,
  go,
  goOn,
  messageOf,
  notice,
  onward,
  rename,
} from "../../../web/page/shell.js";
import { play, resume } from "../../../web/page/table/sitting.js";
import { _, dotted } from "../../../web/page/words.js";
import { HandEntry } from "./entering.js";

/**
 * @typedef {object} Reply
 * @property {string[]} hints
 * @property {import("../../../web/page/parts.js").Lesson | null} lesson
 * @property {string[]} others
 * @property {string | null} unsolvable
 * @property {boolean} needs_further_operations
 */

const MOST_HINTS = 3;

/** The warning that the player has heard, and need not hear again. @type {Memory<string>} */
const heard = new Memory("sessionStorage", "warned");

addToHome("alone", () => [tile("solve", _("Find a solution"), _("For any cards"), "hint")]);

addScreen("solve", ({ key, show, signal }) => {
  /** @type {number[] | null} */
  let cards = null;
  let [taken, further] = [0, false];
  const told = h("div", { class: "told", role: "status" });
  /** @param {() => Promise<unknown>} act */
  const warily = (act) => async () => {
    const asked = cards;
    try {
      if ((await mayLookUp(asked, signal)) && asked === cards) await act();
    } catch (error) {
      fill(told, p(messageOf(error), "fault"));
    }
  };
  /** @param {number} hints */
  const ask = async (hints) => {
    const asked = cards;
    /** @type {Reply} */
    const reply = await post("solve", { cards, hints, further_operations: further }, signal);
    if (asked !== cards) return;
    taken = hints;
    choices[0].disabled = !reply.hints.length || hints === MOST_HINTS;
    choices[1].disabled = !reply.hints.length;
    entry.isSpent = !reply.hints.length;
    const goFurther = () => {
      further = true;
      return ask(Math.min(hints, 1));
    };
    const offer = button(_("With powers, roots or factorials"), warily(goFurther), "primary");
    fill(told, ...worded(reply), reply.needs_further_operations && offer);
    told.scrollIntoView({ block: "nearest" });
  };
  const tryIt = async () => go(`chosen-${(await post("chosen", { cards }, signal)).key}`);
  const [hint, answer] = [warily(() => ask(taken + 1)), warily(() => ask(0))];
  const choices = [
    button(_("Hint"), hint, "primary"),
    button(_("Answer"), answer),
    button(_("Try it"), warily(tryIt)),
  ];
  const entry = new HandEntry((hand) => {
    [cards, taken, further] = [hand, 0, false];
    rename(["solve", ...(hand ?? [])].join("-"));
    fill(told);
    for (const each of choices) each.disabled = !hand;
  });
  entry.write(key.replaceAll("-", " "));
  /** A card is typed wherever the focus is. @param {KeyboardEvent} event */
  const onKey = ({ key, target, ctrlKey, metaKey }) => {
    if (key === "Enter" && target === entry.typed) choices[1].click();
    if (/^[\p{Nd}ajqk]$/iu.test(key) && !(ctrlKey || metaKey)) entry.typed.focus();
  };
  addEventListener("keydown", onKey, { signal });
  const title = dotted(_("Find a solution"), _("Make {target}", { target: ownRules().target }));
  const keys = [div("field", entry.typed), entry.keypad, div("choices", ...choices)];
  show(frame(title, entry.shown, ...keys, told));
});

addScreen("chosen", async (showing) => {
  const setting = { title: () => _("Your own cards") };
  const run = await resume({ kind: "chosen", key: showing.key }, showing.signal);
  const { solved } = await play(showing, run, setting);
  const again = onward("solve", _("New cards"), "primary");
  if (solved) showing.show(notice(_("Your own cards"), _("✅ Right!"), again));
  else goOn("solve");
});

/** Asks first, if looking the cards up could forfeit a hand. @param {number[] | null} cards @param {AbortSignal} signal */
async function mayLookUp(cards, signal) {
  await signIn();
  const { warning } = await post("solve/warning", { cards }, signal);
  if (!warning || warning === heard.value) return true;
  const accept = () => Object.assign(heard, { value: warning });
  return askFirst(_("Look it up?"), _("Yes, look it up"), accept, warning);
}

/** @param {Reply} reply */
function worded({ hints, lesson, others, unsolvable }) {
  const lines = unsolvable?.split("\n") ?? hints;
  if (!lesson) return [panel(null, ...lines.map((line) => p(line)))];
  const ways = others.map((way) => h("p", {}, arithmetic(way)));
  return [panel(null, lessonOf(lesson)), others.length > 0 && panel(_("Other ways"), ...ways)];
}
