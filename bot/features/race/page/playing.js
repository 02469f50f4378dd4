// A race as a player goes through it: the lobby, the table and the results.

import { Refusal } from "../../../web/page/api.js";
import { fill, h } from "../../../web/page/dom.js";
import { figures, lessonOf, panel } from "../../../web/page/parts.js";
import { isGuest } from "../../../web/page/player.js";
import { frame, go, homeButton, notice, onward, render } from "../../../web/page/shell.js";
import { play } from "../../../web/page/table/sitting.js";
import { lateCards, lateNote } from "../../../web/page/table/work.js";
import { askWho, sayingWho, youAre } from "../../../web/page/who.js";
import { _, number, points } from "../../../web/page/words.js";
import { calledOff, playAgain } from "./ending.js";
import { enter } from "./entering.js";
import { Race } from "./following.js";
import { hostTools } from "./hosting.js";
import { countdown, players, standings, starting, terms, timer, track, wayIn } from "./parts.js";

/** @import { Showing } from "../../../web/page/shell.js" */

/** @param {Showing} bare */
export async function playing(bare) {
  const showing = sayingWho(bare);
  const race = await Race.load(showing.key, showing.signal);
  const { code, obstacle, own } = race.details;
  if (race.isHost && !own) return go(`projector-${code}`, { replace: true });
  const mustSignIn = race.details.needs_key && isGuest && race.phase !== "over";
  if (mustSignIn) return askWho(showing, { needsKey: true }).then(render);
  if (obstacle && race.details.is_removed) return waitOutside(race, obstacle.message, showing);
  if (obstacle) throw new Refusal(obstacle.status, obstacle.message);
  if (!own && race.phase !== "over") {
    await enter(race, showing);
    await race.refresh();
  }
  // Someone who drops out of the standings has been removed, which a fresh look explains.
  if (race.ownLine) race.onChange(showing.signal, () => race.ownLine || render());
  const inRace = race.ownLine ? sayingWho(bare, nameInRace(race, showing.signal)) : showing;
  await race.follow({
    lobby: (signal) => lobby(race, { ...inRace, signal }),
    running: (signal) => running(race, { ...inRace, signal }),
    counting: async (signal) => counting(race, { ...inRace, signal }),
    over: (signal) => results(race, { ...inRace, signal }),
  });
}

/** Their own name may be another player's in the standings. @param {Race} race @param {AbortSignal} signal */
function nameInRace(race, signal) {
  const element = h("span", {});
  race.onChange(signal, () => fill(element, race.ownLine && youAre(race.ownLine)));
  return element;
}

/** They are taken back in as soon as the host allows it. @param {Race} race @param {string} why @param {Showing} showing */
function waitOutside(race, why, { show, signal }) {
  const wait = async () => show(frame(_("Race"), notice(why, homeButton("primary"))));
  race.onChange(signal, () => race.ownLine && render());
  return race.follow({ lobby: wait, running: wait, counting: wait, over: wait });
}

/** @param {Race} race @param {Showing} showing */
async function lobby(race, { show, signal }) {
  const way = await wayIn(race, signal);
  const project = () => go(`projector-${race.details.code}`);
  show(
    frame(
      _("Race"),
      h("div", { class: "summary felt lobby" }, h("p", {}, terms(race)), way),
      players(race, signal),
      hostTools(race, signal),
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
  const [clock, tools] = [timer(race, signal), hostTools(race, signal)];
  const aside = h("div", { class: "race-aside" }, tools, track(race, signal));
  await play(showing, run, { title: () => clock, score: (now) => points(now.points), aside });
  signal.throwIfAborted();
  const text = _("🏁 You're done. The results come when the race ends.");
  const wait = h("div", { class: "summary felt" }, h("p", {}, clock), h("p", {}, text));
  show(frame(_("Race"), wait, tools, standings(race, signal)));
}

/** @param {Race} race @param {Showing} showing */
function counting(race, { show, signal }) {
  const wait = h("div", { class: "summary felt" }, h("p", {}, _("🏁 Counting the last answers…")));
  show(frame(_("Race"), wait, standings(race, signal)));
}

/** @param {Race} race @param {Showing} showing */
async function results(race, { show, signal }) {
  if (race.isCalledOff) return show(calledOff());
  const again = playAgain(race, "race", signal);
  await race.refresh();
  signal.throwIfAborted();
  const { ownLine: own, details } = race;
  const late = own && lateCards({ kind: "race", key: details.code }, own.solved);
  const misses = details.misses.filter(({ cards }) => `${cards}` !== `${late}`);
  show(
    frame(
      _("Race over"),
      own && h("div", { class: "summary felt" }, totals(own, details.shared.players)),
      lateNote(late),
      again,
      h("div", { class: "actions" }, onward("practice", _("Practice")), ownRace(race)),
      standings(race, signal),
      hostTools(race, signal),
      misses.length > 0 && panel(_("Missed"), ...misses.map(lessonOf)),
    ),
  );
}

/** A host has Play again for that. @param {Race} race */
const ownRace = (race) => !race.isHost && onward("newrace", _("Start a race"));

/** @param {import("./following.js").Line} own @param {number} count */
function totals(own, count) {
  /** @type {[string, string][]} */
  const place = own.points ? [[_("Place"), `${number(own.place)}/${number(count)}`]] : [];
  return figures(...place, [_("Points"), number(own.points)], [_("Solved"), number(own.solved)]);
}
