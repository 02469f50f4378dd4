// Races: the ways into one.

import { request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { form } from "../../../web/page/parts.js";
import { isGuest, nicknameField, signIn } from "../../../web/page/player.js";
import { numberField, rulesFields } from "../../../web/page/rules.js";
import { addScreen, frame, go } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";
import { race } from "./playing.js";
import { projector } from "./projector.js";

addScreen("race", race);
addScreen("projector", projector);

addScreen("newrace", ({ show, signal }) => {
  const nickname = nicknameField();
  const minutes = numberField(_("Minutes"), 3, 1, 15);
  const rules = rulesFields();
  const onlyHosts = h("input", { type: "checkbox" });
  const create = async () => {
    await signIn(isGuest ? nickname.input.value || undefined : undefined);
    const body = { minutes: minutes.input.valueAsNumber, rules: rules.read() };
    const { code } = await request("POST", "races", { body, signal });
    go(`${onlyHosts.checked ? "projector" : "race"}-${code}`, { replace: true });
  };
  const fields = [
    h("div", { class: "fields" }, isGuest && nickname.label, minutes.label),
    rules.element,
    h("label", { class: "switch" }, onlyHosts, _("Host it on a big screen, without playing")),
  ];
  show(
    frame(_("Start a race"), h("div", { class: "panel" }, form(_("Continue"), create, ...fields))),
  );
});

addScreen("join", ({ show, signal }) => {
  const nickname = nicknameField();
  nickname.input.required = true;
  const typed = h("input", {
    required: true,
    dir: "ltr",
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
  });
  const join = async () => {
    await signIn(isGuest ? nickname.input.value : undefined);
    const { code } = await request("GET", `races/${codeIn(typed.value)}`, { signal });
    go(`race-${code}`, { replace: true });
  };
  const fields = [h("label", { class: "field" }, _("Code"), typed), isGuest && nickname.label];
  show(frame(_("Join a race"), h("div", { class: "panel" }, form(_("Join"), join, ...fields))));
});

addHomeEntry({ place: "newrace", icon: "flag", title: () => _("Start a race"), order: 10 });
addHomeEntry({ place: "join", icon: "enter", title: () => _("Join a race"), order: 20 });

/** From a code as people type it, or a whole link. @param {string} text */
function codeIn(text) {
  const code = text
    .normalize("NFKC")
    .replace(/.*(race|projector)-/, "")
    .replace(/[#&].*/, "");
  return code.replace(/[^a-z0-9]/gi, "") || "-";
}
