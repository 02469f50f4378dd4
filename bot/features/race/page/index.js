// Races: the ways into one.

import { nonce, request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { form } from "../../../web/page/parts.js";
import { isGuest, nicknameField, signIn } from "../../../web/page/player.js";
import { numberField, ownRules, rulesFields } from "../../../web/page/rules.js";
import { addScreen, frame, go } from "../../../web/page/shell.js";
import { _, latinDigits } from "../../../web/page/words.js";
import { enter } from "./entering.js";
import { Race } from "./following.js";
import { playing } from "./playing.js";
import { projector } from "./projector.js";

addScreen("race", playing);
addScreen("projector", projector);

addScreen("newrace", (showing) => {
  const { show, signal } = showing;
  const nickname = nicknameField();
  const minutes = numberField(_("Minutes"), 3, 1, 15);
  const rules = rulesFields(ownRules());
  const onlyHosts = h("input", { type: "checkbox" });
  const create = async () => {
    await signIn(isGuest ? nickname.input.value || undefined : undefined);
    const body = { nonce: nonce(), minutes: minutes.read(), rules: rules.read() };
    const { code } = await request("POST", "races", { body, signal });
    if (!onlyHosts.checked) await enter(await Race.load(code, signal), showing);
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
  const typed = h("input", {
    required: true,
    dir: "ltr",
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
  });
  const join = async () => {
    await signIn();
    const { code } = (await Race.load(codeIn(typed.value), signal)).details;
    if (isGuest && nickname.input.value) await signIn(nickname.input.value);
    go(`race-${code}`, { replace: true });
  };
  const fields = [h("label", { class: "field" }, _("Code"), typed), isGuest && nickname.label];
  show(frame(_("Join a race"), h("div", { class: "panel" }, form(_("Join"), join, ...fields))));
});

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
