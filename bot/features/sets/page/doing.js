// A set as a pupil goes through it: who will see it, the table, and the passed hands again.

import { request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { figures, form } from "../../../web/page/parts.js";
import { isGuest, nameIfNeeded, signIn } from "../../../web/page/player.js";
import { frame, homeButton, onward, render } from "../../../web/page/shell.js";
import { play } from "../../../web/page/table/sitting.js";
import { lateCards, lateNote } from "../../../web/page/table/work.js";
import { askWho, signOutButton } from "../../../web/page/who.js";
import { _, number } from "../../../web/page/words.js";
import { termsOf, titleOf } from "./about.js";
import { closingOf } from "./deadline.js";

/** @import { Showing } from "../../../web/page/shell.js" */
/** @typedef {import("./about.js").About & {solved: number | null, is_owner: boolean, needs_key: boolean}} Progress */

/** @param {Showing} showing */
export async function doing(showing) {
  const { key, signal } = showing;
  const path = `sets/${encodeURIComponent(key)}`;
  /** @type {Progress} */
  const set = await request("GET", path, { signal });
  if (set.needs_key && isGuest) return askWho(showing, { needsKey: true }).then(render);
  if (set.is_owner) await askOwner(set, showing);
  else if (set.solved === null) await welcome(set, showing);
  for (let action = "begin"; ; action = "again") {
    await play(showing, await request("POST", path, { body: { action }, signal }), {
      title: (run) => _("Hand {number} of {count}", { number: run.position + 1, count: set.count }),
      score: (run) => `✓ ${number(run.solved)}`,
    });
    await result(await request("GET", path, { signal }), showing);
  }
}

/** Resolves if they want to go through it themselves. @param {Progress} set @param {Showing} showing */
function askOwner(set, { show, signal }) {
  return new Promise((done) => {
    const handOver =
      isGuest && signOutButton(_("Hand this device to a pupil"), signal, `who-set-${set.code}`);
    const preview = h("button", { class: "primary", click: done }, _("Preview it"));
    const text = h("p", { class: "panel" }, _("This is your own set."));
    show(frame(titleOf(set), text, preview, handOver, onward(`report-${set.code}`, _("Report"))));
  });
}

/** Resolves once they have read who will see their work. @param {Progress} set @param {Showing} showing */
function welcome(set, { show }) {
  const nickname = nameIfNeeded();
  const whoSees = _(
    "{name} made this set, and will see your name, answers, times, wrong tries and hints, and which hands you look up. There is no clock, and you can stop and come back.",
    { name: set.owner },
  );
  return new Promise((done) => {
    const begin = () => signIn(nickname.read()).then(done);
    const asking = form(_("Start now"), begin, h("p", {}, whoSees), nickname.label);
    const terms = [termsOf(set), closingOf(set)].map((text) => h("p", {}, text));
    const summary = h("div", { class: "summary felt set-terms" }, ...terms);
    show(frame(titleOf(set), summary, h("div", { class: "panel" }, asking)));
  });
}

/** Resolves if they want to go on. @param {Progress} set @param {Showing} showing */
function result(set, { show }) {
  const total = figures([_("Solved"), `${number(set.solved ?? 0)}/${number(set.count)}`]);
  const summary = h("div", { class: "summary felt" }, total, h("p", {}, closingOf(set)));
  const canGoOn = set.closes_at !== null && set.solved !== set.count;
  return new Promise((done) => {
    const again = h("button", { class: "primary", click: done }, _("Try the passed hands again"));
    const late = lateNote(lateCards({ kind: "set", key: set.code }, set.solved ?? 0));
    show(frame(titleOf(set), summary, late, canGoOn ? again : homeButton("primary")));
  });
}
