// What an owner can change in a set: its title, its deadline, its rows, and its end.

import { post, request } from "../../../web/page/api.js";
import { askFirst, askFor, openDialog } from "../../../web/page/dialog.js";
import { button, div, h } from "../../../web/page/dom.js";
import { field, form } from "../../../web/page/parts.js";
import { render } from "../../../web/page/shell.js";
import { _, dotted, number, outOf } from "../../../web/page/words.js";
import { deleteButton, renameButton } from "../../classes/page/index.js";
import { deadlineFields } from "./deadline.js";

/** @import { Report } from "./report.js" */

/** @param {Report} set */
export function changes({ code, title, closes_at: closesAt }) {
  const [path, deadline] = [`sets/${code}`, deadlineFields(true, closesAt)];
  /** @param {object} body */
  const act = (body) => post(path, body).then(render);
  const moving = closesAt ? _("Move the deadline") : _("Reopen");
  const move = () => act({ action: "reopen", ...deadline.read() });
  const closing = _("Close it now? Nobody can go on with it after that.");
  const close = () => askFirst(closing, _("Close"), () => act({ action: "close" }));
  return div(
    "actions",
    renameButton(path, title),
    button(moving, () => askFor(moving, moving, move, ...deadline.labels)),
    closesAt !== null && button(_("Close"), close, "danger"),
    deleteButton(path, _("Delete it, with all its results? This can't be undone.")),
  );
}

/** A class's pupil has one row on any device, so its set needs no Merge. @param {Report} set */
export const editingOf = (set) => (set.class ? _("Remove a row") : _("Remove or merge rows"));

/** @param {Report} set */
export function editRows(set) {
  const row = rowChoice(set);
  const into = rowChoice(set);
  row.addEventListener("change", () => {
    if (into.value === row.value) into.value = "";
    for (const option of into.options) option.disabled = option.value === row.value;
  });
  /** @param {HTMLSelectElement} choice */
  const nameIn = (choice) => set.rows[set.ids.indexOf(choice.value)].name;
  /** @param {string} method @param {object} [body] */
  const change = (method, body) =>
    request(method, `sets/${set.code}/rows/${row.value}`, { body }).then(render);
  const remove = () => {
    if (!row.reportValidity()) return;
    const question = _("Remove {name}, and erase all their work?", { name: nameIn(row) });
    askFirst(question, _("Remove"), () => change("DELETE"));
  };
  const merge = () => {
    if (!row.reportValidity()) return;
    const question = _(
      "Make {name} and {other} one row, named {other}? It keeps the better result of each hand, and can't be undone.",
      { name: nameIn(row), other: nameIn(into) },
    );
    askFirst(question, _("Merge"), () => change("POST", { into: into.value }));
  };
  const canMerge = !set.class && set.rows.length > 1;
  openDialog(
    editingOf(set),
    _("Cancel"),
    field(_("This row"), row),
    canMerge && form(_("Merge"), merge, field(_("is the same pupil as"), into)),
    button(_("Remove"), remove, "danger"),
  );
}

/** @param {Report} set */
function rowChoice({ rows, ids, count }) {
  const options = rows.map(
    ({ name, solved }, at) =>
      new Option(dotted(`${number(at + 1)}. ${name}`, `✓ ${outOf(solved, count)}`), ids[at]),
  );
  return h("select", { required: true }, new Option(_("Choose a pupil"), ""), ...options);
}
