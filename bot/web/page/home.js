// The first screen, to which features add their entries.

import { credential, request } from "./api.js";
import { h, icon } from "./dom.js";
import { learn } from "./player.js";
import { ownRules } from "./rules.js";
import { addScreen, go, HOME } from "./shell.js";
import { cardFan } from "./table/card.js";
import { _ } from "./words.js";

/**
 * @typedef {object} Entry
 * @property {string} place
 * @property {import("./dom.js").Icon} icon
 * @property {() => string} title A function, as the words come after the modules.
 * @property {() => string | null} [detail]
 * @property {number} order The lowest comes first, and is the largest.
 */
/** What the player is in the middle of. @typedef {{place: string, title: string, detail: string}} UnderWay */

/** @type {Entry[]} */
const entries = [];

/** @param {Entry} entry */
export function addHomeEntry(entry) {
  entries.push(entry);
  entries.sort((a, b) => a.order - b.order);
}

addScreen(HOME, async ({ show, signal }) => {
  const home = credential() && (await request("GET", "home", { signal }));
  if (home) learn(home.me);
  /** @type {UnderWay[]} */
  const underWay = home ? home.under_way : [];
  const hero = h(
    "header",
    { class: "hero felt" },
    !underWay.length && cardFan([1, 5, 10, 12]),
    h("h1", { tabindex: -1 }, _("Make {target}", { target: ownRules().target })),
    h("p", {}, _("Use every card once, with + − × ÷.")),
  );
  const goingOn = underWay.map(({ place, title, detail }) =>
    tile("under-way", place, "play", title, detail),
  );
  const ways = entries.map(({ place, icon: name, title, detail }, index) =>
    tile(index === 0 ? "primary" : "", place, name, title(), detail?.()),
  );
  show(h("div", { class: "frame home" }, hero, ...goingOn, h("nav", {}, ...ways)));
});

/**
 * @param {string} kind @param {string} place @param {import("./dom.js").Icon} name
 * @param {string} title @param {string | null} [detail]
 */
function tile(kind, place, name, title, detail) {
  const text = h("span", {}, h("b", {}, h("bdi", {}, title)), detail && h("small", {}, detail));
  return h("button", { class: `tile ${kind}`, click: () => go(place) }, icon(name), text);
}
