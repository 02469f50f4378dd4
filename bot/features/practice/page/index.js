// Practice: one tap from the first screen, by the player's own rules.

import { credential, get, post, STATUS, unless } from "../../../web/page/api.js";
import { p } from "../../../web/page/dom.js";
import { felt, tile } from "../../../web/page/parts.js";
import { signIn } from "../../../web/page/player.js";
import { describe, ownRules, STANDARD } from "../../../web/page/rules.js";
import { addScreen, addToHome, frame, goOn, HOME, onward } from "../../../web/page/shell.js";
import { play, resume } from "../../../web/page/table/sitting.js";
import { _ } from "../../../web/page/words.js";

addToHome("first", () => {
  const [own, standard] = [ownRules(), STANDARD].map(describe);
  const about = own === standard ? _("Start here: hands that suit you, with no clock") : own;
  return [tile("practice", _("Practice"), about, "cards")];
});

addScreen("practice", (showing) => practise(showing, open));
addScreen("drill", (showing) =>
  practise(showing, (technique, signal) => post("practice", { technique }, signal)),
);

addScreen("practised", async ({ key, show, signal }) => {
  /** @type {{summary?: string[]}} */
  const { summary } = credential() ? await get(`practice/${key}`, signal) : {};
  if (!summary?.length) return goOn(HOME);
  const next = onward(`practice-${key}`, _("Continue"), "primary");
  show(frame(_("Practice"), felt(...summary.map((line) => p(line))), next));
});

/** @param {import("../../../web/page/shell.js").Showing} showing @param {typeof open} begin */
async function practise(showing, begin) {
  await signIn();
  const run = await begin(showing.key, showing.signal);
  return play(showing, run, {
    tool: onward(`practised-${run.key}`, _("Stop"), "stop"),
    title: ({ drill }) => drill ?? _("Practice"),
  });
}

/**
 * A key spells its rules, so an address from another browser begins practice by those.
 * @param {string} key @param {AbortSignal} signal
 */
async function open(key, signal) {
  if (!/^\d+(-\d+){4}$/.test(key)) return post("practice", {}, signal);
  const [target, size, lowest, highest, whole] = key.split("-").map(Number);
  const rules = { target, size, lowest, highest, whole: Boolean(whole) };
  const run = await unless(STATUS.missing, resume({ kind: "practice", key }, signal));
  return run ?? post("practice", { rules }, signal);
}
