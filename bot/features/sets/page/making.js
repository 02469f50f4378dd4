// The form that makes a set.

import { get, nonce, post } from "../../../web/page/api.js";
import { div, h, p } from "../../../web/page/dom.js";
import { field, form } from "../../../web/page/parts.js";
import { nameIfNeeded, recognise } from "../../../web/page/player.js";
import { foldedRulesFields, numberField, STANDARD } from "../../../web/page/rules.js";
import { frame, goOn } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";
import { titleField } from "../../classes/page/index.js";
import { forClass } from "./about.js";
import { deadlineFields } from "./deadline.js";

const MOST_HANDS = 50;

/** Its key may have the code of a class, and then a technique. @param {import("../../../web/page/shell.js").Showing} showing */
export async function making({ key, show, signal }) {
  const [code, wanted] = key.split("-");
  const { levels, techniques } = await get("choices", signal);
  /** @type {{code: string, title: string}[]} */
  const classes = code ? (await get("classes", signal)).classes : [];
  const [nickname, title] = [nameIfNeeded(), titleField(techniques[wanted])];
  const [deadline, rules] = [deadlineFields(false), foldedRulesFields(STANDARD)];
  const count = numberField(_("Hands"), 10, 1, MOST_HANDS);
  const [level, technique] = [choiceOf(levels), choiceOf(techniques, wanted)];
  const hands = h("textarea", { rows: 3, dir: "ltr", placeholder: "1 2 3 4, 3 3 8 8" });
  hands.addEventListener("input", () => {
    count.input.disabled = level.disabled = technique.disabled = hands.value.trim() !== "";
  });
  const create = async () => {
    await nickname.signIn();
    const kind = { level: level.value || null, technique: technique.value || null };
    const which = level.disabled ? { hands: hands.value } : { count: count.read(), ...kind };
    const terms = { title: title.input.value, class: code || undefined, rules: rules.read() };
    const body = { nonce: nonce(), ...terms, ...deadline.read(), ...which };
    const made = await post("sets", body, signal);
    await recognise();
    goOn(["report", made.code, made.lacking].filter(Boolean).join("-"));
  };
  const fields = [
    p(forClass(classes.find((own) => own.code === code)?.title ?? null), "muted"),
    nickname.label,
    title.label,
    div("fields", count.label, field(_("Level"), level)),
    field(_("Technique"), technique),
    field(_("Or paste your own hands"), hands),
    ...deadline.labels,
    rules.element,
  ];
  show(frame(_("Make a set"), div("panel new-set", form(_("Continue"), create, ...fields))));
}

/** @param {Record<string, string>} names By their values. @param {string} [chosen] */
function choiceOf(names, chosen) {
  const options = Object.entries({ "": _("Any"), ...names }).map(
    ([value, name]) => new Option(name, value, false, value === chosen),
  );
  return h("select", {}, ...options);
}
