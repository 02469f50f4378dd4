// The owner's screen: the way in for pupils, the live report, the files, and the set's end.

import { isRefusal, request, STATUS, watch } from "../../../web/page/api.js";
import { fill, h, pause } from "../../../web/page/dom.js";
import { arithmetic, form, panel } from "../../../web/page/parts.js";
import { isGuest, signIn } from "../../../web/page/player.js";
import { invitation } from "../../../web/page/sharing.js";
import { bar, go, render } from "../../../web/page/shell.js";
import { _, number } from "../../../web/page/words.js";
import { closingOf, pupils, termsOf, titleOf } from "./about.js";
import { files } from "./files.js";
import { Grid, legend } from "./grid.js";
import { privateLink } from "./owner.js";

/** @typedef {{position: number, unaided: number, reached: number, technique: string}} Hard */
/**
 * @typedef {import("./about.js").About &
 *   {hands: number[][], hardest: Hard[], rows: import("./grid.js").Row[]}} Report
 */

const LEAST_MS_BETWEEN_READS = 2000;

/** @param {import("../../../web/page/shell.js").Showing} showing */
export async function report({ key, show, signal }) {
  const path = `sets/${encodeURIComponent(key)}`;
  /** @returns {Promise<Report>} */
  const read = () => request("GET", `${path}/report`, { signal });
  await signIn();
  const set = await read();
  const isOpen = set.closes_at !== null;
  const grid = new Grid(set.hands);
  const [count, closing, hardest] = [h("h2"), h("p"), h("div")];
  /** @param {Report} now */
  const draw = (now) => {
    fill(count, now.rows.length ? pupils(now.rows.length) : _("Nobody has begun this set yet."));
    fill(closing, closingOf(now));
    fill(hardest, now.hardest.length > 0 && hardestHands(now));
    grid.draw(now.rows);
  };
  draw(set);
  const way = isOpen && (await invitation(`set-${set.code}`, signal));
  const parts = [
    h("div", { class: "summary felt" }, way, h("p", {}, termsOf(set)), closing),
    h("section", { class: "panel set-results" }, count, legend(), grid.element, hardest),
    h(
      "div",
      { class: "set-tools" },
      files(path, signal),
      isGuest && privateLink(signal),
      ...endings(path, isOpen, signal),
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

/** @param {string} path @param {boolean} isOpen @param {AbortSignal} signal */
function endings(path, isOpen, signal) {
  /** @param {string} action @param {string} warning @param {() => unknown} submit */
  const ending = (action, warning, submit) => {
    const asking = form(action, submit, h("p", {}, warning));
    return h("details", { class: "panel danger" }, h("summary", {}, action), asking);
  };
  const close = async () => {
    await request("POST", path, { body: { action: "close" }, signal });
    render();
  };
  const erase = async () => {
    await request("DELETE", path, { signal });
    go("sets", { replace: true });
  };
  return [
    isOpen && ending(_("Close"), _("Close it now? Nobody can go on with it after that."), close),
    ending(_("Delete"), _("Delete it, with all its results? This can't be undone."), erase),
  ];
}
