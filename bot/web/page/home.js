// The first screen, to which features add their entries, and a guest's own screen.

import { h, icon } from "./dom.js";
import { form } from "./parts.js";
import { erase, isGuest, me, nicknameField, signIn } from "./player.js";
import { currentRules } from "./rules.js";
import { addScreen, frame, go, goBack, HOME } from "./shell.js";
import { cardFan } from "./table/card.js";
import { _ } from "./words.js";

/**
 * @typedef {object} Entry
 * @property {string} place
 * @property {import("./dom.js").Icon} icon
 * @property {() => string} title A function, as the words come after the modules.
 * @property {() => string} [detail]
 * @property {number} order The lowest comes first, and is the largest.
 */

/** @type {Entry[]} */
const entries = [];

/** @param {Entry} entry */
export function addHomeEntry(entry) {
  entries.push(entry);
  entries.sort((a, b) => a.order - b.order);
}

addScreen(HOME, ({ show }) => {
  const hero = h(
    "header",
    { class: "hero felt" },
    cardFan([1, 5, 10, 12]),
    h("h1", { tabindex: -1 }, _("Make {target}", { target: currentRules().target })),
    h("p", {}, _("Tap a card, a sign and another card.")),
  );
  show(h("div", { class: "frame home" }, hero, h("nav", {}, ...entries.map(tile))));
});

if (isGuest) {
  addHomeEntry({
    place: "guest",
    icon: "people",
    title: () => me?.name ?? _("Nickname"),
    order: 99,
  });
}

addScreen("guest", ({ show }) => {
  const { input, label } = nicknameField();
  input.required = true;
  const naming = form(_("Save"), () => signIn(input.value).then(goBack), label);
  const warning = _("Erase your nickname and all your results? This can't be undone.");
  const erasing = h(
    "details",
    { class: "panel danger" },
    h("summary", {}, _("Erase my data")),
    form(_("Yes, erase it all"), () => erase().then(goBack), h("p", {}, warning)),
  );
  show(frame(_("Guest"), h("div", { class: "panel" }, naming), me && erasing));
});

/** @param {Entry} entry @param {number} index */
function tile({ place, icon: name, title, detail }, index) {
  const text = h("span", {}, h("b", {}, h("bdi", {}, title())), detail && h("small", {}, detail()));
  const kind = index === 0 ? "tile primary" : "tile";
  return h("button", { class: kind, click: () => go(place) }, icon(name), text);
}
