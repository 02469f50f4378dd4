// The screens of sets, and an owner's list of their sets and classes.

import { credential, get } from "../../../web/page/api.js";
import { deviceButton } from "../../../web/page/devices.js";
import { div, h } from "../../../web/page/dom.js";
import { felt, tile } from "../../../web/page/parts.js";
import { admitsGuests, me } from "../../../web/page/player.js";
import { addScreen, addToHome, bar, frame, linkTo } from "../../../web/page/shell.js";
import { withWho } from "../../../web/page/who.js";
import { _, dotted } from "../../../web/page/words.js";
import { classTitle } from "../../classes/page/index.js";
import { isPupil } from "../../classes/page/signin.js";
import { closingOf, forClass, pupils, sizeOf, termsOf, titleOf, wayInto } from "./about.js";
import { classPage } from "./classwork.js";
import { doing } from "./doing.js";
import { making } from "./making.js";
import { forOwners, report } from "./report.js";

const canEnrol = () => admitsGuests && !isPupil(me);

addToHome("teaching", () => [
  !isPupil(me) &&
    tile("newset", _("Set homework"), _("Make a set, and see who did what"), "pencil"),
  canEnrol() && tile("newclass", _("Make a class"), _("A sign-in card for each pupil"), "people"),
  me?.is_owner && tile("sets", _("Your sets and classes"), _("Reports and deadlines"), "chart"),
]);

addScreen("set", doing);
addScreen("newset", withWho(making));
addScreen("report", withWho(forOwners(report)));
addScreen("class", withWho(forOwners(classPage)));

addScreen("sets", async ({ show, signal }) => {
  /** @param {string} name @returns {Promise<any[]>} */
  const own = async (name) => (credential() ? (await get(name, signal))[name] : []);
  const [sets, classes] = await Promise.all([own("sets"), own("classes")]);
  const tiles = [
    ...classes.map((each) => tile(`class-${each.code}`, classTitle(each), _("A class"), "people")),
    ...sets.map((set) => tile(`report-${set.code}`, titleOf(set), detailOf(set), "pencil")),
  ];
  const make = linkTo("newset", _("Make a set"), "primary");
  show(frame(_("Your sets and classes"), make, ...tiles, deviceButton()));
});

/** @param {import("./about.js").About & {pupils: number}} set */
const detailOf = (set) =>
  dotted(forClass(set.class_title), sizeOf(set), pupils(set.pupils), closingOf(set));

// For the projector: the way in, and no results.
addScreen("invite", async ({ key, show, signal }) => {
  const set = await get(`sets/${key}`, signal);
  const summary = felt(h("h2", {}, _("Scan to join")), await wayInto(set, signal), termsOf(set));
  show(div("frame set-invite", bar(titleOf(set)), summary));
});
