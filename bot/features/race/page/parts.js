// What a race's screens share: its clock, its players and its standings.

import { bdi, div, every, fill, h, p, set } from "../../../web/page/dom.js";
import { form, timer } from "../../../web/page/parts.js";
import { describe, foldedRulesFields, numberField } from "../../../web/page/rules.js";
import { invitation } from "../../../web/page/sharing.js";
import { _, dotted, number, plural } from "../../../web/page/words.js";

/** @import { Line, Race } from "./following.js" */

const COUNTDOWN_SECONDS = 3;
const LANES = 3;

/** @param {Race} race */
export const clockOf = (race) => timer(() => race.secondsLeft, race.shown);

/** It covers the screen for the last seconds of the lobby. @param {Race} race */
export function countdown(race) {
  const element = h("div", { class: "countdown felt", role: "timer" });
  every(100, race.shown, () => {
    const left = Math.ceil(race.secondsLeft);
    const text = left > 0 ? number(left) : _("Go!");
    element.hidden = left > COUNTDOWN_SECONDS || race.details.shared.waits_for_host;
    if (element.textContent !== text) fill(element, h("span", {}, text));
  });
  // If it fails, the race still starts, by the server's own timer.
  every(1000, race.shown, () => race.secondsLeft < 0 && race.act("start_if_due").catch(() => {}));
  return element;
}

/** @param {Race} race */
export const terms = ({ details }) =>
  dotted(plural("{n} minute", "{n} minutes", details.minutes), describe(details.rules));

/** @param {Pick<Race["details"], "minutes" | "rules">} usual */
export function termsFields(usual) {
  const minutes = numberField(_("Minutes"), usual.minutes, 1, 15);
  const rules = foldedRulesFields(usual.rules);
  const read = () => ({ minutes: minutes.read(), rules: rules.read() });
  return { fields: [minutes.label, rules.element], read };
}

/** The QR code, the link and the code to type, or that none will do. @param {Race} race */
export async function wayIn(race) {
  const { code, in_group: isInGroup, is_for_a_class: isForAClass } = race.details;
  const grouped = code.toUpperCase().replace(/(.{4})(?=.)/g, "$1 ");
  /** @param {string} link */
  const byCode = (link) => {
    const address = link.replace(/^\w+:\/\/|\/?\?.*/g, "");
    const where = _("Or open the table at {address}, tap “Join a race”, and type:", { address });
    return div("", p(where), h("b", { class: "code", dir: "ltr" }, grouped));
  };
  const opensIn = isInGroup ? "telegram" : isForAClass && "browser";
  const open = await invitation(`race-${code}`, race.shown, opensIn, byCode);
  const element = div("way-in", open, p(_("🔒 Locked. Nobody new can join."), "warning"));
  race.onChange(() => set(element, { "data-locked": race.details.shared.is_locked }));
  return element;
}

/** What the lobby waits for, unless that is this player. @param {Race} race */
export function waiting(race) {
  if (race.details.in_group) return h("h2", {}, _("Starts in"), " ", clockOf(race));
  return !race.details.is_starter && h("h2", {}, _("Waiting for the start…"));
}

/** @param {Race} race */
export const startButton = (race) =>
  race.details.is_starter &&
  div(
    "starting",
    form(_("Start now"), () => race.act("start")),
  );

/** @param {Race} race */
export function players(race) {
  const [title, names] = [h("h2"), h("ul")];
  race.onChange(() => {
    const lines = race.standings.sort((a, b) => `${a.name}`.localeCompare(b.name));
    fill(title, plural("{n} player", "{n} players", race.details.shared.players));
    fill(names, ...lines.map((line) => h("li", { class: ownMark(race, line) }, nameOf(line))));
  });
  return h("section", { class: "panel players" }, title, names);
}

/** Everyone. @param {Race} race */
export function standings(race) {
  const list = lanes(race, "lanes", () => race.standings);
  return div("panel standings", list, p(_("Nobody solved a hand."), "muted"));
}

/** Above the table: the leader, the player, and whoever is next to catch. @param {Race} race */
export function track(race) {
  return lanes(race, "lanes track", () => {
    const [all, own] = [race.standings, race.details.own?.line ?? 0];
    return own < LANES ? all.slice(0, LANES) : [all[0], ...all.slice(own - LANES + 2, own + 1)];
  });
}

/**
 * Rows are kept from one change to the next, so that their bars grow and do not jump.
 * @param {Race} race @param {string} kind @param {() => Line[]} shown
 */
function lanes(race, kind, shown) {
  const list = h("ol", { class: kind });
  race.onChange(() => {
    const [lines, best] = [shown(), race.standings[0]?.points || 1];
    while (list.children.length > lines.length) list.lastChild?.remove();
    while (list.children.length < lines.length) {
      list.append(h("li", {}, h("span"), h("span"), h("span", { class: "share" }), h("b")));
    }
    lines.forEach((line, index) => {
      const row = /** @type {HTMLElement} */ (list.children[index]);
      const [place, name, , points] = row.children;
      const share = line.points / best;
      set(row, { class: ownMark(race, line), "data-place": share && line.place, "--share": share });
      fill(place, line.points > 0 && number(line.place));
      fill(name, nameOf(line));
      fill(points, number(line.points));
    });
  });
  return list;
}

/** @param {Line} line */
export const nameOf = (line) => bdi(line.name || _("A player"));

/** @param {Race} race @param {Line} line */
const ownMark = (race, line) => (line === race.ownLine ? "own" : "");
