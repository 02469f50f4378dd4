// Getting into a race, under a name that nobody else there has.

import { isRefusal, STATUS } from "../../../web/page/api.js";
import { p } from "../../../web/page/dom.js";
import { felt, field, introduce } from "../../../web/page/parts.js";
import { needsNickname, nicknameField, signIn } from "../../../web/page/player.js";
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

/**
 * A guest who has a nickname keeps it, since their other work goes by it.
 * @param {Race} race @param {Showing} showing @param {string} fault
 */
function askNickname(race, showing, fault = "") {
  const isNew = needsNickname();
  const { input, label } = nicknameField();
  const question = isNew ? label : field(_("Your name in this race"), input);
  const join = async () => {
    if (isNew) await signIn(input.value);
    return race.act("join", isNew ? {} : { name: input.value });
  };
  const parts = [felt(p(terms(race))), p(fault, "warning"), question];
  const joining = introduce(showing, _("Join a race"), _("Join"), join, ...parts);
  input.focus();
  return joining;
}
