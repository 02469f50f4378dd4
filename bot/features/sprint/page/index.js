// A sprint: the table under a clock, and then the result.

import { credential, get, post, STATUS, unless } from "../../../web/page/api.js";
import { div, every, p, part, pause } from "../../../web/page/dom.js";
import { fileButton } from "../../../web/page/files.js";
import {
  cover,
  felt,
  figures,
  form,
  introduce,
  list,
  missed,
  panel,
  tile,
  timer,
} from "../../../web/page/parts.js";
import { signIn } from "../../../web/page/player.js";
import { sharing } from "../../../web/page/sharing.js";
import { addScreen, addToHome, frame, goOn } from "../../../web/page/shell.js";
import { cardFan } from "../../../web/page/table/card.js";
import { play, resume } from "../../../web/page/table/sitting.js";
import { _, number, seconds } from "../../../web/page/words.js";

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
/** @typedef {{seconds_left: number, result: Result | null}} Sprint */

const MS_BETWEEN_LOOKS = 400;

const about = () => _("Three minutes against the clock");

addToHome("alone", () => [tile("sprint", _("Sprint"), about(), "bolt")]);

addScreen("sprint", async (showing) => {
  const { key, show, signal } = showing;
  const begun =
    key && credential() && unless(STATUS.missing, resume({ kind: "sprint", key }, signal));
  const run = (await begun) || (await explain(showing));
  const path = `sprints/${run.key}`;
  /** @returns {Promise<Sprint>} */
  const look = () => get(path, signal);
  await againstTheClock(run, look, showing);
  let { result } = await look();
  if (!result) show(frame(_("Sprint"), felt(p(_("🏁 Counting the last answers…")))));
  while (!result) ({ result } = await pause(MS_BETWEEN_LOOKS).then(look));
  show(resultScreen(result, path, signal));
});

/** @param {AbortSignal} signal */
const begin = (signal) => signIn().then(() => post("sprints", {}, signal));

/** Resolves with the run, at the tap that starts the clock. @param {Showing} showing */
async function explain(showing) {
  const { stakes } = await get("sprints", showing.signal);
  const parts = [cover(about()), list(stakes)];
  return introduce(showing, _("Sprint"), _("Start now"), () => begin(showing.signal), ...parts);
}

/** It changes with each move that can cost time. @param {Run} run */
const costsOf = ({ number, hand }) => `${number} ${hand?.hints_left}`;

/** Resolves when the time or the hands run out. @param {Run} run @param {() => Promise<Sprint>} look @param {Showing} showing */
async function againstTheClock(run, look, { show, signal }) {
  const sitting = part(signal);
  let [endsAt, paidFor] = [0, costsOf(run)];
  const setClock = async () => {
    endsAt = performance.now() + 1000 * (await look()).seconds_left;
  };
  await setClock();
  const left = () => (endsAt - performance.now()) / 1000;
  const clock = timer(left, sitting.signal);
  const timeIsUp = new Promise((done) => every(200, sitting.signal, () => left() <= 0 && done(0)));
  const playing = play({ show, signal: sitting.signal }, run, {
    title: (now) => {
      if (costsOf(now) !== paidFor) setClock().catch(() => {}); // offline, the old time stands
      paidFor = costsOf(now);
      return clock;
    },
  });
  await Promise.race([playing, timeIsUp]).finally(() => sitting.abort());
}

/** @param {Result} result @param {string} path @param {AbortSignal} signal */
function resultScreen(result, path, signal) {
  const slowest = _("Slowest hand, {time}", { time: seconds(result.slowest_seconds) });
  return frame(
    _("Sprint"),
    felt(
      figures([_("Hands solved"), number(result.solved)]),
      result.is_record && p(_("Your record!")),
      figures(...result.bests),
      sharing(result.link, result.share),
    ),
    form(_("Play again"), async () => goOn(`sprint-${(await begin(signal)).key}`)),
    result.has_picture &&
      div("actions", fileButton(_("Get the picture"), `${path}/picture`, signal)),
    result.slowest && panel(slowest, cardFan(result.slowest)),
    missed(result.misses),
  );
}
