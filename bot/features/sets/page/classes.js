// A class: its roster and cards, and how it is doing over time.

import { nonce, request } from "../../../web/page/api.js";
import { urgeToSave } from "../../../web/page/devices.js";
import { askFirst, openDialog } from "../../../web/page/dialog.js";
import { h } from "../../../web/page/dom.js";
import { fileButton } from "../../../web/page/files.js";
import { field, form, panel } from "../../../web/page/parts.js";
import { LONGEST_NAME, nameIfNeeded, recognise, signIn } from "../../../web/page/player.js";
import { frame, go, onward, rename, render } from "../../../web/page/shell.js";
import { _, number, percent } from "../../../web/page/words.js";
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

/** @param {{title: string}} schoolClass */
export const classTitle = ({ title }) => title || _("A class");

const namesField = () => h("textarea", { rows: 8, dir: "auto", required: true });

/** @param {Showing} showing */
export function newClass(showing) {
  const [title, names, nickname] = [
    h("input", { maxlength: 60, dir: "auto" }),
    namesField(),
    nameIfNeeded(),
  ];
  const create = async () => {
    await signIn(nickname.read());
    const body = { nonce: nonce(), title: title.value, pupils: names.value };
    const { code, pupils } = await request("POST", "classes", { body, signal: showing.signal });
    await recognise();
    showCards(code, pupils, showing);
  };
  const fields = [field(_("Title (optional)"), title), field(_("Pupils, one on each line"), names)];
  const making = form(_("Continue"), create, nickname.label, ...fields);
  showing.show(frame(_("Make a class"), h("div", { class: "panel new-set" }, making)));
}

/** @param {string} code @param {{name: string, key: string}[]} pupils @param {Showing} showing */
function showCards(code, pupils, { show, signal }) {
  rename(`class-${code}`);
  const keys = pupils.map((pupil) => pupil.key);
  const rows = pupils.map(({ name, key }) =>
    h("p", {}, h("bdi", {}, name), " ", h("code", {}, key)),
  );
  show(
    frame(
      _("Cards"),
      h("p", {}, _("Print the cards now. The keys are not kept, and can't be shown again.")),
      fileButton(_("Print the cards"), `classes/${code}/cards`, signal, { keys }),
      h("div", { class: "panel keys" }, ...rows),
      onward(`class-${code}`, _("Continue")),
    ),
  );
}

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

/** @param {SchoolClass} own @param {Showing} showing */
function addPupils({ code }, showing) {
  const names = namesField();
  const add = async () => {
    const { pupils } = await request("POST", `classes/${code}/pupils`, {
      body: { pupils: names.value },
    });
    close();
    showCards(code, pupils, showing);
  };
  const adding = form(_("Continue"), add, field(_("Pupils, one on each line"), names));
  const close = openDialog(showing.signal, _("Add pupils"), _("Cancel"), adding);
}

/** @param {SchoolClass} own @param {Pupil} pupil @param {Showing} showing */
function editPupil({ code }, { id, name }, showing) {
  const [path, { signal }] = [`classes/${code}/pupils/${id}`, showing];
  const input = h("input", { value: name, required: true, maxlength: LONGEST_NAME, dir: "auto" });
  const save = () => request("PATCH", path, { body: { name: input.value } }).then(render);
  const newCard = async () => {
    const { pupils } = await request("POST", `${path}/key`);
    close();
    showCards(code, pupils, showing);
  };
  const voids = h("p", { class: "muted" }, _("The old card stops working, on every device."));
  const question = _("Remove {name}, and erase all their work?", { name });
  const remove = () =>
    askFirst(signal, question, _("Remove"), () => request("DELETE", path).then(render));
  const close = openDialog(
    signal,
    name,
    _("Cancel"),
    form(_("Save"), save, field(_("Name"), input)),
    form(_("A new card"), newCard, voids),
    h("button", { click: remove }, _("Remove")),
  );
}
