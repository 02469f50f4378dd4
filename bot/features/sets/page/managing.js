// What an owner can change in a set: its deadline, its rows, and its end.

import { request } from "../../../web/page/api.js";
import { askFirst, openDialog } from "../../../web/page/dialog.js";
import { h } from "../../../web/page/dom.js";
import { field, form } from "../../../web/page/parts.js";
import { go, render } from "../../../web/page/shell.js";
import { _, number } from "../../../web/page/words.js";
import { deadlineFields } from "./deadline.js";

/** @import { Report } from "./report.js" */

/** @param {Report} set @param {AbortSignal} signal */
export function changes({ code, closes_at: closesAt }, signal) {
  const path = `sets/${code}`;
  const deadline = deadlineFields(_("Last day"), closesAt);
  deadline.day.required = true;
  /** @param {string} action @param {() => unknown} submit @param {HTMLElement[]} content */
  const folded = (action, submit, content, kind = "danger") =>
    h(
      "details",
      { class: `panel ${kind}` },
      h("summary", {}, action),
      form(action, submit, ...content),
    );
  /** @param {object} body */
  const act = (body) => request("POST", path, { body, signal }).then(render);
  const move = () => act({ action: "reopen", ...deadline.read() });
  const erase = async () => {
    await request("DELETE", path, { signal });
    go("sets", { replace: true });
  };
  const closing = h("p", {}, _("Close it now? Nobody can go on with it after that."));
  return [
    folded(closesAt ? _("Move the deadline") : _("Reopen"), move, deadline.labels, ""),
    closesAt !== null && folded(_("Close"), () => act({ action: "close" }), [closing]),
    folded(_("Delete"), erase, [
      h("p", {}, _("Delete it, with all its results? This can't be undone.")),
    ]),
  ];
}

/** A class's pupil has one row on any device, so its set needs no Merge. @param {Report} set */
export const editingOf = (set) => (set.class ? _("Remove a row") : _("Remove or merge rows"));

/** @param {Report} set @param {AbortSignal} signal */
export function editRows(set, signal) {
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
    askFirst(signal, question, _("Remove"), () => change("DELETE"));
  };
  const merge = () => {
    if (!row.reportValidity()) return;
    const question = _(
      "Make {name} and {other} one row, named {other}? It keeps the better result of each hand, and can't be undone.",
      { name: nameIn(row), other: nameIn(into) },
    );
    askFirst(signal, question, _("Merge"), () => change("POST", { into: into.value }));
  };
  const canMerge = !set.class && set.rows.length > 1;
  openDialog(
    signal,
    editingOf(set),
    _("Cancel"),
    field(_("This row"), row),
    canMerge && form(_("Merge"), merge, field(_("is the same pupil as"), into)),
    h("button", { click: remove }, _("Remove")),
  );
}

/** @param {Report} set */
function rowChoice({ rows, ids, count }) {
  const options = rows.map(({ name, solved }, at) =>
    h(
      "option",
      { value: ids[at] },
      `${number(at + 1)}. ${name} · ✓ ${number(solved)}/${number(count)}`,
    ),
  );
  const none = h("option", { value: "" }, _("Choose a pupil"));
  return h("select", { required: true }, none, ...options);
}
