// What follows a race, for a player and for the big screen alike.

import { h } from "../../../web/page/dom.js";
import { form } from "../../../web/page/parts.js";
import { frame, go, homeButton, notice, onward } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";

export function calledOff() {
  const ways = [homeButton("primary"), onward("newrace", _("Start a race"))];
  return frame(_("Race"), notice(_("🏁 The race is called off."), ...ways));
}

/**
 * The way into the next race. All who are looking when that is made are taken there.
 * @param {import("./following.js").Race} race @param {"race" | "projector"} screen
 * @param {AbortSignal} signal
 */
export function playAgain(race, screen, signal) {
  const nextCode = () => race.details.shared.next_code;
  if (nextCode()) return onward(`${screen}-${nextCode()}`, _("Go to the next race"), "primary");
  /** @param {string | null} code */
  const goTo = (code) => code && !signal.aborted && go(`${screen}-${code}`, { replace: true });
  race.onChange(signal, () => goTo(nextCode()));
  if (race.isHost || (race.details.in_group && race.ownLine)) {
    return form(_("Play again"), async () => goTo((await race.act("again")).code));
  }
  return h("p", { class: "wait" }, _("Stay here, and you'll be in the next race if there is one."));
}
