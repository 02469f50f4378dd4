// Making a class, changing its roster, and giving out its cards.

import "./signin.js";
import { isRefusal, nonce, post, Refusal, request } from "../../../web/page/api.js";
import { askFirst, askFor, openDialog } from "../../../web/page/dialog.js";
import { bdi, button, div, fill, h, p, set } from "../../../web/page/dom.js";
import { fileButton } from "../../../web/page/files.js";
import { field, folded, form, list, panel, textField } from "../../../web/page/parts.js";
import { nameIfNeeded, recognise } from "../../../web/page/player.js";
import { addScreen, frame, goOn, onward, rename, render } from "../../../web/page/shell.js";
import { withWho } from "../../../web/page/who.js";
import { _, plural } from "../../../web/page/words.js";

/** @import { Showing } from "../../../web/page/shell.js" */
/** @import { Child } from "../../../web/page/dom.js" */
/** @typedef {{names: string[], known: string[], unlisted: string[], left_out: string[]}} Roster */
/** @typedef {{pupils: {name: string, key: string}[], already_there?: number, warning: string | null}} Cards */

const TOO_LARGE = 413;
const LONGEST_TITLE = 60;

/** @param {{title: string}} schoolClass */
export const classTitle = ({ title }) => title || _("A class");

/** @param {string} [value] */
export const titleField = (value) =>
  textField(_("Title (optional)"), { value, required: false, maxlength: LONGEST_TITLE });

/** For a class or a set. @param {string} path @param {string} title */
export function renameButton(path, title) {
  const { input, label } = titleField(title);
  const save = () => request("PATCH", path, { body: { title: input.value } }).then(render);
  return button(_("Rename"), () => askFor(_("Rename"), _("Save"), save, label));
}

/** For a class or a set. @param {string} path @param {string} question */
export function deleteButton(path, question) {
  const erase = () => request("DELETE", path).then(() => goOn("sets"));
  return button(_("Delete"), () => askFirst(question, _("Delete"), erase), "danger");
}

addScreen("newclass", withWho(newClass));

/** @param {Showing} showing */
function newClass(showing) {
  const { signal } = showing;
  const [title, nickname] = [titleField(), nameIfNeeded()];
  /** @param {string} pupils */
  const read = (pupils) => nickname.signIn().then(() => readRoster({ pupils }, signal));
  /** @param {string[]} pupils */
  const create = async (pupils) => {
    const body = { nonce: nonce(), title: title.input.value, pupils };
    const made = await post("classes", body, signal);
    await recognise();
    showCards(made.code, made, showing);
  };
  const steps = pasteAndCheck(read, create, nickname.label, title.label);
  showing.show(frame(_("Make a class"), panel(null, steps)));
}

/** @param {{code: string}} own @param {Showing} showing */
export function addPupils({ code }, showing) {
  const steps = pasteAndCheck(
    (pupils) => readRoster({ pupils, class: code }, showing.signal),
    (pupils) => newCards(code, `classes/${code}/pupils`, showing, { pupils }),
  );
  openDialog(_("Add pupils"), _("Cancel"), steps);
}

/** @param {object} body @param {AbortSignal} signal @returns {Promise<Roster>} */
function readRoster(body, signal) {
  return post("classes/names", body, signal).catch((error) => {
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
  const steps = div("enrolling");
  const pasted = h("textarea", { rows: 8, dir: "auto", required: true });
  const check = async () => {
    const change = button(_("Change the list"), () => fill(steps, pasting));
    fill(steps, checking(await read(pasted.value), save), change);
    steps.querySelector("h2")?.focus();
  };
  const pupils = field(_("Pupils, one on each line"), pasted);
  const pasting = form(_("Continue"), check, ...fields, pupils);
  return fill(steps, pasting);
}

/** @param {Roster} roster @param {(names: string[]) => unknown} save */
function checking({ names, known, unlisted, left_out }, save) {
  const fresh = names.filter((name, at) => !known.includes(name) || names.indexOf(name) < at);
  const namesakes = _("For another pupil with the same name, add an initial.");
  if (!fresh.length)
    return div("", h("h2", { tabindex: -1 }, alreadyThere(known.length)), p(namesakes));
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
    known.length > 0 && listed(mayBeRenamed, unlisted),
    listed(alreadyThere(known.length), known, false),
    known.length > 0 && p(namesakes, "muted"),
    listed(_("Lines left out"), left_out),
  );
}

/** @param {number} count */
const alreadyThere = (count) =>
  plural("{n} pupil is in the class already", "{n} pupils are in the class already", count);

/** @param {string} summary @param {string[]} lines */
const listed = (summary, lines, open = true) =>
  lines.length > 0 && set(folded(summary, list(lines)), { open });

/** @param {string} code @param {Cards} cards @param {Showing} showing */
function showCards(code, { pupils, already_there = 0, warning }, { show, signal }) {
  rename(`class-${code}`);
  const keys = pupils.map((pupil) => pupil.key);
  const rows = pupils.map(({ name, key }) => h("p", {}, bdi(name), " ", h("code", {}, key)));
  show(
    frame(
      _("Pupils’ cards"),
      p(_("Print the cards now. The keys are not kept, and can't be shown again.")),
      p(warning, "warning"),
      fileButton(_("Print the cards"), `classes/${code}/cards`, signal, { keys }),
      div("panel keys", ...rows),
      already_there > 0 && p(alreadyThere(already_there), "muted"),
      onward(`class-${code}`, _("Continue")),
    ),
  );
}

/** @param {{code: string}} own @param {Showing} showing */
export function askForNewCards({ code }, showing) {
  const question = _(
    "Make new cards for the whole class? The old cards stop working. Pupils keep their work, and stay signed in.",
  );
  askFirst(question, _("Make the cards"), () => newCards(code, `classes/${code}/keys`, showing));
}

/** @param {string} code @param {string} path @param {Showing} showing */
async function newCards(code, path, showing, body = {}) {
  const cards = await post(path, { nonce: nonce(), ...body }, showing.signal);
  return cards.pupils.length ? showCards(code, cards, showing) : render();
}

/** @param {{code: string}} own @param {{id: string, name: string}} pupil @param {Showing} showing */
export function editPupil({ code }, { id, name }, showing) {
  const path = `classes/${code}/pupils/${id}`;
  const { input, label } = textField(_("Name"), { value: name });
  const save = () => request("PATCH", path, { body: { name: input.value } }).then(render);
  const voids = _("The old card stops working, on every device.");
  const askForCard = () =>
    askFirst(voids, _("A new card"), () => newCards(code, `${path}/key`, showing));
  const question = _("Remove {name}, and erase all their work?", { name });
  const remove = () => askFirst(question, _("Remove"), () => request("DELETE", path).then(render));
  const others = [button(_("A new card"), askForCard), button(_("Remove"), remove, "danger")];
  openDialog(name, _("Cancel"), form(_("Save"), save, label), ...others);
}
