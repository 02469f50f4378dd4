// Sets: their screens, and the owner's list of them.

import { credential, request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { isGuest } from "../../../web/page/player.js";
import { addScreen, frame, go, notice } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";
import { closingOf, pupils, sizeOf, titleOf } from "./about.js";
import { doing } from "./doing.js";
import { making } from "./making.js";
import { followPrivateLink, privateLink } from "./owner.js";
import { report } from "./report.js";

addScreen("set", doing);
addScreen("newset", making);
addScreen("report", report);

addScreen("sets", async (showing) => {
  const { show, signal } = showing;
  await followPrivateLink(showing);
  const { sets } = credential() ? await request("GET", "sets", { signal }) : { sets: [] };
  const make = h("button", { class: "primary", click: () => go("newset") }, _("Make a set"));
  if (!sets.length) {
    const purpose = _("Share hands with a class or a friend, and see who did what.");
    return show(frame(_("Your sets"), notice(purpose, make)));
  }
  show(frame(_("Your sets"), make, ...sets.map(tile), isGuest && privateLink(signal)));
});

addHomeEntry({ place: "sets", icon: "cards", title: () => _("Your sets"), order: 35 });

/** @param {import("./about.js").About & {pupils: number}} set */
function tile(set) {
  const detail = [sizeOf(set), pupils(set.pupils), closingOf(set)].join(" · ");
  const text = h("span", {}, h("b", {}, h("bdi", {}, titleOf(set))), h("small", {}, detail));
  return h("button", { class: "tile set", click: () => go(`report-${set.code}`) }, text);
}
