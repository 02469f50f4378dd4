// The first screen: what is under way, one first tap, and the entries that features add.

import { credential, get, request } from "./api.js";
import { div, h, icon, p } from "./dom.js";
import { folded, tile } from "./parts.js";
import { learn } from "./player.js";
import { ownRules } from "./rules.js";
import { addScreen, HOME, homeEntries, render, showFailure } from "./shell.js";
import { cardFan } from "./table/card.js";
import { whoLine } from "./who.js";
import { _, dotted, openUntil, timeOfDay } from "./words.js";

/** @typedef {{place: string, title: string, detail: string, closes_at: number | null, ended_at: number | null, is_folded: boolean}} UnderWay */

addScreen(HOME, async ({ show, signal }) => {
  const home = credential() && (await get("home", signal));
  if (home) learn(home.me);
  const title = h("h1", { tabindex: -1 }, _("Make {target}", { target: ownRules().target }));
  const rule = p(_("Use every card once, with + − × ÷."));
  const hero = h("header", { class: "hero felt" }, cardFan([1, 5, 10, 12]), div("", title, rule));
  const ways = [
    groupOf("first"),
    groupOf("alone", _("On your own")),
    groupOf("together", _("With others")),
    groupOf("teaching", _("For teachers")),
    groupOf("last"),
  ];
  const games = home && underWay(home.under_way);
  show(div("frame home", whoLine(signal), hero, games, h("nav", {}, ...ways)));
});

/** @param {import("./shell.js").Group} group @param {string} [heading] */
function groupOf(group, heading) {
  const tiles = homeEntries.flatMap(([its, make]) => (its === group ? make() : []));
  return tiles.some(Boolean) && div(group, heading && h("h2", {}, heading), ...tiles);
}

/** @param {UnderWay[]} games */
function underWay(games) {
  const rest = games.filter((game) => game.is_folded).map(lineOf);
  const more = rest.length > 0 && folded(_("… and {count} more", { count: rest.length }), ...rest);
  return div("under-way", ...games.filter((game) => !game.is_folded).map(lineOf), more);
}

/** @param {UnderWay} game */
function lineOf({ place, title, detail, closes_at: closesAt, ended_at: endedAt }) {
  const click = () => request("DELETE", `home/${place}`).then(render, showFailure);
  const dismiss =
    endedAt !== null && h("button", { "aria-label": _("Dismiss"), click }, icon("close"));
  const line = tile(
    place,
    title,
    dotted(detail, closesAt && openUntil(closesAt), endedAt && timeOfDay(endedAt)),
  );
  return div(dismiss ? "over" : "", line, dismiss);
}
