// Practice: one tap from the first screen, by the player's own rules.

import { isRefusal, request, STATUS } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { form } from "../../../web/page/parts.js";
import { chooseRules, signIn } from "../../../web/page/player.js";
import { describe, ownRules, rulesFields } from "../../../web/page/rules.js";
import { addScreen, frame, go, HOME, onward, rename } from "../../../web/page/shell.js";
import { placeOf, resume } from "../../../web/page/table/run.js";
import { play } from "../../../web/page/table/sitting.js";
import { _, number } from "../../../web/page/words.js";

addScreen("practice", async (showing) => {
  await signIn();
  await practise(showing, await open(showing.key, showing.signal));
});

addScreen("drill", async (showing) => {
  await signIn();
  const { key: technique, signal } = showing;
  await practise(showing, await request("POST", "practice", { body: { technique }, signal }));
});

addScreen("practised", async ({ key, show, signal }) => {
  await signIn();
  /** @type {{summary: string[]}} */
  const { summary } = await request("GET", `practice/${encodeURIComponent(key)}`, { signal });
  if (!summary.length) return go(HOME, { replace: true });
  const figures = h("div", { class: "summary felt" }, ...summary.map((line) => h("p", {}, line)));
  const next = [onward(`practice-${key}`, _("Continue"), "primary"), onward("sprint", _("Sprint"))];
  show(frame(_("Practice"), figures, ...next));
});

addScreen("rules", ({ show }) => {
  const fields = rulesFields(ownRules());
  const begin = () => chooseRules(fields.read()).then(() => go("practice", { replace: true }));
  show(frame(_("Rules"), h("div", { class: "panel" }, form(_("Practice"), begin, fields.element))));
});

addHomeEntry({
  place: "practice",
  icon: "cards",
  title: () => _("Practice"),
  detail: () => describe(ownRules()),
  order: 0,
});
addHomeEntry({ place: "rules", icon: "sliders", title: () => _("Rules"), order: 50 });

/**
 * @param {import("../../../web/page/shell.js").Showing} showing
 * @param {import("../../../web/page/table/run.js").Run} run
 */
function practise(showing, run) {
  rename(placeOf(run));
  const stop = () => go(`practised-${run.key}`, { replace: true });
  return play(showing, run, {
    aside: h("button", { class: "link", click: stop }, _("Stop")),
    title: ({ drill }) => drill ?? _("Practice"),
    score: ({ solved }) => `✓ ${number(solved)}`,
  });
}

/**
 * A key spells its rules, so an address from another browser begins practice by those.
 * @param {string} key @param {AbortSignal} signal
 */
async function open(key, signal) {
  const begin = (body = {}) => request("POST", "practice", { body, signal });
  if (!/^\d+(-\d+){4}$/.test(key)) return begin();
  return resume({ kind: "practice", key }, signal).catch((error) => {
    if (!isRefusal(error, STATUS.missing)) throw error;
    const [target, size, lowest, highest, whole] = key.split("-").map(Number);
    return begin({ rules: { target, size, lowest, highest, whole: Boolean(whole) } });
  });
}
