// A set as a pupil goes through it: who will see it, the table, and the passed hands again.

import { get, post } from "../../../web/page/api.js";
import { p } from "../../../web/page/dom.js";
import { felt, figures, introduce } from "../../../web/page/parts.js";
import { isGuest, nameIfNeeded } from "../../../web/page/player.js";
import { frame, HOME, onward, render } from "../../../web/page/shell.js";
import { play } from "../../../web/page/table/sitting.js";
import { lateCards, lateNote } from "../../../web/page/table/work.js";
import { askWho, sayingWho, signOutButton } from "../../../web/page/who.js";
import { _, outOf } from "../../../web/page/words.js";
import { closingOf, termsOf, titleOf } from "./about.js";

/** @import { Showing } from "../../../web/page/shell.js" */
/** @typedef {import("./about.js").About & {solved: number | null, is_owner: boolean, obstacle: {message: string} | null}} Progress */

/** @param {Showing} bare */
export async function doing(bare) {
  const showing = sayingWho(bare);
  const { key, signal } = showing;
  const path = `sets/${key}`;
  /** @type {Progress} */
  const set = await get(path, signal);
  if (set.obstacle && isGuest) return askWho(bare, true, set.obstacle.message).then(render);
  if (set.is_owner) await askOwner(set, showing);
  else if (set.solved === null) await welcome(set, showing);
  for (let action = "begin"; ; action = "again") {
    await play(showing, await post(path, { action }, signal), {
      title: (run) => _("Hand {number} of {count}", { number: run.position + 1, count: set.count }),
    });
    const now = await get(path, signal);
    if (now.closes_at === null || now.solved === now.count) {
      return showing.show(frame(titleOf(set), ...result(now), onward(HOME, _("Home"), "primary")));
    }
    const again = _("Try the passed hands again");
    await introduce(showing, titleOf(set), again, () => {}, ...result(now));
  }
}

/** Resolves if they want to go through it themselves. @param {Progress} set @param {Showing} showing */
function askOwner(set, showing) {
  const [next, text] = [`who-set-${set.code}`, _("Hand this device to a pupil")];
  const ways = [
    isGuest && signOutButton(showing.signal, "", next, text),
    onward(`report-${set.code}`, _("Report")),
  ];
  const about = felt(p(_("This is your own set.")));
  return introduce(showing, titleOf(set), _("Preview it"), () => {}, about, ...ways);
}

/** Resolves once they have read who will see their work. @param {Progress} set @param {Showing} showing */
function welcome(set, showing) {
  const nickname = nameIfNeeded();
  const whoSees = _(
    "{name} made this set, and will see your name, answers, times, wrong tries and hints, and which hands you look up. There is no clock, and you can stop and come back.",
    { name: set.owner },
  );
  const parts = [felt(termsOf(set)), p(whoSees), nickname.label];
  return introduce(showing, titleOf(set), _("Start now"), nickname.signIn, ...parts);
}

/** @param {Progress} set */
function result(set) {
  const solved = set.solved ?? 0;
  const late = lateNote(lateCards({ kind: "set", key: set.code }, solved));
  return [felt(figures([_("Solved"), outOf(solved, set.count)]), p(closingOf(set))), late];
}
