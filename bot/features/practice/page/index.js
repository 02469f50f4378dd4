// Practice: one tap from the first screen, by the rules last chosen.

import { request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { form } from "../../../web/page/parts.js";
import { signIn } from "../../../web/page/player.js";
import { chosenRules, currentRules, describe, rulesFields } from "../../../web/page/rules.js";
import { addScreen, frame, go } from "../../../web/page/shell.js";
import { play, send } from "../../../web/page/table/run.js";
import { _, number } from "../../../web/page/words.js";

/** @param {import("../../../web/page/rules.js").Rules | null} rules @param {AbortSignal} signal */
async function open(rules, signal) {
  await signIn();
  return request("POST", "practice", { body: { rules }, signal });
}

addScreen("practice", async (showing) => {
  const { key, signal } = showing;
  const run = key
    ? await send({ kind: "practice", key }, { move: "next" }, signal)
    : await open(chosenRules.value, signal);
  await play(showing, run, {
    title: () => _("Practice"),
    score: ({ solved }) => `✓ ${number(solved)}`,
  });
});

addScreen("rules", ({ show, signal }) => {
  const fields = rulesFields();
  const practise = async () => {
    const rules = fields.read();
    const { key } = await open(rules, signal);
    chosenRules.value = rules;
    go(`practice-${key}`, { replace: true });
  };
  show(
    frame(_("Rules"), h("div", { class: "panel" }, form(_("Practice"), practise, fields.element))),
  );
});

addHomeEntry({
  place: "practice",
  icon: "cards",
  title: () => _("Practice"),
  detail: () => describe(currentRules()),
  order: 0,
});
addHomeEntry({ place: "rules", icon: "sliders", title: () => _("Rules"), order: 50 });
