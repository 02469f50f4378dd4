// The daily hands, and the day's result.

import { request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { figures } from "../../../web/page/parts.js";
import { signIn } from "../../../web/page/player.js";
import { addScreen, frame, go } from "../../../web/page/shell.js";
import { cardFan } from "../../../web/page/table/card.js";
import { play } from "../../../web/page/table/run.js";
import { _, number, points, seconds } from "../../../web/page/words.js";

/** @typedef {{cards: number[], seconds: number | null, points: number}} Played */
/** @typedef {{points: number, place: number, players: number, streak: number, hands: Played[]}} Result */

addScreen("daily", async (showing) => {
  const { signal } = showing;
  await signIn();
  const run = await request("POST", "daily", { signal });
  await play(showing, run, {
    title: ({ number }) => _("Daily {number} of {count}", { number, count: run.count }),
    score: (now) => points(now.points),
  });
  showing.show(resultScreen(await request("GET", `daily/${run.key}`, { signal })));
});

addHomeEntry({ place: "daily", icon: "calendar", title: () => _("Daily"), order: 30 });

/** @param {Result} result */
function resultScreen({ points: total, place, players, streak, hands }) {
  const totals = figures([_("Points"), number(total)], [_("Daily streak"), number(streak)]);
  const standing = _("Place {place} of {count} so far today", { place, count: players });
  const practise = () => go("practice", { replace: true });
  return frame(
    _("Daily"),
    h("div", { class: "summary felt" }, totals, h("p", {}, standing)),
    h("ol", { class: "panel daily-hands" }, ...hands.map(line)),
    h(
      "div",
      { class: "actions" },
      h("button", { class: "primary", click: practise }, _("Practice")),
    ),
  );
}

/** @param {Played} hand */
function line(hand) {
  const outcome =
    hand.seconds === null
      ? [h("span", { class: "muted" }, _("Missed"))]
      : [h("b", {}, points(hand.points)), h("span", { class: "muted" }, seconds(hand.seconds))];
  return h("li", {}, cardFan(hand.cards), h("p", {}, ...outcome));
}
