// A race as a player goes through it: the lobby, the table and the results.

import { h } from "../../../web/page/dom.js";
import { figures, form, lessonOf, panel } from "../../../web/page/parts.js";
import { needsNickname, nicknameField, signIn } from "../../../web/page/player.js";
import { frame, go } from "../../../web/page/shell.js";
import { play } from "../../../web/page/table/run.js";
import { _, number, points } from "../../../web/page/words.js";
import { Race } from "./following.js";
import { countdown, players, standings, starting, terms, timer, track, wayIn } from "./parts.js";

/** @import { Showing } from "../../../web/page/shell.js" */

/** @param {Showing} showing */
export async function race(showing) {
  if (needsNickname()) await askNickname(showing);
  const followed = await Race.load(showing.key, showing.signal);
  if (followed.phase !== "over") {
    await followed.follow({
      lobby: (signal) => lobby(followed, { ...showing, signal }),
      running: (signal) => running(followed, { ...showing, signal }),
    });
  }
  showing.show(results(await Race.load(showing.key, showing.signal), showing.signal));
}

/** @param {Showing} showing */
function askNickname({ show }) {
  const { input, label } = nicknameField();
  input.required = true;
  return new Promise((done) => {
    const naming = form(_("Join"), () => signIn(input.value).then(done), label);
    show(frame(_("Join a race"), h("div", { class: "panel" }, naming)));
    input.focus();
  });
}

/** @param {Race} race @param {Showing} showing */
async function lobby(race, { show, signal }) {
  const [way] = await Promise.all([wayIn(race, signal), race.act("join")]);
  signal.throwIfAborted();
  const project = () => go(`projector-${race.details.code}`);
  show(
    frame(
      _("Race"),
      h("div", { class: "summary felt lobby" }, h("p", {}, terms(race)), way),
      players(race, signal),
      h("button", { class: "quiet", click: project }, _("Big screen")),
      starting(race, signal),
      countdown(race, signal),
    ),
  );
}

/** @param {Race} race @param {Showing} showing */
async function running(race, showing) {
  const { show, signal } = showing;
  const run = await race.act("join");
  signal.throwIfAborted();
  const clock = timer(race, signal);
  const aside = track(race, signal);
  await play(showing, run, { title: () => clock, score: (now) => points(now.points), aside });
  signal.throwIfAborted();
  const text = _("🏁 You're done. The results come when the race ends.");
  const wait = h("div", { class: "summary felt" }, h("p", {}, clock), h("p", {}, text));
  show(frame(_("Race"), wait, standings(race, signal)));
}

/** @param {Race} race @param {AbortSignal} signal */
function results(race, signal) {
  const { ownLine: own, details } = race;
  const totals =
    own &&
    figures(
      [_("Place"), `${number(own.place)}/${number(race.standings.length)}`],
      [_("Points"), number(own.points)],
      [_("Solved"), number(own.solved)],
    );
  /** @param {string} place @param {string} text @param {string} [kind] */
  const onward = (place, text, kind) =>
    h("button", { class: kind, click: () => go(place, { replace: true }) }, text);
  return frame(
    _("Race over"),
    totals && h("div", { class: "summary felt" }, totals),
    standings(race, signal),
    details.misses.length > 0 && panel(_("Missed"), ...details.misses.map(lessonOf)),
    h(
      "div",
      { class: "actions" },
      onward("practice", _("Practice")),
      onward("newrace", _("Start a race"), "primary"),
    ),
  );
}
