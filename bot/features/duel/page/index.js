// A duel: the link for a friend, the five hands, and the result.

import { nonce, request } from "../../../web/page/api.js";
import { h, part, pause } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { form, lessonOf, panel } from "../../../web/page/parts.js";
import { nameIfNeeded, signIn } from "../../../web/page/player.js";
import { invitation } from "../../../web/page/sharing.js";
import { addScreen, frame, go, onward, render } from "../../../web/page/shell.js";
import { resume } from "../../../web/page/table/run.js";
import { play } from "../../../web/page/table/sitting.js";
import { withWho } from "../../../web/page/who.js";
import { _, points } from "../../../web/page/words.js";

/** @import { Showing } from "../../../web/page/shell.js" */
/**
 * @typedef {object} Duel
 * @property {string} code
 * @property {string[]} lines
 * @property {number} count
 * @property {object} terms Its rules and level, as a new duel takes them.
 * @property {string | null} obstacle
 * @property {boolean} is_over
 * @property {boolean} has_free_seat
 * @property {boolean} is_seated
 * @property {boolean} has_begun
 * @property {boolean} has_finished
 * @property {import("../../../web/page/parts.js").Lesson[]} misses
 */

const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [500, 10_000];

addScreen("newduel", withWho(newDuel));
addScreen("duel", withWho(duelScreen));
addHomeEntry({ place: "newduel", icon: "swords", title: () => _("Duel"), order: 31 });

/** @param {string} code */
const pathOf = (code) => `duels/${encodeURIComponent(code)}`;

/** A rematch has an earlier duel's code as its key. @param {Showing} showing */
async function newDuel({ key, show, signal }) {
  const terms = key ? (await request("GET", pathOf(key), { signal })).terms : {};
  const nickname = nameIfNeeded();
  const create = async () => {
    await signIn(nickname.read());
    const body = { nonce: nonce(), ...terms };
    const { code } = await request("POST", "duels", { body, signal });
    go(`duel-${code}`, { replace: true });
  };
  if (!nickname.label) return create();
  const about = h("p", {}, _("The same five hands for two players. Play when you like."));
  const asking = form(_("Challenge a friend"), create, about, nickname.label);
  show(frame(_("Duel"), h("div", { class: "panel" }, asking)));
}

/** @param {Showing} showing */
async function duelScreen(showing) {
  const { key, show, signal } = showing;
  /** @type {Duel} */
  const duel = await request("GET", pathOf(key), { signal });
  const isToPlay = !(duel.obstacle || duel.is_over || duel.has_finished);
  const way =
    duel.is_seated &&
    duel.has_free_seat &&
    !duel.is_over &&
    (await invitation(`duel-${duel.code}`, signal));
  const summary = h(
    "div",
    { class: "summary felt" },
    ...duel.lines.filter(Boolean).map((line) => h("p", {}, line)),
    way,
  );
  if (isToPlay) {
    const inviting = part(signal);
    if (way) redrawOnChange(duel, inviting.signal).catch(() => {}); // Play still works
    const run = duel.has_begun
      ? await resume({ kind: "duel", key: duel.code }, signal)
      : await sitDown(pathOf(key), summary, showing);
    inviting.abort();
    await play(showing, run, {
      title: ({ number }) => _("Duel {number} of {count}", { number, count: duel.count }),
      score: (now) => points(now.points),
      pausesUpTo: duel.count,
    });
    return render();
  }
  show(
    frame(
      _("Duel"),
      summary,
      duel.obstacle && h("p", {}, duel.obstacle),
      duel.obstacle && onward("newduel", _("Challenge a friend"), "primary"),
      !duel.obstacle && duel.is_over && onward(`newduel-${duel.code}`, _("Rematch"), "primary"),
      !(duel.obstacle || duel.is_over) && onward("practice", _("Practice")),
      duel.misses.length > 0 && panel(_("Missed"), ...duel.misses.map(lessonOf)),
    ),
  );
  if (!(duel.obstacle || duel.is_over)) await redrawOnChange(duel, signal);
}

/** @param {Duel} duel @param {AbortSignal} signal */
async function redrawOnChange(duel, signal) {
  for (let wait = FIRST_WAIT_MS; !signal.aborted; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    await pause(wait);
    const now = await request("GET", pathOf(duel.code), { signal });
    if (`${now.lines}` !== `${duel.lines}`) return render();
  }
}

/** Resolves with the run, at the tap that shows its first hand. @param {string} path @param {HTMLElement} summary @param {Showing} showing */
function sitDown(path, summary, { show, signal }) {
  const nickname = nameIfNeeded();
  const stakes = h("p", {}, _("Speed counts: the quicker you solve a hand, the more it pays."));
  return new Promise((done) => {
    const begin = async () => {
      await signIn(nickname.read());
      done(await request("POST", path, { signal }));
    };
    show(
      frame(
        _("Duel"),
        summary,
        h("div", { class: "panel" }, form(_("Play"), begin, stakes, nickname.label)),
      ),
    );
  });
}
