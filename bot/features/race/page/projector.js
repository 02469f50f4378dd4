// A race for a whole room to see: the way in, the clock and the standings, and never a hand.

import { h } from "../../../web/page/dom.js";
import { form } from "../../../web/page/parts.js";
import { signIn } from "../../../web/page/player.js";
import { bar, go } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";
import { Race } from "./following.js";
import { countdown, players, standings, starting, terms, timer, wayIn } from "./parts.js";

/** @import { Child } from "../../../web/page/dom.js" */

/** @param {import("../../../web/page/shell.js").Showing} showing */
export async function projector({ key, show, signal }) {
  await signIn();
  const race = await Race.load(key, signal);
  const way = await wayIn(race, signal);
  /** @param {Child[]} notice @param {Child[]} rest */
  const present = async (notice, ...rest) => {
    const sides = [h("div", { class: "felt" }, ...notice), h("div", {}, ...rest)];
    show(h("div", { class: "projector" }, bar(terms(race)), ...sides));
  };
  await race.follow({
    lobby: (phase) =>
      present(
        [h("h2", {}, _("Scan to join")), way],
        players(race, phase),
        starting(race, phase),
        countdown(race, phase),
      ),
    running: (phase) =>
      present(
        [timer(race, phase), way],
        standings(race, phase),
        race.details.is_starter && form(_("Stop"), () => race.act("stop")),
      ),
  });
  const best = race.standings.filter((line) => line.place === 1 && line.points);
  const winners = best.map((line) => h("p", { class: "winner" }, "🏆 ", h("bdi", {}, line.name)));
  const again = () => go("newrace", { replace: true });
  present(
    [h("h2", {}, _("Race over")), ...winners],
    standings(race, signal),
    h("button", { class: "primary", click: again }, _("Start a race")),
  );
}
