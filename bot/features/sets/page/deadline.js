// A set's deadline, as it is asked for.

import { h } from "../../../web/page/dom.js";
import { field } from "../../../web/page/parts.js";
import { timeZone } from "../../../web/page/player.js";
import { _, timeOfDay } from "../../../web/page/words.js";

/**
 * @param {boolean} required Whether a day must be given.
 * @param {number | null} [closesAt] The present deadline, whose time of day is offered again.
 */
export function deadlineFields(required, closesAt) {
  const day = h("input", { type: "date", required });
  const time = h("input", { type: "time", value: closesAt ? timeOfDay(closesAt) : "" });
  const dayText = required ? _("Last day") : _("Last day (optional)");
  return {
    labels: [field(dayText, day), field(_("Closing time (optional)"), time)],
    read: () => ({ last_day: `${day.value} ${time.value}`, time_zone: timeZone() }),
  };
}
