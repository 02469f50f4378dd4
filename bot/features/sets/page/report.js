// The owner's screen: the way in for pupils, the live report, the files, and the set's end.

import { credential, get, Refusal, STATUS, unless, watch } from "../../../web/page/api.js";
import { urgeToSave } from "../../../web/page/devices.js";
import { button, div, fill, h, p, pause } from "../../../web/page/dom.js";
import { fileButton } from "../../../web/page/files.js";
import { arithmetic, felt, panel } from "../../../web/page/parts.js";
import { isGuest } from "../../../web/page/player.js";
import { bar, linkTo, onward } from "../../../web/page/shell.js";
import { _, dotted, number } from "../../../web/page/words.js";
import { pupils, termsOf, titleOf, wayInto } from "./about.js";
import { Grid, legend } from "./grid.js";
import { changes, editingOf, editRows } from "./managing.js";

/** @typedef {{position: number, unaided: number, reached: number, technique: string}} Hard */
/**
 * @typedef {import("./about.js").About &
 *   {hands: number[][], hardest: Hard[], rows: import("./grid.js").Row[], ids: string[],
 *   not_begun: string[], class: string | null}} Report
 */

const MS_BETWEEN_READS = 2000;

/** @import { Screen, Showing } from "../../../web/page/shell.js" */

/** Someone who is nobody yet is told whose it is, and no guest is made. @param {Screen} screen @returns {Screen} */
export const forOwners = (screen) => (showing) => {
  if (credential()) return screen(showing);
  const text = _("Only its owner can see this. If that is you, open your link for another device.");
  throw new Refusal(STATUS.forbidden, text);
};

/** @param {Showing} showing */
export async function report({ key, show, signal }) {
  const [code, lacking] = key.split("-");
  const path = `sets/${code}`;
  /** @returns {Promise<Report>} */
  const read = () => get(`${path}/report`, signal);
  let set = await read();
  const isOpen = set.closes_at !== null;
  const grid = new Grid(set.hands);
  const [count, terms, hardest, waiting] = [h("h2"), h("div"), h("div"), h("p")];
  const tidy = button(editingOf(set), () => editRows(set), "link");
  /** @param {Report} now */
  const draw = (now) => {
    fill(count, now.rows.length ? pupils(now.rows.length) : _("Nobody has begun this set yet."));
    fill(terms, termsOf(now));
    fill(hardest, now.hardest.length > 0 && hardestHands(now));
    const names = now.not_begun.join(", ");
    fill(waiting, names && _("Not begun: {names}", { names }));
    grid.draw(now.rows, now.ids);
    tidy.hidden = !now.rows.length;
    set = now;
  };
  draw(set);
  const way = isOpen && (await wayInto(set, signal));
  const [size, asked] = [set.hands.length, set.hands.length + Number(lacking)];
  const short = _("These rules gave only {count} of the {asked} hands.", { count: size, asked });
  const hands = set.hands.map((cards) => h("li", {}, arithmetic(cards.join(" "))));
  const results = [count, legend(), grid.element, waiting, tidy, hardest];
  const printing = isGuest
    ? button(_("Print the report"), () => print())
    : fileButton(_("Print the report"), `${path}/report`, signal);
  const listing = [h("h2", {}, _("Hands")), h("ol", { class: "set-hands" }, ...hands)];
  const parts = [
    felt(way, terms),
    div("panel set-results", p(asked > size && short, "fault"), ...results, ...listing),
    div(
      "set-tools",
      urgeToSave(),
      isOpen && linkTo(`invite-${set.code}`, _("Big screen")),
      div(
        "actions",
        fileButton("CSV", `${path}/csv`, signal),
        printing,
        fileButton(_("Sheet and answers"), `${path}/pdf`, signal),
        fileButton(_("Sheet alone"), `${path}/pdf`, signal, { key: false }),
      ),
      set.class !== null && onward(`class-${set.class}`, _("The whole class")),
      changes(set),
    ),
  ];
  show(div("frame set-report", bar(titleOf(set)), ...parts));
  await follow(set.code, signal, async () => draw(await read()));
}

/**
 * Reads again whenever the set has changed, but at a steady pace however busy the class is.
 * @param {string} code @param {AbortSignal} signal @param {() => Promise<void>} refresh
 */
async function follow(code, signal, refresh) {
  let [latest, shown] = ["", ""];
  const watching = watch("set", code, signal, ({ shared }) => {
    latest = shared.version;
  });
  while (!signal.aborted) {
    await Promise.race([watching, pause(MS_BETWEEN_READS)]);
    const version = latest;
    if (version !== shown && (await unless(STATUS.tooOften, refresh())) !== null) shown = version;
  }
}

/** @param {Report} set */
function hardestHands({ hands, hardest }) {
  const items = hardest.map(({ position, unaided, reached, technique }) => {
    const hand = arithmetic(`#${number(position + 1)}: ${hands[position].join(" ")}`);
    const share = _("{count} of {total} solved it unaided", { count: unaided, total: reached });
    return h("p", { class: "set-hard" }, h("b", {}, hand), dotted(share, technique));
  });
  return panel(_("Hardest hands"), ...items);
}
