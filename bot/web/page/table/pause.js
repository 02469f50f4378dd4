// Between two hands: what became of the last one, and the tap that deals the next.

import { h } from "../dom.js";
import { lessonOf } from "../parts.js";
import { _ } from "../words.js";
import { praise } from "./coach.js";

/**
 * @param {import("./run.js").Finished} finished @param {string | null} remark
 * @param {() => void} goOn
 */
export function pauseAfter(finished, remark, goOn) {
  const outcome = finished.lesson
    ? [lessonOf(finished.lesson)]
    : [
        h("p", { class: "outcome", role: "status" }, remark ?? praise(finished)),
        h("p", {}, _("The clock waits until you tap Next.")),
      ];
  const next = h("button", { class: "primary", click: goOn }, _("Next"));
  const felt = h("div", { class: "felt" }, h("div", {}, ...outcome));
  return { element: h("div", { class: "table paused" }, felt, next), next };
}
