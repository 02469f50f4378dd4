// Making a class, changing its roster, and giving out its cards.

import "./signin.js";
import { isRefusal, nonce, Refusal, request } from "../../../web/page/api.js";
import { askFirst, openDialog } from "../../../web/page/dialog.js";
import { fill, h } from "../../../web/page/dom.js";
import { fileButton } from "../../../web/page/files.js";
import { field, form } from "../../../web/page/parts.js";
import { nameIfNeeded, recognise, signIn } from "../../../web/page/player.js";
import { addScreen, frame, onward, rename, render } from "../../../web/page/shell.js";
import { withWho } from "../../../web/page/who.js";
import { _, plural } from "../../../web/page/words.js";

/** @import { Showing } from "../../../web/page/shell.js" */
/** @import { Child } from "../../../web/page/dom.js" */
/** @typedef {{names: string[], known: string[], unlisted: string[], left_out: string[]}} Roster */
/** @typedef {{pupils: {name: string, key: string}[], already_there?: number}} Cards */

const TOO_LARGE = 413;

/** @param {{title: string}} schoolClass */
export const classTitle = ({ title }) => title || _("A class");

addScreen("newclass", withWho(newClass));

/** @param {Showing} showing */
function newClass(showing) {
  const { signal } = showing;
  const title = h("input", { maxlength: 60, dir: "auto" });
  const nickname = nameIfNeeded();
  /** @param {string} pupils */
  const read = async (pupils) => {
    await signIn(nickname.read());
    return readRoster({ pupils }, signal);
  };
  /** @param {string[]} pupils */
  const create = async (pupils) => {
    const body = { nonce: nonce(), title: title.value, pupils };
    const made = await request("POST", "classes", { body, signal });
    await recognise();
    showCards(made.code, made, showing);
  };
  const steps = pasteAndCheck(read, create, nickname.label, field(_("Title (optional)"), title));
  showing.show(frame(_("Make a class"), h("div", { class: "panel" }, steps)));
}

/** @param {{code: string}} own @param {Showing} showing */
export function addPupils({ code }, showing) {
  const { signal } = showing;
  /** @param {string[]} pupils */
  const add = async (pupils) => {
    const body = { nonce: nonce(), pupils };
    /** @type {Cards} */
    const added = await request("POST", `classes/${code}/pupils`, { body, signal });
    close();
    if (added.pupils.length > 0) showCards(code, added, showing);
  };
  const steps = pasteAndCheck((pupils) => readRoster({ pupils, class: code }, signal), add);
  const close = openDialog(signal, _("Add pupils"), _("Cancel"), steps);
}

/** @param {object} body @param {AbortSignal} signal @returns {Promise<Roster>} */
function readRoster(body, signal) {
  return request("POST", "classes/names", { body, signal }).catch((error) => {
    if (!isRefusal(error, TOO_LARGE)) throw error;
    const advice = _("That list is too long. Copy only the columns that have the names.");
    throw new Refusal(TOO_LARGE, advice);
  });
}

/**
 * A form for a pasted list, and then one to correct the names that were read from it.
 * @param {(pasted: string) => Promise<Roster>} read @param {(names: string[]) => unknown} save
 * @param {Child[]} fields
 */
function pasteAndCheck(read, save, ...fields) {
  const steps = h("div", { class: "enrolling" });
  const pasted = h("textarea", { rows: 8, dir: "auto", required: true });
  const check = async () => {
    const change = h("button", { click: () => fill(steps, pasting) }, _("Change the list"));
    fill(steps, checking(await read(pasted.value), save), change);
    steps.querySelector("h2")?.focus();
  };
  const list = field(_("Pupils, one on each line"), pasted);
  const pasting = form(_("Continue"), check, ...fields, list);
  return fill(steps, pasting);
}

