// A race for a whole room to see: the way in, the clock and the standings, and never a hand.

import { div, fill, h, p } from "../../../web/page/dom.js";
import { bar, goOn, onward } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";
import { calledOff, playAgain } from "./ending.js";
import { keepFitted } from "./fitting.js";
import { Race } from "./following.js";
import { hostTools } from "./hosting.js";
import * as parts from "./parts.js";

/** @import { Child } from "../../../web/page/dom.js" */

const CROWD = 20;

/** @param {import("../../../web/page/shell.js").Showing} showing */
export async function projector({ key, show, signal }) {
  const race = await Race.load(key, signal, true);
  const [way, table] = [await parts.wayIn(race), `race-${race.details.code}`];
  /** @param {Child[]} notice @param {HTMLElement} field @param {Child[]} actions */
  const present = (notice, field, ...actions) => {
    const below = div("projector-actions", hostTools(race), ...actions);
    const sides = [div("felt", ...notice), div("", field, below)];
    const screen = div("projector", bar(parts.terms(race)), ...sides);
    const fits = [...screen.querySelectorAll("ol, ul")].map((list) =>
      keepFitted(/** @type {HTMLElement} */ (list), race.shown),
    );
    show(screen);
    race.onChange(() => {
      screen.classList.toggle("crowded", race.standings.length > CROWD);
      for (const fit of fits) fit();
    });
  };
  await race.follow({
    lobby: () => {
      const starting = [parts.waiting(race), parts.startButton(race), parts.countdown(race)];
      present([way], parts.players(race), ...starting);
    },
    running: () => {
      // A starter's screen may well be the room's, so their cards come only when asked for.
      if (race.ownLine && !race.details.is_starter) return goOn(table);
      const cards = race.ownLine && onward(table, _("Your cards"), "primary");
      present([parts.clockOf(race), way], parts.standings(race), cards);
    },
    counting: () => present([p(_("🏁 Counting the last answers…"))], parts.standings(race)),
    over: () => {
      if (race.isCalledOff) return show(calledOff());
      const notice = [h("h2", {}, _("Race over")), winners(race)];
      const screen = race.ownLine && !race.details.is_starter ? "race" : "projector";
      present(notice, parts.standings(race), playAgain(race, screen));
    },
  });
}

/** @param {Race} race */
function winners(race) {
  const list = h("ul", { class: "winners" });
  race.onChange(() => {
    const best = race.standings.filter((line) => line.place === 1 && line.points);
    fill(list, ...best.map((line) => h("li", { class: "winner" }, "🏆 ", parts.nameOf(line))));
  });
  return list;
}
