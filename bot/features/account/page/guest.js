// A guest's own screen: their nickname, their devices, signing out, and erasing it all.

import "../../../web/page/devices.js";
import { request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { form } from "../../../web/page/parts.js";
import { isGuest, me, nicknameField, signIn } from "../../../web/page/player.js";
import { addScreen, frame, go, HOME, homeButton, notice } from "../../../web/page/shell.js";
import { peopleHere, seat } from "../../../web/page/switching.js";
import { requireUnlisted, signOutButton } from "../../../web/page/who.js";
import { _ } from "../../../web/page/words.js";
import { isPupil } from "../../classes/page/signin.js";

if (isGuest) {
  addHomeEntry({
    get place() {
      return me?.is_owner ? "guest" : "who";
    },
    icon: "people",
    title: () => me?.name ?? _("Sign in"),
    detail: () => me && (me.is_owner ? _("Your account") : _("Not you?")),
    order: 99,
  });
}

addScreen("guest", ({ show, signal }) => {
  if (!(isGuest && me)) return go(HOME, { replace: true });
  const { input, label } = nicknameField();
  const rename = async () => {
    const others = (await peopleHere(signal)).filter((person) => person.me.id !== me?.id);
    requireUnlisted(input.value.trim(), others);
    await signIn(input.value);
    go(HOME, { replace: true });
  };
  const erase = async () => {
    await request("DELETE", "me");
    seat(null);
    show(frame(_("Guest"), notice(_("Done. Your data is erased."), homeButton("primary"))));
  };
  const warnings = [
    _("Erase your nickname and all your results? This can't be undone."),
    _("Any sets and classes that you made go too, with all your pupils' work."),
  ];
  const erasing = form(_("Yes, erase it all"), erase, ...warnings.map((text) => h("p", {}, text)));
  /** @param {string} kind @param {string} title @param {Node} content */
  const folded = (kind, title, content) =>
    h("details", { class: `panel ${kind}` }, h("summary", {}, title), content);
  show(
    frame(
      me.name,
      signOutButton(_("Sign out"), signal, "who"),
      h("button", { click: () => go("devices") }, _("Your link for another device")),
      me.can_rename && folded("", _("Change my nickname"), form(_("Save"), rename, label)),
      !isPupil(me) && folded("danger", _("Erase my data"), erasing),
    ),
  );
});
