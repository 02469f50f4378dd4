// A guest's private link, which makes another device the same guest.
// The token is in the fragment, which a browser sends to no server.

import { guestToken, request } from "../../../web/page/api.js";
import { fill, h } from "../../../web/page/dom.js";
import { form } from "../../../web/page/parts.js";
import { becomeGuest, isGuest, me } from "../../../web/page/player.js";
import { sharing } from "../../../web/page/sharing.js";
import { frame, messageOf } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";

/** Folded away, as the screen may be on a projector. @param {AbortSignal} signal */
export function privateLink(signal) {
  const address = h("code", { dir: "ltr" });
  const buttons = h("div");
  const unfold = () =>
    request("GET", "links/sets", { signal }).then(
      ({ link }) => {
        const own = `${link}#key=${guestToken.value}`;
        fill(address, own);
        fill(buttons, sharing(own));
      },
      (error) => signal.aborted || fill(address, messageOf(error)),
    );
  return h(
    "details",
    { class: "panel private-link", toggle: unfold },
    h("summary", {}, _("Your link for another device")),
    h("p", {}, _("Keep this link to yourself. Whoever has it can see and delete your sets.")),
    address,
    buttons,
  );
}

/** @param {import("../../../web/page/shell.js").Showing} showing */
export async function followPrivateLink({ show }) {
  const token = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!token || !isGuest) return;
  history.replaceState(history.state, "", location.search);
  if (token === guestToken.value) return;
  if (!me) return becomeGuest(token);
  const warning = _("This device plays as {name}. Switch, and leave that guest's results behind?", {
    name: me.name,
  });
  await new Promise((done) => {
    const asking = form(_("Continue"), () => becomeGuest(token).then(done), h("p", {}, warning));
    show(frame(_("Your sets"), h("div", { class: "panel" }, asking)));
  });
}
