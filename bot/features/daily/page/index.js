// The daily hands: what is at stake, the table, and the day's result.

import { get, post } from "../../../web/page/api.js";
import { cover, introduce, list, tile } from "../../../web/page/parts.js";
import { signIn } from "../../../web/page/player.js";
import { addScreen, addToHome } from "../../../web/page/shell.js";
import { play, resume } from "../../../web/page/table/sitting.js";
import { _ } from "../../../web/page/words.js";
import { resultScreen } from "./result.js";

const about = () => _("Three hands, the same for everyone today");

addToHome("alone", () => [tile("daily", _("Daily"), about(), "calendar")]);

addScreen("daily", async (showing) => {
  const { signal } = showing;
  /** Its key is that of a try that has begun. @type {{key: string | null, count: number, stakes: string[]}} */
  const { key, count, stakes } = await get(`daily?key=${showing.key}`, signal);
  const begin = () => signIn().then(() => post("daily", {}, signal));
  const terms = [cover(about()), list(stakes)];
  const run = key
    ? await resume({ kind: "daily", key }, signal)
    : await introduce(showing, _("Daily"), _("Start now"), begin, ...terms);
  await play(showing, run, {
    title: ({ number }) => _("Daily {number} of {count}", { number, count }),
    paysPoints: true,
    pausesUpTo: count,
  });
  showing.show(resultScreen(await get(`daily/${run.key}`, signal)));
});
