// Going on as the same guest on another device, and taking that back.

import { guestToken, nonce, post, request } from "./api.js";
import { div, p } from "./dom.js";
import { Memory } from "./memory.js";
import { felt, form } from "./parts.js";
import { isGuest, me } from "./player.js";
import { scannable } from "./sharing.js";
import { addScreen, frame, goOn, HOME, linkTo, notice } from "./shell.js";
import { _ } from "./words.js";

/** The owner who has been urged to save their link. @type {Memory<string>} */
const urged = new Memory("localStorage", "urged");

export const deviceButton = () =>
  isGuest && me && linkTo("devices", _("Your link for another device"));

/** It is shown once to each guest who owns something. */
export function urgeToSave() {
  if (!isGuest || !me || urged.value === me.name) return null;
  urged.value = me.name;
  const text = _("A browser can forget you, and your sets with you. Save your link now.");
  return div("panel urge", p(text), deviceButton());
}

addScreen("devices", async ({ show, signal }) => {
  if (!me) return goOn(HOME);
  const way = scannable(await post("links", await post("me/devices", {}, signal), signal));
  const revoke = async () => {
    guestToken.value = (await post("me/devices", { nonce: nonce() })).token;
    await request("DELETE", "me/devices");
    const done = _("Your old links no longer work, and your other devices are signed out.");
    show(notice(_("Another device"), done));
  };
  const advice = p(
    _("Scan this or save the link, and keep it to yourself. Whoever has it is you."),
  );
  const revoking = div("panel danger", form(_("Sign out all other devices"), revoke));
  show(frame(_("Another device"), felt(div("private-link", way)), advice, revoking));
});
