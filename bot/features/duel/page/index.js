// A duel: the link for a friend, the five hands, and the result.

import { get, nonce, post, watch } from "../../../web/page/api.js";
import { div, fill, h, p, part } from "../../../web/page/dom.js";
import { cover, felt, form, introduce, missed, tile } from "../../../web/page/parts.js";
import { nameIfNeeded } from "../../../web/page/player.js";
import { describe, ownRules } from "../../../web/page/rules.js";
import { invitation } from "../../../web/page/sharing.js";
import { addScreen, addToHome, frame, goOn, onward, render } from "../../../web/page/shell.js";
import { play, resume } from "../../../web/page/table/sitting.js";
import { withWho } from "../../../web/page/who.js";
import { _ } from "../../../web/page/words.js";

/** @import { Showing } from "../../../web/page/shell.js" */
/**
 * @typedef {object} Duel
 * @property {string} code
 * @property {string[]} lines The first is its headline.
 * @property {string | null} rematch_offer
 * @property {number} count
 * @property {string | null} obstacle
 * @property {boolean} is_over
 * @property {boolean} has_free_seat
 * @property {boolean} is_seated
 * @property {boolean} has_begun
 * @property {boolean} has_finished
 * @property {import("../../../web/page/parts.js").Lesson[]} misses
 */

addToHome("together", () => [
  tile("newduel", _("Duel"), _("Five hands against a friend"), "swords"),
]);
addScreen("newduel", withWho(newDuel));
addScreen("duel", withWho(duelScreen));

/** @param {object} body @param {AbortSignal} signal */
const open = async (body, signal) => goOn(`duel-${(await post("duels", body, signal)).code}`);

/** @param {Showing} showing */
function newDuel(showing) {
  const nickname = nameIfNeeded();
  const create = () => nickname.signIn().then(() => open({ nonce: nonce() }, showing.signal));
  const about = _("The same five hands for two players. Play when you like.");
  const summary = cover(about, describe(ownRules()));
  return introduce(showing, _("Duel"), _("Challenge a friend"), create, summary, nickname.label);
}

/** @param {Duel} duel */
const needsFriend = (duel) => duel.is_seated && duel.has_free_seat && !duel.is_over;

/** When this changes, so do the screen's buttons. @param {Duel} duel */
const stageOf = (duel) => `${[duel.obstacle, duel.is_over, duel.has_finished, needsFriend(duel)]}`;

/** @param {Showing} showing */
async function duelScreen(showing) {
  const { key, show, signal } = showing;
  const path = `duels/${key}`;
  /** @type {Duel} */
  const duel = await get(path, signal);
  const { code, count, obstacle } = duel;
  const following = part(signal);
  const way = needsFriend(duel) && (await invitation(`duel-${code}`, signal));
  const summary = felt(standing(duel, following.signal), way);
  if (obstacle || duel.is_over || duel.has_finished) {
    const rematch = duel.is_over && form(_("Rematch"), () => open({ rematch: code }, signal));
    const next = obstacle ? onward("newduel", _("Challenge a friend"), "primary") : rematch;
    const meanwhile = onward("practice", _("Practice"));
    return show(frame(_("Duel"), summary, p(obstacle), next || meanwhile, missed(duel.misses)));
  }
  const nickname = nameIfNeeded();
  const sitDown = () => nickname.signIn().then(() => post(path, {}, signal));
  const stakes = p(_("Speed counts: the quicker you solve a hand, the more it pays."));
  const run = duel.has_begun
    ? await resume({ kind: "duel", key: code }, signal)
    : await introduce(showing, _("Duel"), _("Play"), sitDown, summary, stakes, nickname.label);
  following.abort();
  await play(showing, run, {
    title: ({ number }) => _("Duel {number} of {count}", { number, count }),
    paysPoints: true,
    pausesUpTo: count,
  });
  render();
}

/** How the duel stands, kept up with the other player. @param {Duel} duel @param {AbortSignal} signal */
function standing(duel, signal) {
  const element = div("duel");
  /** @param {Duel} now */
  const draw = ({ lines: [headline, ...rest], rematch_offer: offer }) =>
    fill(element, h("h2", {}, headline), p(rest.join("\n").trim(), "paper"), p(offer, "warning"));
  const look = async () => {
    const now = await get(`duels/${duel.code}`, signal);
    return stageOf(now) === stageOf(duel) ? draw(now) : render();
  };
  const ignore = () => {}; // the screen's buttons work without it
  watch("duel", duel.code, signal, () => look().catch(ignore), { isQuiet: true }).catch(ignore);
  return draw(duel);
}
