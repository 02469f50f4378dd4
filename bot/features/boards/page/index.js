// The leaderboards of a Telegram player's own groups.

import { get } from "../../../web/page/api.js";
import { bdi, div, h, p } from "../../../web/page/dom.js";
import { panel, tile } from "../../../web/page/parts.js";
import { isGuest } from "../../../web/page/player.js";
import { addScreen, addToHome, frame, goOn, notice, onward } from "../../../web/page/shell.js";
import { _, dotted, isolated, number, plural } from "../../../web/page/words.js";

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

addToHome("together", () => [
  !isGuest && tile("boards", _("Leaderboards"), _("Your place in your groups"), "people"),
]);

addScreen("boards", async ({ show, signal }) => {
  /** @type {{id: number, title: string, place: number | null}[]} */
  const groups = isGuest ? [] : (await get("boards", signal)).groups;
  if (groups.length === 1) return goOn(`board-${groups[0].id}`);
  const when = _("This week");
  const tiles = groups.map(({ id, title, place }) =>
    tile(`board-${id}`, title, place ? _("{when}: place {place}", { when, place }) : null),
  );
  const none = _("Play in a group that I am in, and your place there shows here.");
  show(tiles.length ? frame(_("Leaderboards"), ...tiles) : notice(_("Leaderboards"), none));
});

addScreen("board", async ({ key, show, signal }) => {
  const [id, page = "0", ...period] = key.split("-");
  /** @type {Board} */
  const board = await get(`boards/${id}?page=${page}&period=${period.join("-")}`, signal);
  /** @param {string} name @param {number} at */
  const placeOf = (name, at = 0) => `board-${id}-${at}-${name}`;
  const choices = board.periods.map(({ key: name, name: label }) =>
    onward(placeOf(name), label, name === board.period ? "primary" : undefined),
  );
  const [at, gap] = [Number(page), board.to_next];
  const chase = gap && plural("{n} point to the next place", "{n} points to the next place", gap);
  const standings = panel(
    null,
    board.rows.length
      ? h("ol", { class: "ranking" }, ...board.rows.map(rowOf))
      : p(board.is_over ? _("Nobody scored.") : _("Nobody has scored yet.")),
    p(chase || null, "muted"),
    div(
      "periods",
      at > 0 && onward(placeOf(board.period, at - 1), _("Back")),
      board.has_more && onward(placeOf(board.period, at + 1), _("Next")),
    ),
  );
  const titles = board.champions.map(({ name, when }) => p(dotted(isolated(name), when)));
  const champions = titles.length > 0 && panel(_("🏆 Champions"), ...titles);
  show(frame(board.title, div("periods", ...choices), standings, champions));
});

/** @param {Row} row */
function rowOf({ place, name, points, rise, is_own: isOwn }) {
  return h(
    "li",
    { "aria-current": isOwn && "true" },
    h("span", {}, number(place)),
    bdi(name ?? _("A player")),
    h("small", {}, rise !== 0 && `${rise > 0 ? "↑" : "↓"}${number(Math.abs(rise))}`),
    h("b", {}, number(points)),
  );
}
