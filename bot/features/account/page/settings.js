// A player's rules. A guest's name, their devices, signing out, and erasing it all.

import { request } from "../../../web/page/api.js";
import { deviceButton } from "../../../web/page/devices.js";
import { askFirst } from "../../../web/page/dialog.js";
import { button, h, p } from "../../../web/page/dom.js";
import { form, panel, tile } from "../../../web/page/parts.js";
import { chooseRules, isGuest, me, nicknameField, signIn } from "../../../web/page/player.js";
import { ownRules, rulesFields } from "../../../web/page/rules.js";
import { addScreen, addToHome, frame, goOn, HOME, notice } from "../../../web/page/shell.js";
import { peopleHere, seat } from "../../../web/page/switching.js";
import { requireUnlisted, signOutButton, youAre } from "../../../web/page/who.js";
import { _ } from "../../../web/page/words.js";
import { isPupil } from "../../classes/page/signin.js";

addToHome("last", () => [tile("settings", _("Settings"), _("Your name and rules"), "sliders")]);

addScreen("settings", ({ show, signal }) => {
  const { input, label } = nicknameField();
  input.required = false;
  const save = async () => {
    const name = input.value.trim();
    if (name && name !== me?.name) {
      const others = (await peopleHere(signal)).filter((person) => person.me.id !== me?.id);
      requireUnlisted(name, others);
      await signIn(name);
    }
    await chooseRules(rules.read());
    goOn(HOME);
  };
  const rules = rulesFields(ownRules(), () => fields.dispatchEvent(new Event("submit")));
  const scope = p(_("For practice, and for the duels and races that you start."), "muted");
  const naming = me && !me.can_rename ? youAre(me) : label;
  const fields = form(_("Save"), save, naming, h("h2", {}, _("Rules")), scope, rules.element);
  const erase = async () => {
    await request("DELETE", "me");
    seat(null);
    show(notice(_("Settings"), _("Done. Your data is erased.")));
  };
  const question = _("Erase your nickname and all your results? This can't be undone.");
  const warning = _("Any sets and classes that you made go too, with all your pupils' work.");
  const askToErase = () => askFirst(question, _("Yes, erase it all"), erase, warning);
  show(
    frame(
      _("Settings"),
      panel(null, fields),
      deviceButton(),
      isGuest && me && signOutButton(signal, ""),
      isGuest && me && !isPupil(me) && button(_("Erase my data"), askToErase, "danger"),
    ),
  );
});
