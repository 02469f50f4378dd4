// What a race's screens share: its clock, its players and its standings.

import { every, fill, h } from "../../../web/page/dom.js";
import { form } from "../../../web/page/parts.js";
import { describe } from "../../../web/page/rules.js";
import { invitation } from "../../../web/page/sharing.js";
import { _, clock, number, plural } from "../../../web/page/words.js";

/** @import { Line, Race } from "./following.js" */

const COUNTDOWN_SECONDS = 3;
const HURRY_SECONDS = 10;
const LANES = 3;

/** @param {Race} race @param {AbortSignal} signal */
export function timer(race, signal) {
  const element = h("span", { class: "timer", role: "timer", dir: "ltr" });
  every(200, signal, () => {
    element.textContent = clock(race.secondsLeft);
    element.classList.toggle("hurry", race.secondsLeft <= HURRY_SECONDS);
  });
  return element;
}

/** It covers the screen for the last seconds of the lobby. @param {Race} race @param {AbortSignal} signal */
export function countdown(race, signal) {
  const element = h("div", { class: "countdown felt", role: "timer" });
  every(100, signal, () => {
    const left = Math.ceil(race.secondsLeft);
    const text = left > 0 ? number(left) : _("Go!");
    element.hidden = left > COUNTDOWN_SECONDS || race.details.shared.waits_for_host;
    if (element.textContent !== text) fill(element, h("span", {}, text));
  });
  // If it fails, the race still starts, by the server's own timer.
  every(1000, signal, () => race.secondsLeft < 0 && race.act("start_if_due").catch(() => {}));
  return element;
}

/** @param {Race} race */
export function terms({ details }) {
  const length = plural("{n} minute", "{n} minutes", details.minutes);
  return `${length} · ${describe(details.rules)}`;
}

/** The QR code, the link, and the code to type. @param {Race} race @param {AbortSignal} signal */
export async function wayIn({ details: { code, in_group: isInGroup } }, signal) {
  const figure = await invitation(`race-${code}`, signal, isInGroup);
  const grouped = code.toUpperCase().replace(/(.{4})(?=.)/g, "$1 ");
  figure.querySelector("figcaption")?.prepend(h("b", { class: "code", dir: "ltr" }, grouped));
  return figure;
}

/** The starter's button, or what the others are waiting for. @param {Race} race @param {AbortSignal} signal */
export function starting(race, signal) {
  const { is_starter: isStarter, in_group: isInGroup } = race.details;
  const wait = isInGroup
    ? h("p", { class: "wait" }, _("Starts in"), " ", timer(race, signal))
    : !isStarter && h("p", { class: "wait" }, _("Waiting for the start…"));
  return h(
    "div",
    { class: "starting" },
    wait,
    isStarter && form(_("Start now"), () => race.act("start")),
  );
}

/** @param {Race} race @param {AbortSignal} signal */
export function players(race, signal) {
  const [title, list] = [h("h2"), h("ul")];
  race.onChange(signal, () => {
    const names = race.standings.map((line) =>
      h("li", { class: ownMark(race, line) }, nameOf(line)),
    );
    const count = plural("{n} player", "{n} players", race.details.shared.players);
    fill(
      title,
      count,
      race.details.shared.is_locked && " · 🔒 ",
      race.details.shared.is_locked && _("Locked"),
    );
    fill(list, ...names);
  });
  return h("section", { class: "panel players" }, title, list);
}

/** Everyone. @param {Race} race @param {AbortSignal} signal */
export function standings(race, signal) {
  const list = lanes(race, signal, () => race.standings);
  const empty = h("p", { class: "muted" }, _("Nobody solved a hand."));
  race.onChange(signal, () => {
    empty.hidden = race.standings.length > 0;
  });
  return h("div", { class: "panel standings" }, list, empty);
}

/** Above the table: the leader, the player, and whoever is next to catch. @param {Race} race @param {AbortSignal} signal */
export function track(race, signal) {
  const list = lanes(race, signal, () => {
    const [all, own] = [race.standings, race.details.own?.line ?? 0];
    return own < LANES ? all.slice(0, LANES) : [all[0], ...all.slice(own - LANES + 2, own + 1)];
  });
  list.classList.add("track");
  return list;
}

/**
 * Rows are kept from one change to the next, so that their bars grow and do not jump.
 * @param {Race} race @param {AbortSignal} signal @param {() => Line[]} shown
 */
function lanes(race, signal, shown) {
  const list = h("ol", { class: "lanes" });
  race.onChange(signal, () => {
    const [lines, best] = [shown(), race.standings[0]?.points || 1];
    while (list.children.length > lines.length) list.lastChild?.remove();
    while (list.children.length < lines.length) {
      list.append(h("li", {}, h("span"), h("span"), h("span", { class: "share" }), h("b")));
    }
    lines.forEach((line, index) => {
      const row = /** @type {HTMLElement} */ (list.children[index]);
      const [place, name, , points] = row.children;
      row.className = ownMark(race, line);
      row.dataset.place = line.points ? `${line.place}` : "";
      row.style.setProperty("--share", `${line.points / best}`);
      fill(place, line.points > 0 && number(line.place));
      fill(name, nameOf(line));
      fill(points, number(line.points));
    });
  });
  return list;
}

/** @param {Line} line */
export const nameOf = (line) => h("bdi", {}, line.name || _("A player"));

/** @param {Race} race @param {Line} line */
const ownMark = (race, line) => (line === race.ownLine ? "own" : "");
