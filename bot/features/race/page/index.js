// Races: the ways into one.

import { nonce, post } from "../../../web/page/api.js";
import { div } from "../../../web/page/dom.js";
import { codeField, form, introduce, tile } from "../../../web/page/parts.js";
import { signIn } from "../../../web/page/player.js";
import { ownRules } from "../../../web/page/rules.js";
import { addScreen, addToHome, frame, goOn } from "../../../web/page/shell.js";
import { withWho } from "../../../web/page/who.js";
import { _, latinDigits } from "../../../web/page/words.js";
import { enter } from "./entering.js";
import { Race } from "./following.js";
import { termsFields } from "./parts.js";
import { playing } from "./playing.js";
import { projector } from "./projector.js";

/** @import { Showing } from "../../../web/page/shell.js" */

addToHome("together", () => [
  tile("newrace", _("Start a race"), _("Everyone plays at the same time"), "flag"),
  tile("join", _("Join a race"), _("With a code from its host"), "enter"),
]);
addScreen("race", playing);
addScreen("projector", projector);
addScreen("newrace", withWho(newRace));
addScreen("join", withWho(joinByCode));

/** Its key may be the code of a class. @param {Showing} showing */
function newRace(showing) {
  const { key, show, signal } = showing;
  const { fields, read } = termsFields({ minutes: 3, rules: ownRules() });
  const play = tile(null, _("Play in it"), _("Race the others on this device"), "flag");
  const watch = tile(null, _("Run a big screen"), _("Show a room the code and scores"), "screen");
  /** @param {Element | null} choice */
  const create = async (choice) => {
    await signIn();
    const body = { nonce: nonce(), class: key || undefined, ...read() };
    const { code } = await post("races", body, signal);
    if (choice === play) await enter(await Race.load(code, signal), showing);
    goOn(`${choice === play ? "race" : "projector"}-${code}`);
  };
  show(frame(_("Start a race"), div("new-race", form(null, create, play, watch, ...fields))));
}

/** @param {Showing} showing */
async function joinByCode(showing) {
  const { input, label } = codeField(_("Code"));
  const find = () => Race.load(codeIn(input.value), showing.signal);
  const race = await introduce(showing, _("Join a race"), _("Join"), find, label);
  goOn(`race-${race.details.code}`);
}

/** From a code as people type it, or a whole link. @param {string} text */
function codeIn(text) {
  const plain = latinDigits(text).normalize("NFKC");
  return plain.replace(/.*(race|projector)-|[#&].*|[^a-z0-9]/gi, "");
}
