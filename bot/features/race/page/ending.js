// What follows a race, for a player and for the big screen alike.

import { askFor } from "../../../web/page/dialog.js";
import { button, div, p } from "../../../web/page/dom.js";
import { form } from "../../../web/page/parts.js";
import { goOn, notice, onward } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";
import { termsFields } from "./parts.js";

export const calledOff = () => notice(_("Race"), _("🏁 The race is called off."));

/**
 * The way into the next race. All who are looking when that is made are taken there.
 * @param {import("./following.js").Race} race @param {"race" | "projector"} screen
 */
export function playAgain(race, screen) {
  const nextCode = () => race.details.shared.next_code;
  if (nextCode()) return onward(`${screen}-${nextCode()}`, _("Go to the next race"), "primary");
  /** @param {string | null} code */
  const goTo = (code) => code && !race.shown.aborted && goOn(`${screen}-${code}`);
  race.onChange(() => goTo(nextCode()));
  if (!(race.isHost || (race.details.in_group && race.ownLine))) {
    return p(_("Stay here, and you'll be in the next race if there is one."), "wait");
  }
  const again = async (changes = {}) => goTo((await race.act("again", changes)).code);
  const [{ fields, read }, title] = [termsFields(race.details), _("Change the minutes or rules")];
  const change = () => askFor(title, _("Play again"), () => again(read()), ...fields);
  const same = form(_("Play again"), () => again());
  return div("again", same, race.isHost && button(title, change));
}
