// The screens of sets, and an owner's list of their sets and classes.

import { credential, request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { isGuest, me } from "../../../web/page/player.js";
import { invitation } from "../../../web/page/sharing.js";
import { addScreen, bar, frame, go, notice } from "../../../web/page/shell.js";
import { withWho } from "../../../web/page/who.js";
import { _ } from "../../../web/page/words.js";
import { classTitle } from "../../classes/page/index.js";
import { isPupil } from "../../classes/page/signin.js";
import { pupils, sizeOf, termsOf, titleOf } from "./about.js";
import { classPage } from "./classwork.js";
import { closingOf } from "./deadline.js";
import { doing } from "./doing.js";
import { making } from "./making.js";
import { forOwners, report } from "./report.js";

addScreen("set", withWho(doing));
addScreen("newset", withWho(making));
addScreen("report", withWho(forOwners(report)));
addScreen("class", forOwners(classPage));

addScreen("sets", async ({ show, signal }) => {
  /** @param {string} name @returns {Promise<any[]>} */
  const own = async (name) => (credential() ? (await request("GET", name, { signal }))[name] : []);
  const [sets, classes] = await Promise.all([own("sets"), own("classes")]);
  const makeSet = h("button", { class: "primary", click: () => go("newset") }, _("Make a set"));
  const canEnrol = document.body.dataset.guests === "true" && !isPupil(me);
  const makeClass = canEnrol && h("button", { click: () => go("newclass") }, _("Make a class"));
  if (!(sets.length || classes.length)) {
    const purpose = _("Share hands with a class or a friend, and see who did what.");
    return show(frame(_("Your sets"), notice(purpose, makeSet, makeClass)));
  }
  const tiles = [
    ...classes.map((each) => tile(`class-${each.code}`, classTitle(each), _("A class"))),
    ...sets.map((set) =>
      tile(
        `report-${set.code}`,
        titleOf(set),
        [sizeOf(set), pupils(set.pupils), closingOf(set)].join(" · "),
      ),
    ),
  ];
  const link = h("button", { click: () => go("devices") }, _("Your link for another device"));
  show(
    frame(
      _("Your sets"),
      h("div", { class: "actions" }, makeSet, makeClass),
      ...tiles,
      isGuest && link,
    ),
  );
});

// For the projector: the way in, and no results.
addScreen("invite", async ({ key, show, signal }) => {
  const set = await request("GET", `sets/${encodeURIComponent(key)}`, { signal });
  const way = await invitation(`set-${set.code}`, signal);
  const terms = [termsOf(set), closingOf(set)].map((text) => h("p", {}, text));
  const felt = h("div", { class: "summary felt" }, h("h2", {}, _("Scan to join")), way, ...terms);
  show(h("div", { class: "frame set-invite" }, bar(titleOf(set)), felt));
});

addHomeEntry({ place: "sets", icon: "cards", title: () => _("Your sets"), order: 35 });

/** @param {string} place @param {string} title @param {string} detail */
function tile(place, title, detail) {
  const text = h("span", {}, h("b", {}, h("bdi", {}, title)), h("small", {}, detail));
  return h("button", { class: "tile set", click: () => go(place) }, text);
}
