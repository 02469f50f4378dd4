// Going on as the same guest on another device, and taking that back.

import { guestToken, nonce, request } from "./api.js";
import { h } from "./dom.js";
import { Memory } from "./memory.js";
import { form } from "./parts.js";
import { isGuest, me } from "./player.js";
import { scannable } from "./sharing.js";
import { addScreen, frame, go, HOME, homeButton, notice } from "./shell.js";
import { _ } from "./words.js";

/** The owner who has been urged to save their link. @type {Memory<string>} */
const urged = new Memory("localStorage", "urged");

/** It is shown once to each guest who owns something. */
export function urgeToSave() {
  if (!isGuest || !me || urged.value === me.name) return null;
  urged.value = me.name;
  const text = _("A browser can forget you, and your sets with you. Save your link now.");
  const save = h("button", { click: () => go("devices") }, _("Your link for another device"));
  return h("div", { class: "panel urge" }, h("p", {}, text), save);
}

addScreen("devices", async ({ show, signal }) => {
  if (!me) return go(HOME, { replace: true });
  const { token } = await request("POST", "me/devices", { signal });
  const way = scannable(await request("POST", "links", { body: { token }, signal }));
  const revoke = async () => {
    guestToken.value = (await request("POST", "me/devices", { body: { nonce: nonce() } })).token;
    await request("DELETE", "me/devices");
    const done = _("Your old links no longer work, and your other devices are signed out.");
    show(frame(_("Another device"), notice(done, homeButton("primary"))));
  };
  show(
    frame(
      _("Another device"),
      h("div", { class: "summary felt private-link" }, way),
      h("p", {}, _("Scan this or save the link, and keep it to yourself. Whoever has it is you.")),
      h("div", { class: "panel danger" }, form(_("Sign out all other devices"), revoke)),
    ),
  );
});
