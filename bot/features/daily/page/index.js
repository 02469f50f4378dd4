// The daily hands: what is at stake, the table, and the day's result.

import { get, post } from "../../../web/page/api.js";
import { p } from "../../../web/page/dom.js";
import { addToHome } from "../../../web/page/home.js";
import { felt, introduce, list, tile } from "../../../web/page/parts.js";
import { signIn } from "../../../web/page/player.js";
import { addScreen, rename } from "../../../web/page/shell.js";
import { cardFan } from "../../../web/page/table/card.js";
import { placeOf, resume } from "../../../web/page/table/run.js";
import { play } from "../../../web/page/table/sitting.js";
import { _, points } from "../../../web/page/words.js";
import { resultScreen } from "./result.js";

const about = () => _("Three hands, the same for everyone today");

addToHome("alone", () => [tile("daily", _("Daily"), about(), "calendar")]);

addScreen("daily", async (showing) => {
  const { signal } = showing;
  /** Its key is that of a try that has begun. @type {{key: string | null, count: number, stakes: string[]}} */
  const { key, count, stakes } = await get(`daily?key=${encodeURIComponent(showing.key)}`, signal);
  const begin = () => signIn().then(() => post("daily", {}, signal));
  const pausing = _("Each hand waits for your tap, so you can leave between them.");
  const terms = [felt(cardFan([2, 4]), p(about())), list([...stakes, pausing])];
  const run = key
    ? await resume({ kind: "daily", key }, signal)
    : await introduce(showing, _("Daily"), _("Start now"), begin, ...terms);
  rename(placeOf(run));
  await play(showing, run, {
    title: ({ number }) => _("Daily {number} of {count}", { number, count }),
    score: (now) => points(now.points),
    pausesUpTo: count,
  });
  showing.show(resultScreen(await get(`daily/${run.key}`, signal)));
});
