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

/** @param {Report} set @param {AbortSignal} signal */
export function editRows({ code, rows, ids }, signal) {
  const choice = () =>
    h(
      "select",
      {},
      ...rows.map(({ name, solved }, at) =>
        h("option", { value: ids[at] }, `${name} (${number(solved)})`),
      ),
    );
  const [row, into] = [choice(), choice()];
  into.selectedIndex = rows.length - 1;
  /** @param {string} method @param {object} [body] */
  const change = (method, body) =>
    request(method, `sets/${code}/rows/${row.value}`, { body }).then(render);
  const remove = () => {
    const question = _("Remove {name}, and erase all their work?", {
      name: rows[row.selectedIndex].name,
    });
    askFirst(signal, question, _("Remove"), () => change("DELETE"));
  };
  const merge = async () => row.value !== into.value && change("POST", { into: into.value });
  openDialog(
    signal,
    _("Remove or merge rows"),
    _("Cancel"),
    field(_("This row"), row),
    rows.length > 1 && form(_("Merge"), merge, field(_("is the same pupil as"), into)),
    h("button", { click: remove }, _("Remove")),
  );
}
