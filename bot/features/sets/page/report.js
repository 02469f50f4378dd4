// The owner's screen: the way in for pupils, the live report, the files, and the set's end.

import { credential, isRefusal, Refusal, request, STATUS, watch } from "../../../web/page/api.js";
import { urgeToSave } from "../../../web/page/devices.js";
import { fill, h, pause } from "../../../web/page/dom.js";
import { fileButton } from "../../../web/page/files.js";
import { arithmetic, panel } from "../../../web/page/parts.js";
import { isGuest } from "../../../web/page/player.js";
import { invitation } from "../../../web/page/sharing.js";
import { bar, go, onward } from "../../../web/page/shell.js";
import { _, number } from "../../../web/page/words.js";
import { pupils, termsOf, titleOf } from "./about.js";
import { closingOf } from "./deadline.js";
import { Grid, legend } from "./grid.js";
import { changes, editingOf, editRows } from "./managing.js";

/** @typedef {{position: number, unaided: number, reached: number, technique: string}} Hard */
/**
 * @typedef {import("./about.js").About &
 *   {hands: number[][], hardest: Hard[], rows: import("./grid.js").Row[], ids: string[],
 *   not_begun: string[], class: string | null}} Report
 */

const LEAST_MS_BETWEEN_READS = 2000;

/** @import { Screen } from "../../../web/page/shell.js" */

/** Someone who is nobody yet is told whose it is, and no guest is made. @param {Screen} screen @returns {Screen} */
export const forOwners = (screen) => (showing) => {
  if (credential()) return screen(showing);
  const text = _("Only its owner can see this. If that is you, open your link for another device.");
  throw new Refusal(STATUS.forbidden, text);
};

/** @param {import("../../../web/page/shell.js").Showing} showing */
export async function report({ key, show, signal }) {
  const [code, lacking] = key.split("-");
  const path = `sets/${encodeURIComponent(code)}`;
  /** @returns {Promise<Report>} */
  const read = () => request("GET", `${path}/report`, { signal });
  let set = await read();
  const isOpen = set.closes_at !== null;
  const grid = new Grid(set.hands);
  const [count, closing, hardest, waiting] = [h("h2"), h("p"), h("div"), h("p")];
  const tidy = h("button", { class: "link", click: () => editRows(set, signal) }, editingOf(set));
  /** @param {Report} now */
  const draw = (now) => {
    fill(count, now.rows.length ? pupils(now.rows.length) : _("Nobody has begun this set yet."));
    fill(closing, closingOf(now));
    fill(hardest, now.hardest.length > 0 && hardestHands(now));
    fill(
      waiting,
      now.not_begun.length > 0 && _("Not begun: {names}", { names: now.not_begun.join(", ") }),
    );
    grid.draw(now.rows);
    tidy.hidden = !now.rows.length;
    set = now;
  };
  draw(set);
  const way = isOpen && (await invitation(`set-${set.code}`, signal));
  const [size, asked] = [set.hands.length, set.hands.length + Number(lacking)];
  const short = _("These rules gave only {count} of the {asked} hands.", { count: size, asked });
  const hands = set.hands.map((cards) => h("li", {}, arithmetic(cards.join(" "))));
  const results = [count, legend(), grid.element, waiting, tidy, hardest];
  const printing = isGuest
    ? h("button", { click: () => print() }, _("Print the report"))
    : fileButton(_("Print the report"), `${path}/report`, signal);
  const parts = [
    h("div", { class: "summary felt" }, way, h("p", {}, termsOf(set)), closing),
    h(
      "section",
      { class: "panel set-results" },
      asked > size && h("p", { class: "fault" }, short),
      ...results,
      h("h2", {}, _("Hands")),
      h("ol", { class: "set-hands" }, ...hands),
    ),
    h(
      "div",
      { class: "set-tools" },
      urgeToSave(),
      isOpen && h("button", { click: () => go(`invite-${set.code}`) }, _("Big screen")),
      h("div", { class: "actions" }, fileButton("CSV", `${path}/csv`, signal), printing),
      h(
        "div",
        { class: "actions" },
        fileButton(_("Sheet and answers"), `${path}/pdf`, signal),
        fileButton(_("Sheet alone"), `${path}/pdf`, signal, { key: false }),
      ),
      set.class !== null && onward(`class-${set.class}`, _("The whole class")),
      ...changes(set, signal),
    ),
  ];
  show(h("div", { class: "frame set-report" }, bar(titleOf(set)), ...parts));
  await follow(set.code, signal, async () => draw(await read()));
}

/**
 * Reads again whenever the set has changed, but at a steady pace however busy the class is.
 * @param {string} code @param {AbortSignal} signal @param {() => Promise<void>} refresh
 */
async function follow(code, signal, refresh) {
  let [latest, shown] = ["", ""];
  let wake = () => {};
  const watching = watch("set", code, signal, ({ shared }) => {
    latest = shared.version;
    wake();
  });
  const reading = async () => {
    while (!signal.aborted) {
      if (latest === shown) {
        await new Promise((done) => {
          wake = () => done(undefined);
        });
      } else {
        shown = latest;
        await refresh().catch((error) => {
          if (!isRefusal(error, STATUS.tooOften)) throw error;
          shown = "";
        });
        await pause(LEAST_MS_BETWEEN_READS);
      }
    }
  };
  await Promise.race([watching, reading()]);
}

/** @param {Report} set */
function hardestHands({ hands, hardest }) {
  const items = hardest.map(({ position, unaided, reached, technique }) => {
    const hand = arithmetic(`#${number(position + 1)}: ${hands[position].join(" ")}`);
    const share = _("{count} of {total} solved it unaided", { count: unaided, total: reached });
    return h("p", { class: "set-hard" }, h("b", {}, hand), `${share} · ${technique}`);
  });
  return panel(_("Hardest hands"), ...items);
}
