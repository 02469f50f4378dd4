// Who is playing on a device that several may share: saying so, and changing it.

import { h } from "./dom.js";
import { form, panel } from "./parts.js";
import {
  becomeGuest,
  isGuest,
  me,
  needsNickname,
  nicknameField,
  othersHere,
  signIn,
  signInWithKey,
  signOut,
  stepAside,
} from "./player.js";
import { addScreen, currentPlace, frame, go, HOME } from "./shell.js";
import { _ } from "./words.js";

/** @import { Screen, Showing } from "./shell.js" */

/** Makes each view of a screen say who the player is. @param {Screen} screen @returns {Screen} */
export const withWho = (screen) => (showing) => {
  /** @param {Node} content */
  const show = (content) => {
    if (content instanceof Element) content.querySelector(".bar")?.after(whoLine());
    showing.show(content);
  };
  return screen({ ...showing, show });
};

function whoLine() {
  const change = () => go(`who-${currentPlace()}`);
  if (!me || needsNickname()) {
    const back = h("button", { class: "link", click: change }, _("Played before? Sign in"));
    return h("p", { class: "who" }, isGuest && back);
  }
  const other = isGuest && h("button", { class: "link", click: change }, _("Not you?"));
  return h("p", { class: "who" }, h("span", {}, _("You are {name}", { name: me.name })), other);
}

addScreen("who", async (showing) => {
  await askWho(showing);
  go(showing.key || HOME, { replace: true });
});

addScreen("signin", async (showing) => {
  await askWho(showing, { needsKey: true });
  go(HOME, { replace: true });
});

/**
 * Resolves once someone else is playing. Nobody is ever renamed here.
 * @param {Showing} showing @param {{needsKey?: boolean}} options Only a pupil will do.
 */
export function askWho({ show }, { needsKey = false } = {}) {
  return new Promise((done) => {
    const known = othersHere().filter((person) => person.isPupil || !needsKey);
    const names = known.map(({ name, token }) => form(name, () => becomeGuest(token).then(done)));
    const key = h("input", {
      required: true,
      dir: "ltr",
      autocomplete: "off",
      spellcheck: "false",
    });
    const keyField = h("label", { class: "field" }, _("The key on your card"), key);
    const { input, label } = nicknameField("");
    input.required = true;
    const begin = () => {
      stepAside();
      return signIn(input.value).then(done);
    };
    const leave = async () => done(signOut());
    show(
      frame(
        _("Who is playing?"),
        me?.is_owner && ownersWarning(),
        names.length > 0 && h("div", { class: "names" }, ...names),
        h(
          "div",
          { class: "panel" },
          form(_("Sign in"), () => signInWithKey(key.value).then(done), keyField),
        ),
        !needsKey && panel(_("Someone new"), form(_("Continue"), begin, label)),
        me && !needsKey && h("button", { click: leave }, _("Sign out")),
      ),
    );
  });
}

export function ownersWarning() {
  const text = _("This device will forget you. To get back to your sets, you need your link.");
  const save = h("button", { click: () => go("devices") }, _("Your link for another device"));
  return h("div", { class: "panel urge" }, h("p", {}, text), save);
}

/**
 * A link for another device, or a pupil's QR code, has its secret in the fragment.
 * @param {Showing} showing
 */
export async function followSecretLink({ show }) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [token, key] = [fragment.get("key"), fragment.get("pupil")];
  if (!isGuest || !(token || key)) return;
  history.replaceState(history.state, "", key ? `?start=${HOME}` : location.search);
  const change = () => (token ? becomeGuest(token) : signInWithKey(key ?? ""));
  if (!me?.is_owner) return change();
  const warning = _("This device plays as {name}, and will forget them. Switch?", {
    name: me.name,
  });
  await new Promise((done) => {
    const asking = form(_("Continue"), () => change().then(done), h("p", {}, warning));
    const stay = h("button", { click: done }, _("Cancel"));
    show(frame(_("Who is playing?"), h("div", { class: "panel" }, asking), stay));
  });
}
