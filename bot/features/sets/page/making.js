// The form that makes a set.

import { nonce, request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { field, form } from "../../../web/page/parts.js";
import { nameIfNeeded, recognise, signIn } from "../../../web/page/player.js";
import { foldedRulesFields, numberField, STANDARD } from "../../../web/page/rules.js";
import { frame, go } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";
import { deadlineFields } from "./deadline.js";

const MOST_HANDS = 50;
const LONGEST_TITLE = 60;

/** @param {import("../../../web/page/shell.js").Showing} showing */
export function making({ key, show, signal }) {
  const nickname = nameIfNeeded();
  const title = h("input", { maxlength: LONGEST_TITLE, dir: "auto" });
  const deadline = deadlineFields(_("Last day (optional)"));
  const count = numberField(_("Hands"), 10, 1, MOST_HANDS);
  const level = levelChoice();
  const rules = foldedRulesFields(STANDARD);
  const hands = h("textarea", { rows: 3, dir: "ltr", placeholder: "1 2 3 4, 3 3 8 8" });
  hands.addEventListener("input", () => {
    count.input.disabled = level.disabled = hands.value.trim() !== "";
  });
  const create = async () => {
    await signIn(nickname.read());
    const body = {
      nonce: nonce(),
      title: title.value,
      ...deadline.read(),
      class: key || undefined,
      rules: rules.read(),
      ...(level.disabled
        ? { hands: hands.value }
        : { count: count.read(), level: level.value || null }),
    };
    const { code, lacking } = await request("POST", "sets", { body, signal });
    await recognise();
    go(["report", code, lacking].filter(Boolean).join("-"), { replace: true });
  };
  const fields = [
    nickname.label,
    field(_("Title (optional)"), title),
    h("div", { class: "fields" }, count.label, field(_("Level"), level)),
    field(_("Or paste your own hands"), hands),
    ...deadline.labels,
    rules.element,
  ];
  const panel = h("div", { class: "panel new-set" }, form(_("Continue"), create, ...fields));
  show(frame(_("Make a set"), panel));
}

function levelChoice() {
  const names = {
    "": _("Any"),
    easy: _("Easy"),
    medium: _("Medium"),
    hard: _("Hard"),
    expert: _("Expert"),
  };
  const options = Object.entries(names).map(([value, name]) => h("option", { value }, name));
  return h("select", {}, ...options);
}
