// A sprint: the table under a clock, and then the result.

import { isRefusal, request, STATUS } from "../../../web/page/api.js";
import { every, h, part, pause } from "../../../web/page/dom.js";
import { fileButton } from "../../../web/page/files.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { figures, lessonOf, panel } from "../../../web/page/parts.js";
import { signIn } from "../../../web/page/player.js";
import { sharing } from "../../../web/page/sharing.js";
import { addScreen, frame, notice, onward, rename } from "../../../web/page/shell.js";
import { cardFan } from "../../../web/page/table/card.js";
import { placeOf, resume } from "../../../web/page/table/run.js";
import { play } from "../../../web/page/table/sitting.js";
import { _, clock, number, seconds } from "../../../web/page/words.js";

/** @import { Showing } from "../../../web/page/shell.js" */
/** @import { Run } from "../../../web/page/table/run.js" */
/**
 * @typedef {object} Result
 * @property {number} solved
 * @property {boolean} is_record
 * @property {[string, string][]} bests
 * @property {number[] | null} slowest
 * @property {number} slowest_seconds
 * @property {import("../../../web/page/parts.js").Lesson[]} misses
 * @property {boolean} has_picture
 * @property {string} share
 * @property {string} link
 */
/** @typedef {{seconds_left: number, cost: number, result: Result | null}} Sprint */

const MS_BETWEEN_LOOKS = 400;

addScreen("sprint", async (showing) => {
  const { key, show, signal } = showing;
  await signIn();
  const begin = () => request("POST", "sprints", { signal });
  /** @type {Run} */
  const run = !key
    ? await begin()
    : await resume({ kind: "sprint", key }, signal).catch((error) => {
        if (!isRefusal(error, STATUS.missing)) throw error;
        return begin();
      });
  rename(placeOf(run));
  const path = `sprints/${run.key}`;
  /** @returns {Promise<Sprint>} */
  const look = () => request("GET", path, { signal });
  await againstTheClock(run, look, showing);
  let { result } = await look();
  if (!result) show(frame(_("Sprint"), notice(_("🏁 Counting the last answers…"))));
  while (!result) ({ result } = await pause(MS_BETWEEN_LOOKS).then(look));
  show(resultScreen(result, path, signal));
});

addHomeEntry({ place: "sprint", icon: "bolt", title: () => _("Sprint"), order: 32 });

/** It changes with each move that can cost time. @param {Run} run */
const costsOf = ({ number, hand }) => `${number} ${hand?.hints_left}`;

/** Resolves when the time or the hands run out. @param {Run} run @param {() => Promise<Sprint>} look @param {Showing} showing */
async function againstTheClock(run, look, { show, signal }) {
  const [sitting, timer] = [part(signal), h("span", { class: "timer", role: "timer", dir: "ltr" })];
  let endsAt = 0;
  let paidFor = costsOf(run);
  const setClock = async () => {
    const sprint = await look();
    endsAt = performance.now() + 1000 * sprint.seconds_left;
    return sprint;
  };
  const { cost } = await setClock();
  const timeIsUp = new Promise((done) =>
    every(200, sitting.signal, () => {
      const left = (endsAt - performance.now()) / 1000;
      timer.textContent = clock(Math.max(0, left));
      if (left <= 0) done(undefined);
    }),
  );
  const playing = play({ show, signal: sitting.signal }, run, {
    title: (now) => {
      if (costsOf(now) !== paidFor) setClock().catch(() => {}); // offline, the old time stands
      paidFor = costsOf(now);
      return timer;
    },
    score: ({ solved }) => `✓ ${number(solved)}`,
    aside: h("p", { class: "who" }, _("A pass or a hint costs {count} s.", { count: cost })),
  });
  await Promise.race([playing, timeIsUp]).finally(() => sitting.abort());
}

/** @param {Result} result @param {string} path @param {AbortSignal} signal */
function resultScreen(result, path, signal) {
  const slowest = _("Slowest hand, {time}", { time: seconds(result.slowest_seconds) });
  return frame(
    _("Sprint"),
    h(
      "div",
      { class: "summary felt" },
      figures([_("Hands solved"), number(result.solved)]),
      result.is_record && h("p", {}, _("Your record!")),
      figures(...result.bests),
      sharing(result.link, result.share),
    ),
    onward("sprint", _("Play again"), "primary"),
    result.has_picture &&
      h("div", { class: "actions" }, fileButton(_("Get the picture"), `${path}/picture`, signal)),
    result.slowest && panel(slowest, cardFan(result.slowest)),
    result.misses.length > 0 && panel(_("Missed"), ...result.misses.map(lessonOf)),
  );
}
