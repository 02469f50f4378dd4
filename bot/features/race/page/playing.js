// A race as a player goes through it: the lobby, the table and the results.

import { Refusal } from "../../../web/page/api.js";
import { div, fill, h, p } from "../../../web/page/dom.js";
import { felt, figures, folded, missed } from "../../../web/page/parts.js";
import { isGuest } from "../../../web/page/player.js";
import { frame, goOn, linkTo, notice, onward, render } from "../../../web/page/shell.js";
import { play } from "../../../web/page/table/sitting.js";
import { lateCards, lateNote } from "../../../web/page/table/work.js";
import { askWho, sayingWho } from "../../../web/page/who.js";
import { _, number, outOf } from "../../../web/page/words.js";
import { calledOff, playAgain } from "./ending.js";
import { enter } from "./entering.js";
import { Race } from "./following.js";
import { hostTools } from "./hosting.js";
import * as parts from "./parts.js";

/** @import { Showing } from "../../../web/page/shell.js" */

/** @param {Showing} bare */
export async function playing(bare) {
  const showing = sayingWho(bare);
  const race = await Race.load(showing.key, showing.signal);
  const { code, obstacle, own, shared } = race.details;
  if (race.isHost && !own) return goOn(`projector-${code}`);
  const mustSignIn = race.details.needs_key && isGuest && race.phase !== "over";
  if (mustSignIn) return askWho(bare, true, obstacle?.message).then(render);
  const mayGetIn = race.details.is_removed || shared.is_locked;
  if (obstacle && mayGetIn) return waitOutside(race, obstacle.message, showing);
  if (obstacle) throw new Refusal(obstacle.status, obstacle.message);
  if (!own && race.phase !== "over") {
    await enter(race, showing);
    await race.refresh();
  }
  // Someone who drops out of the standings has been removed, which a fresh look explains.
  if (race.ownLine) race.onChange(() => race.ownLine || render());
  const { show } = race.ownLine ? sayingWho(bare, nameInRace(race)) : showing;
  const way = race.phase === "lobby" && (await parts.wayIn(race));
  const counting = felt(p(_("🏁 Counting the last answers…")));
  await race.follow({
    lobby: () => show(lobby(race, way)),
    running: () => running(race, show),
    counting: () => show(frame(_("Race"), counting, parts.standings(race))),
    over: async () => show(race.isCalledOff ? calledOff() : await results(race)),
  });
}

/** Their name in the race may not be their own. @param {Race} race */
function nameInRace(race) {
  const [shown, first] = [h("span", { role: "status" }), race.ownLine?.name];
  race.onChange(() => {
    const name = race.ownLine?.name ?? "";
    const isRenamed = race.details.is_renamed || name !== first;
    const text = isRenamed
      ? _("The host has changed your name to {name}.", { name })
      : _("You are {name}", { name });
    if (shown.textContent !== text) fill(shown, text);
  });
  return shown;
}

/** They are let in as soon as the host allows it. @param {Race} race @param {string} why @param {Showing} showing */
function waitOutside(race, why, { show }) {
  const gate = () => `${[!race.ownLine, race.details.shared.is_locked, race.phase]}`;
  const [shut, wait] = [gate(), () => show(notice(_("Race"), why))];
  race.onChange(() => gate() === shut || render());
  return race.follow({ lobby: wait, running: wait, counting: wait, over: wait });
}

/** @param {Race} race @param {HTMLElement | false} way */
function lobby(race, way) {
  const { code, is_starter: isStarter } = race.details;
  const bigScreen = linkTo(`projector-${code}`, _("Big screen"), "quiet");
  return frame(
    _("Race"),
    felt(parts.waiting(race), p(parts.terms(race)), isStarter && way),
    parts.players(race),
    hostTools(race),
    isStarter ? bigScreen : folded(_("Invite others"), felt(way), bigScreen),
    parts.startButton(race),
    parts.countdown(race),
  );
}

/** @param {Race} race @param {Showing["show"]} show */
async function running(race, show) {
  const [signal, run] = [race.shown, await race.act("join")];
  signal.throwIfAborted();
  const [clock, tools] = [parts.clockOf(race), hostTools(race)];
  const aside = div("race-aside", tools, parts.track(race));
  await play({ show, signal }, run, {
    title: () => clock,
    paysPoints: true,
    aside,
  });
  signal.throwIfAborted();
  const wait = felt(clock, p(_("🏁 You're done. The results come when the race ends.")));
  show(frame(_("Race"), wait, tools, parts.standings(race)));
}

/** @param {Race} race */
async function results(race) {
  const again = playAgain(race, "race");
  await race.refresh();
  const { ownLine: own, details } = race;
  const late = own && lateCards({ kind: "race", key: details.code }, own.solved);
  return frame(
    _("Race over"),
    own && felt(totals(own, details.shared.players)),
    lateNote(late),
    again,
    parts.standings(race),
    hostTools(race),
    missed(details.misses.filter(({ cards }) => `${cards}` !== `${late}`)),
    onward("practice", _("Practice")),
  );
}

/** @param {import("./following.js").Line} own @param {number} count */
function totals(own, count) {
  /** @type {[string, string][]} */
  const place = own.points ? [[_("Place"), outOf(own.place, count)]] : [];
  return figures(...place, [_("Points"), number(own.points)], [_("Solved"), number(own.solved)]);
}
