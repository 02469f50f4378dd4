// The daily hands: what is at stake, the table, and the day's result.

import { request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { signIn } from "../../../web/page/player.js";
import { addScreen, frame, rename } from "../../../web/page/shell.js";
import { cardFan } from "../../../web/page/table/card.js";
import { placeOf, resume } from "../../../web/page/table/run.js";
import { play } from "../../../web/page/table/sitting.js";
import { _, points } from "../../../web/page/words.js";
import { resultScreen } from "./result.js";

/** @typedef {{key: string | null, count: number, stakes: string[]}} Terms Its key is that of a try that has begun. */

addScreen("daily", async (showing) => {
  const { signal } = showing;
  /** @type {Terms} */
  const terms = await request("GET", `daily?key=${encodeURIComponent(showing.key)}`, { signal });
  const { key, count } = terms;
  if (!key) await explain(terms, showing);
  await signIn();
  const run = key
    ? await resume({ kind: "daily", key }, signal)
    : await request("POST", "daily", { signal });
  rename(placeOf(run));
  await play(showing, run, {
    title: ({ number }) => _("Daily {number} of {count}", { number, count }),
    score: (now) => points(now.points),
    pausesUpTo: count,
  });
  showing.show(resultScreen(await request("GET", `daily/${run.key}`, { signal })));
});

addHomeEntry({ place: "daily", icon: "calendar", title: () => _("Daily"), order: 30 });

/** Resolves at the tap that starts the try. @param {Terms} terms @param {import("../../../web/page/shell.js").Showing} showing */
function explain({ stakes }, { show }) {
  const summary = h(
    "div",
    { class: "summary felt" },
    cardFan([2, 4]),
    h("p", {}, _("Three hands, the same for everyone today.")),
  );
  const items = [...stakes, _("Each hand waits for your tap, so you can leave between them.")];
  const list = h("ul", { class: "panel daily-stakes" }, ...items.map((text) => h("li", {}, text)));
  return new Promise((done) => {
    const start = h("button", { class: "primary", click: done }, _("Start now"));
    show(frame(_("Daily"), summary, list, h("div", { class: "actions" }, start)));
  });
}
