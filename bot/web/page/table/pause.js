// Between two hands: what became of the last one, and the tap that deals the next.

import { button, div, h, p } from "../dom.js";
import { lessonOf } from "../parts.js";
import { _ } from "../words.js";
import { praise } from "./coach.js";

/**
 * @param {import("./run.js").Finished} finished @param {string | null} remark
 * @param {() => void} goOn
 */
export function pauseAfter(finished, remark, goOn) {
  const verdict = remark ?? (finished.solved ? praise(finished) : _("⏭ You passed."));
  const outcome = finished.lesson
    ? [lessonOf(finished.lesson)]
    : [
        h("p", { class: "outcome", role: "status" }, verdict),
        p(_("The clock waits until you tap Next.")),
      ];
  const next = button(_("Next"), goOn, "primary");
  return { element: div("table paused", div("felt", div("", ...outcome)), next), next };
}
