// A guest's own screen: their nickname, their devices, and erasing it all.

import "./devices.js";
import { h } from "./dom.js";
import { addHomeEntry } from "./home.js";
import { form } from "./parts.js";
import { erase, isGuest, me, nicknameField, signIn } from "./player.js";
import { addScreen, frame, go, goBack, homeButton, notice } from "./shell.js";
import { withWho } from "./who.js";
import { _ } from "./words.js";

if (isGuest) {
  addHomeEntry({
    place: "guest",
    icon: "people",
    title: () => me?.name ?? _("Nickname"),
    order: 99,
  });
}

addScreen(
  "guest",
  withWho(({ show }) => {
    const { input, label } = nicknameField();
    input.required = true;
    const naming = form(_("Save"), () => signIn(input.value).then(goBack), label);
    const eraseAll = async () => {
      await erase();
      show(frame(_("Guest"), notice(_("Done. Your data is erased."), homeButton("primary"))));
    };
    const warnings = [
      _("Erase your nickname and all your results? This can't be undone."),
      _("Any sets that you made go too, with all your pupils' work."),
    ];
    const erasing = h(
      "details",
      { class: "panel danger" },
      h("summary", {}, _("Erase my data")),
      form(_("Yes, erase it all"), eraseAll, ...warnings.map((text) => h("p", {}, text))),
    );
    const isOwnMaster = !me?.is_pupil;
    show(
      frame(
        _("Guest"),
        isOwnMaster && h("div", { class: "panel" }, naming),
        me && h("button", { click: () => go("devices") }, _("Your link for another device")),
        me && h("button", { click: () => go("who") }, _("Sign out")),
        me && isOwnMaster && erasing,
      ),
    );
  }),
);
