// The leaderboards of a Telegram player's own groups.

import { request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { panel } from "../../../web/page/parts.js";
import { isGuest } from "../../../web/page/player.js";
import { addScreen, frame, go, homeButton, notice, onward } from "../../../web/page/shell.js";
import { _, number, plural } from "../../../web/page/words.js";

/** @typedef {{place: number, name: string, points: number, rise: number, is_own: boolean}} Row */

/**
 * @typedef {object} Board
 * @property {string} title
 * @property {string} period
 * @property {{key: string, name: string}[]} periods
 * @property {Row[]} rows
 * @property {boolean} has_more
 * @property {boolean} is_over
 * @property {number | null} to_next
 * @property {{name: string, when: string}[]} champions
 */

if (!isGuest) {
  addHomeEntry({ place: "boards", icon: "people", title: () => _("Leaderboards"), order: 45 });
}

addScreen("boards", async ({ show, signal }) => {
  /** @type {{id: number, title: string, place: number | null}[]} */
  const groups = isGuest ? [] : (await request("GET", "boards", { signal })).groups;
  if (groups.length === 1) return go(`board-${groups[0].id}`, { replace: true });
  const when = _("This week");
  const tiles = groups.map(({ id, title, place }) => {
    const standing = place && _("{when}: place {place}", { when, place });
    const text = h("span", {}, h("b", {}, h("bdi", {}, title)), h("small", {}, standing || null));
    return h("button", { class: "tile", click: () => go(`board-${id}`) }, text);
  });
  const none = _("Play in a group that I am in, and your place there shows here.");
  show(frame(_("Leaderboards"), ...(tiles.length ? tiles : [notice(none, homeButton("primary"))])));
});

addScreen("board", async ({ key, show, signal }) => {
  const [id, page = "0", ...period] = key.split("-");
  const query = new URLSearchParams({ page, period: period.join("-") });
  /** @type {Board} */
  const board = await request("GET", `boards/${encodeURIComponent(id)}?${query}`, { signal });
  /** @param {string} name @param {number} at */
  const placeOf = (name, at = 0) => `board-${id}-${at}-${name}`;
  const choices = board.periods.map(({ key: name, name: label }) =>
    onward(placeOf(name), label, name === board.period ? "primary" : undefined),
  );
  const [at, gap] = [Number(page), board.to_next];
  const chase = gap && plural("{n} point to the next place", "{n} points to the next place", gap);
  const standings = h(
    "section",
    { class: "panel" },
    board.rows.length
      ? h("ol", { class: "ranking" }, ...board.rows.map(rowOf))
      : h("p", {}, board.is_over ? _("Nobody scored.") : _("Nobody has scored yet.")),
    h("p", { class: "muted" }, chase || null),
    h(
      "div",
      { class: "periods" },
      at > 0 && onward(placeOf(board.period, at - 1), _("Back")),
      board.has_more && onward(placeOf(board.period, at + 1), _("Next")),
    ),
  );
  const titles = board.champions.map(({ name, when }) =>
    h("p", {}, h("b", {}, h("bdi", {}, name)), " · ", when),
  );
  const champions = titles.length > 0 && panel(_("🏆 Champions"), ...titles);
  show(frame(board.title, h("div", { class: "periods" }, ...choices), standings, champions));
});

/** @param {Row} row */
function rowOf({ place, name, points, rise, is_own: isOwn }) {
  return h(
    "li",
    { "aria-current": isOwn && "true" },
    h("span", {}, number(place)),
    h("bdi", {}, name ?? _("A player")),
    h("small", {}, rise !== 0 && `${rise > 0 ? "↑" : "↓"}${number(Math.abs(rise))}`),
    h("b", {}, number(points)),
  );
}
