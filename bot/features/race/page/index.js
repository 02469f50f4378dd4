// Races: the ways into one.

import { nonce, request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { form } from "../../../web/page/parts.js";
import { nameIfNeeded, signIn } from "../../../web/page/player.js";
import { numberField, ownRules, rulesFields } from "../../../web/page/rules.js";
import { addScreen, frame, go } from "../../../web/page/shell.js";
import { withWho } from "../../../web/page/who.js";
import { _, latinDigits } from "../../../web/page/words.js";
import { enter } from "./entering.js";
import { Race } from "./following.js";
import { playing } from "./playing.js";
import { projector } from "./projector.js";

addScreen("race", playing);
addScreen("projector", projector);

addScreen("newrace", withWho(newRace));
addScreen("join", withWho(joinByCode));

/** Its key may be the code of a class. @param {import("../../../web/page/shell.js").Showing} showing */
function newRace(showing) {
  const { key, show, signal } = showing;
  const nickname = nameIfNeeded();
  nickname.input.required = false;
  const minutes = numberField(_("Minutes"), 3, 1, 15);
  const rules = rulesFields(ownRules());
  const onlyHosts = h("input", { type: "checkbox", checked: key !== "" });
  const create = async () => {
    await signIn(nickname.read());
    const body = {
      nonce: nonce(),
      minutes: minutes.read(),
      rules: rules.read(),
      class: key || undefined,
    };
    const { code } = await request("POST", "races", { body, signal });
    if (!onlyHosts.checked) await enter(await Race.load(code, signal), showing);
    go(`${onlyHosts.checked ? "projector" : "race"}-${code}`, { replace: true });
  };
  const fields = [
    h("div", { class: "fields" }, nickname.label, minutes.label),
    rules.element,
    h("label", { class: "switch" }, onlyHosts, _("Host it on a big screen, without playing")),
  ];
  show(
    frame(_("Start a race"), h("div", { class: "panel" }, form(_("Continue"), create, ...fields))),
  );
}

/** @param {import("../../../web/page/shell.js").Showing} showing */
function joinByCode({ show, signal }) {
  const nickname = nameIfNeeded();
  nickname.input.required = false;
  const typed = h("input", {
    required: true,
    dir: "ltr",
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
  });
  const join = async () => {
    const { code } = (await Race.load(codeIn(typed.value), signal)).details;
    if (nickname.read()) await signIn(nickname.read());
    go(`race-${code}`, { replace: true });
  };
  const fields = [h("label", { class: "field" }, _("Code"), typed), nickname.label];
  show(frame(_("Join a race"), h("div", { class: "panel" }, form(_("Join"), join, ...fields))));
}

addHomeEntry({ place: "newrace", icon: "flag", title: () => _("Start a race"), order: 10 });
addHomeEntry({ place: "join", icon: "enter", title: () => _("Join a race"), order: 20 });

/** From a code as people type it, or a whole link. @param {string} text */
function codeIn(text) {
  const code = latinDigits(text)
    .normalize("NFKC")
    .replace(/.*(race|projector)-/, "")
    .replace(/[#&].*/, "");
  return code.replace(/[^a-z0-9]/gi, "");
}
