// A class's page: how each pupil is doing in its sets, and in each technique.

import { nonce, request } from "../../../web/page/api.js";
import { urgeToSave } from "../../../web/page/devices.js";
import { askFirst } from "../../../web/page/dialog.js";
import { h } from "../../../web/page/dom.js";
import { fileButton } from "../../../web/page/files.js";
import { form, panel } from "../../../web/page/parts.js";
import { frame, go } from "../../../web/page/shell.js";
import { _, number, percent } from "../../../web/page/words.js";
import { addPupils, askForNewCards, classTitle, editPupil } from "../../classes/page/index.js";
import { titleOf } from "./about.js";

/** @import { Showing } from "../../../web/page/shell.js" */
/** @typedef {{unaided: number, tried: number}} Counts */
/** @typedef {{id: string, name: string, solved: (number | null)[], techniques: Counts[]}} Pupil */

/**
 * @typedef {object} SchoolClass
 * @property {string} code
 * @property {string} title
 * @property {Pupil[]} pupils
 * @property {{code: string, title: string, count: number}[]} sets
 * @property {(Counts & {id: string, name: string})[]} techniques
 * @property {string | null} weakest
 */

/** @param {Showing} showing */
export async function classPage(showing) {
  const { key, show, signal } = showing;
  const path = `classes/${encodeURIComponent(key)}`;
  /** @type {SchoolClass} */
  const own = await request("GET", path, { signal });
  /** @param {Pupil} pupil */
  const nameOf = (pupil) =>
    h(
      "button",
      { class: "link", click: () => editPupil(own, pupil, showing) },
      h("bdi", {}, pupil.name),
    );
  const sets = own.sets.map((set) =>
    h("button", { class: "link", click: () => go(`report-${set.code}`) }, titleOf(set)),
  );
  const bySet = own.pupils.map((pupil) => [
    nameOf(pupil),
    ...pupil.solved.map((solved, at) =>
      solved === null ? "–" : `${number(solved)}/${number(own.sets[at].count)}`,
    ),
  ]);
  const warning = _(
    "Delete this class? Its pupils, their cards, and all their work are erased for good.",
  );
  const erase = async () => {
    await request("DELETE", path, { signal });
    go("sets", { replace: true });
  };
  const askForCards = () => askForNewCards(own, showing);
  const content = frame(
    classTitle(own),
    urgeToSave(),
    h(
      "div",
      { class: "actions" },
      h("button", { class: "primary", click: () => go(`newset-${own.code}`) }, _("Make a set")),
      h("button", { click: () => go(`newrace-${own.code}`) }, _("Start a race")),
    ),
    panel(_("Pupils"), table(_("Pupils"), sets, bySet)),
    own.sets.length > 0 && techniques(own, signal),
    h(
      "div",
      { class: "actions" },
      h("button", { click: () => addPupils(own, showing) }, _("Add pupils")),
      own.pupils.length > 0 && h("button", { click: askForCards }, _("New cards for all")),
    ),
    h(
      "div",
      { class: "actions" },
      fileButton("CSV", `${path}/csv`, signal),
      h("button", { click: () => askFirst(signal, warning, _("Delete"), erase) }, _("Delete")),
    ),
  );
  content.classList.add("wide");
  show(content);
}

/** @param {SchoolClass} own @param {AbortSignal} signal */
function techniques(own, signal) {
  const met = own.techniques.flatMap((technique, at) => (technique.tried ? [at] : []));
  /** @param {Counts[]} counts */
  const shares = (counts) =>
    met.map((at) => (counts[at].tried ? percent(counts[at].unaided / counts[at].tried) : "–"));
  const rows = [
    [h("b", {}, _("The whole class")), ...shares(own.techniques)],
    ...own.pupils.map((pupil) => [h("bdi", {}, pupil.name), ...shares(pupil.techniques)]),
  ];
  const weakest = own.techniques.find(({ id }) => id === own.weakest);
  const drill = async () => {
    const body = { nonce: nonce(), class: own.code, technique: weakest?.id, title: weakest?.name };
    go(`report-${(await request("POST", "sets", { body, signal })).code}`);
  };
  return panel(
    _("Techniques"),
    h("p", { class: "muted" }, _("The share of hands solved without help")),
    table(
      _("Techniques"),
      met.map((at) => own.techniques[at].name),
      rows,
    ),
    weakest && form(_("Make a set on: {technique}", { technique: weakest.name }), drill),
  );
}

/** @param {string} label @param {(Node | string)[]} headings @param {(Node | string)[][]} rows */
function table(label, headings, rows) {
  const head = h("tr", {}, ...[_("Name"), ...headings].map((text) => h("th", {}, text)));
  const body = rows.map(([name, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell))),
  );
  const region = { class: "class-table", tabindex: 0, role: "region", "aria-label": label };
  return h("div", region, h("table", {}, h("thead", {}, head), h("tbody", {}, ...body)));
}