/** @param {Roster} roster @param {(names: string[]) => unknown} save */
function checking({ names, known, unlisted, left_out }, save) {
  const fresh = names.filter((name, at) => !known.includes(name) || names.indexOf(name) < at);
  const namesakes = _("For another pupil with the same name, add an initial.");
  if (fresh.length === 0) {
    const heading = h("h2", { tabindex: -1 }, alreadyThere(known.length));
    return h("div", {}, heading, h("p", {}, namesakes));
  }
  const rows = Math.min(fresh.length + 2, 10);
  const corrected = h("textarea", { rows, wrap: "off", dir: "auto", required: true });
  corrected.value = fresh.join("\n");
  const label = plural(
    "{n} new pupil. Correct the name if it is wrong.",
    "{n} new pupils, one on each line. Correct any that are wrong.",
    fresh.length,
  );
  const mayBeRenamed = _(
    "These pupils are not in your list. If one is above under another name, delete that line.",
  );
  return form(
    _("Make the cards"),
    () => save([...known, ...corrected.value.split("\n").filter((line) => line.trim())]),
    h("h2", { tabindex: -1 }, _("Check the names")),
    field(label, corrected),
    known.length > 0 && listed(mayBeRenamed, unlisted, { open: true }),
    listed(alreadyThere(known.length), known),
    known.length > 0 && h("p", { class: "muted" }, namesakes),
    listed(_("Lines left out"), left_out, { open: true }),
  );
}

/** @param {number} count */
const alreadyThere = (count) =>
  plural("{n} pupil is in the class already", "{n} pupils are in the class already", count);

/** @param {string} summary @param {string[]} lines @param {{open?: boolean}} attributes */
function listed(summary, lines, attributes = {}) {
  const items = lines.map((line) => h("li", {}, h("bdi", {}, line)));
  const list = h("ul", { class: "muted" }, ...items);
  return lines.length > 0 && h("details", attributes, h("summary", {}, summary), list);
}

/** @param {string} code @param {Cards} cards @param {Showing} showing */
function showCards(code, { pupils, already_there = 0 }, { show, signal }) {
  rename(`class-${code}`);
  const keys = pupils.map((pupil) => pupil.key);
  const rows = pupils.map(({ name, key }) =>
    h("p", {}, h("bdi", {}, name), " ", h("code", {}, key)),
  );
  show(
    frame(
      _("Pupils’ cards"),
      h("p", {}, _("Print the cards now. The keys are not kept, and can't be shown again.")),
      fileButton(_("Print the cards"), `classes/${code}/cards`, signal, { keys }),
      h("div", { class: "panel keys" }, ...rows),
      already_there > 0 && h("p", { class: "muted" }, alreadyThere(already_there)),
      onward(`class-${code}`, _("Continue")),
    ),
  );
}

/** @param {{code: string}} own @param {Showing} showing */
export function askForNewCards({ code }, showing) {
  const { signal } = showing;
  const question = _(
    "Make new cards for the whole class? The old cards stop working. Pupils keep their work, and stay signed in.",
  );
  const newCards = async () => {
    const body = { nonce: nonce() };
    showCards(code, await request("POST", `classes/${code}/keys`, { body, signal }), showing);
  };
  askFirst(signal, question, _("Make the cards"), newCards);
}

/** @param {{code: string}} own @param {{id: string, name: string}} pupil @param {Showing} showing */
export function editPupil({ code }, { id, name }, showing) {
  const [path, { signal }] = [`classes/${code}/pupils/${id}`, showing];
  const input = h("input", { value: name, required: true, dir: "auto" });
  const save = () => request("PATCH", path, { body: { name: input.value } }).then(render);
  const newCard = async () => {
    const card = await request("POST", `${path}/key`, { body: { nonce: nonce() }, signal });
    close();
    showCards(code, card, showing);
  };
  const voids = _("The old card stops working, on every device.");
  const askForCard = () => askFirst(signal, voids, _("A new card"), newCard);
  const question = _("Remove {name}, and erase all their work?", { name });
  const remove = () =>
    askFirst(signal, question, _("Remove"), () => request("DELETE", path).then(render));
  const close = openDialog(
    signal,
    name,
    _("Cancel"),
    form(_("Save"), save, field(_("Name"), input)),
    h("button", { click: askForCard }, _("A new card")),
    h("button", { click: remove }, _("Remove")),
  );
}
