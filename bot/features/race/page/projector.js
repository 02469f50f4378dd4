// A race for a whole room to see: the way in, the clock and the standings, and never a hand.

import { fill, h } from "../../../web/page/dom.js";
import { bar, go, onward } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";
import { calledOff, playAgain } from "./ending.js";
import { keepFitted } from "./fitting.js";
import { Race } from "./following.js";
import { hostTools } from "./hosting.js";
import { countdown, nameOf, players, standings, starting, terms, timer, wayIn } from "./parts.js";

/** @import { Child } from "../../../web/page/dom.js" */

const CROWD = 20;

/** @param {import("../../../web/page/shell.js").Showing} showing */
export async function projector({ key, show, signal }) {
  const race = await Race.load(key, signal, true);
  const [way, table] = [await wayIn(race, signal), `race-${race.details.code}`];
  /** @param {AbortSignal} phase @param {Child[]} notice @param {HTMLElement} field @param {Child[]} actions */
  const present = async (phase, notice, field, ...actions) => {
    const below = h("div", { class: "projector-actions" }, hostTools(race, phase), ...actions);
    const sides = [h("div", { class: "felt" }, ...notice), h("div", {}, field, below)];
    const screen = h("div", { class: "projector" }, bar(terms(race)), ...sides);
    const fits = [...screen.querySelectorAll("ol, ul")].map((list) =>
      keepFitted(/** @type {HTMLElement} */ (list), phase),
    );
    show(screen);
    race.onChange(phase, () => {
      screen.classList.toggle("crowded", race.standings.length > CROWD);
      for (const fit of fits) fit();
    });
  };
  await race.follow({
    lobby: (phase) =>
      present(
        phase,
        [h("h2", {}, _("Scan to join")), way],
        players(race, phase),
        starting(race, phase),
        countdown(race, phase),
      ),
    running: async (phase) => {
      // A starter's screen may well be the room's, so their cards come only when asked for.
      if (race.ownLine && !race.details.is_starter) return go(table, { replace: true });
      const cards = race.ownLine && onward(table, _("Your cards"), "primary");
      return present(phase, [timer(race, phase), way], standings(race, phase), cards);
    },
    counting: (phase) =>
      present(phase, [h("h2", {}, _("🏁 Counting the last answers…"))], standings(race, phase)),
    over: async (phase) => {
      if (race.isCalledOff) return show(calledOff());
      const notice = [h("h2", {}, _("Race over")), winners(race, phase)];
      const screen = race.ownLine && !race.details.is_starter ? "race" : "projector";
      return present(phase, notice, standings(race, phase), playAgain(race, screen, phase));
    },
  });
}

/** @param {Race} race @param {AbortSignal} signal */
function winners(race, signal) {
  const list = h("ul", { class: "winners" });
  race.onChange(signal, () => {
    const best = race.standings.filter((line) => line.place === 1 && line.points);
    fill(list, ...best.map((line) => h("li", { class: "winner" }, "🏆 ", nameOf(line))));
  });
  return list;
}
