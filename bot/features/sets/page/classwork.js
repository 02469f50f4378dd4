// A class's page: how each pupil is doing in its sets, and in each technique.

import { get } from "../../../web/page/api.js";
import { urgeToSave } from "../../../web/page/devices.js";
import { bdi, button, div, h, p, set } from "../../../web/page/dom.js";
import { fileButton } from "../../../web/page/files.js";
import { panel, tile } from "../../../web/page/parts.js";
import { frame, linkTo } from "../../../web/page/shell.js";
import { _, language, outOf, percent } from "../../../web/page/words.js";
import {
  addPupils,
  askForNewCards,
  classTitle,
  deleteButton,
  editPupil,
  renameButton,
} from "../../classes/page/index.js";
import { titleOf } from "./about.js";

/** @import { Showing } from "../../../web/page/shell.js" */
/** @typedef {{unaided: number, tried: number}} Counts */
/** @typedef {{id: string, name: string, solved: (number | null)[], techniques: Counts[]}} Pupil */

/**
 * @typedef {object} SchoolClass
 * @property {string} code
 * @property {string} title
 * @property {Pupil[]} pupils
 * @property {{code: string, title: string, count: number, created_at: number}[]} sets
 * @property {(Counts & {id: string, name: string})[]} techniques
 * @property {string | null} weakest
 */

/** @param {Showing} showing */
export async function classPage(showing) {
  const { key, show, signal } = showing;
  const path = `classes/${key}`;
  /** @type {SchoolClass} */
  const own = await get(path, signal);
  const sets = own.sets.map((set) => tile(`report-${set.code}`, titleOf(set), day(set.created_at)));
  const bySet = own.pupils.map((pupil) => [
    button(bdi(pupil.name), () => editPupil(own, pupil, showing), "link"),
    ...pupil.solved
      .map((solved, at) => (solved === null ? "–" : outOf(solved, own.sets[at].count)))
      .reverse(),
  ]);
  const warning = _(
    "Delete this class? Its pupils, their cards, and all their work are erased for good.",
  );
  const content = frame(
    classTitle(own),
    urgeToSave(),
    div(
      "actions",
      linkTo(`newset-${own.code}`, _("Make a set"), "primary"),
      linkTo(`newrace-${own.code}`, _("Start a race")),
    ),
    panel(_("Pupils"), table(_("Pupils"), sets.reverse(), bySet)),
    own.sets.length > 0 && techniques(own),
    div(
      "actions",
      button(_("Add pupils"), () => addPupils(own, showing)),
      own.pupils.length > 0 && button(_("New cards for all"), () => askForNewCards(own, showing)),
      fileButton("CSV", `${path}/csv`, signal),
      renameButton(path, own.title),
      deleteButton(path, warning),
    ),
  );
  show(set(content, { class: "frame wide" }));
}

/** @param {number} time */
const day = (time) => new Date(time * 1000).toLocaleDateString(language, { dateStyle: "medium" });

/** @param {SchoolClass} own */
function techniques(own) {
  const met = own.techniques.flatMap((technique, at) => (technique.tried ? [at] : []));
  /** @param {Counts[]} counts */
  const shares = (counts) =>
    met.map((at) => (counts[at].tried ? percent(counts[at].unaided / counts[at].tried) : "–"));
  const rows = [
    [h("b", {}, _("The whole class")), ...shares(own.techniques)],
    ...own.pupils.map((pupil) => [bdi(pupil.name), ...shares(pupil.techniques)]),
  ];
  const names = met.map((at) => own.techniques[at].name);
  const weakest = own.techniques.find(({ id }) => id === own.weakest);
  const drill = weakest && _("Make a set on: {technique}", { technique: weakest.name });
  return panel(
    _("Techniques"),
    p(_("The share of hands solved without help"), "muted"),
    table(_("Techniques"), names, rows),
    drill && linkTo(`newset-${own.code}-${own.weakest}`, drill, "primary"),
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
