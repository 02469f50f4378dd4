// A set's deadline, as it is shown and as it is asked for.

import { h } from "../../../web/page/dom.js";
import { field } from "../../../web/page/parts.js";
import { timeZone } from "../../../web/page/player.js";
import { _, moment } from "../../../web/page/words.js";

/** On the device's clock, as `14:00`. Midnight has none, as it only ends a day. @param {number} time */
const timeOfDay = (time) => new Date(time * 1000).toTimeString().slice(0, 5).replace("00:00", "");

/** @param {{closes_at: number | null}} set */
export function closingOf({ closes_at: closesAt }) {
  if (closesAt === null) return _("Closed");
  return _("Open until {time}", { time: moment(timeOfDay(closesAt) ? closesAt : closesAt - 1) });
}

/**
 * @param {string} label That of the day.
 * @param {number | null} [closesAt] The present deadline, whose time of day is offered again.
 */
export function deadlineFields(label, closesAt) {
  const day = h("input", { type: "date" });
  const time = h("input", { type: "time", value: closesAt ? timeOfDay(closesAt) : "" });
  return {
    day,
    labels: [field(label, day), field(_("Closing time (optional)"), time)],
    read: () => ({ last_day: `${day.value} ${time.value}`, time_zone: timeZone() }),
  };
}
