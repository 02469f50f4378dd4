// Getting into a race, under a name that nobody else there has.

import { isRefusal, STATUS } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { form } from "../../../web/page/parts.js";
import { needsNickname, nicknameField, signIn } from "../../../web/page/player.js";
import { frame } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";
import { terms } from "./parts.js";

/** @import { Race } from "./following.js" */
/** @import { Showing } from "../../../web/page/shell.js" */

/** Resolves once the player has joined. @param {Race} race @param {Showing} showing */
export async function enter(race, showing) {
  if (needsNickname()) return askNickname(race, showing);
  return race.act("join").catch((error) => {
    if (!isRefusal(error, STATUS.taken)) throw error;
    return askNickname(race, showing, error.message);
  });
}

/** @param {Race} race @param {Showing} showing @param {string} fault */
function askNickname(race, { show }, fault = "") {
  const { input, label } = nicknameField();
  input.required = true;
  return new Promise((done) => {
    const join = async () => {
      await signIn(input.value);
      done(await race.act("join"));
    };
    const naming = form(_("Join"), join, h("p", { class: "muted" }, terms(race)), label);
    naming.querySelector(".fault")?.append(fault);
    show(frame(_("Join a race"), h("div", { class: "panel" }, naming)));
    input.focus();
  });
}
