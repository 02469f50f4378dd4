// Who is playing on a device that several may share: saying so, and the ways of changing it.

import { Refusal, STATUS } from "./api.js";
import { fill, h } from "./dom.js";
import { field, form, panel } from "./parts.js";
import { isGuest, keyCards, me, needsNickname, newGuest, nicknameField } from "./player.js";
import { addScreen, currentPlace, frame, go, HOME, present, render } from "./shell.js";
import { peopleHere, signOut, switchTo } from "./switching.js";
import { _ } from "./words.js";

/** @import { Screen, Showing } from "./shell.js" */

/** Makes each view of a screen say who the player is. @param {Screen} screen @returns {Screen} */
export const withWho = (screen) => (showing) => screen(sayingWho(showing));

/** @param {Showing} showing @param {Node} [otherName] Shown in place of their own. @returns {Showing} */
export function sayingWho(showing, otherName) {
  /** @param {Node} content */
  const show = (content) => {
    if (content instanceof Element)
      content.querySelector(".bar")?.after(whoLine(showing.signal, otherName));
    showing.show(content);
  };
  return { ...showing, show };
}

/** @param {AbortSignal} signal @param {Node} [otherName] */
function whoLine(signal, otherName) {
  const name = otherName ?? (me && !needsNickname() && youAre(me));
  const change = me?.is_owner
    ? signOutButton(_("Sign out"), signal, "who", "link")
    : link(name ? _("Not you?") : _("Played before? Sign in"), `who-${currentPlace()}`);
  return h("p", { class: "who" }, name, isGuest && change);
}

/** @param {{name: string}} player */
export const youAre = ({ name }) => h("span", {}, _("You are {name}", { name }));

/** @param {string} text @param {string} place */
const link = (text, place) => h("button", { class: "link", click: () => go(place) }, text);

/** @param {string} text @param {AbortSignal} signal @param {string} nextPlace @param {string} [kind] */
export function signOutButton(text, signal, nextPlace, kind) {
  const click = async () => (await signOut(signal)) && go(nextPlace, { replace: true });
  return h("button", { class: kind, click }, text);
}

for (const name of ["who", "signin"]) {
  addScreen(name, async (showing) => {
    await askWho(showing, { needsKey: name === "signin" });
    go(showing.key || HOME, { replace: true });
  });
}

/**
 * Resolves once someone has been chosen. Nobody is renamed here, and no private link is offered.
 * @param {Showing} showing @param {{needsKey?: boolean}} options Only someone with a card will do.
 */
export function askWho({ show, signal }, { needsKey = false } = {}) {
  return new Promise((done, fail) => {
    /** @param {string} token */
    const choose = async (token) => (await switchTo(token, signal)) && done(undefined);
    const names = h("div", { class: "names" });
    const here = peopleHere(signal);
    here.then((people) => {
      const offered = people.filter((person) => keyCards.isHolder(person.me) || !needsKey);
      fill(names, ...offered.map((person) => form(person.me.name, () => choose(person.token))));
    }, fail);
    const { input, label } = nicknameField("");
    const begin = async () => {
      const name = input.value.trim();
      requireUnlisted(name, await here);
      return choose(await newGuest(name));
    };
    const secret = h("input", {
      required: true,
      dir: "ltr",
      autocomplete: "off",
      spellcheck: "false",
    });
    const signIn = async () => choose(await tokenFor(secret.value, signal));
    const keyField = field(_("The key on your card, or your link"), secret);
    const account = !me?.is_owner && link(_("Your account"), "guest");
    const leave = signOutButton(_("Sign out"), signal, currentPlace(), "link");
    show(
      frame(
        _("Who is playing?"),
        me && h("p", { class: "who" }, youAre(me), account, leave),
        names,
        h("div", { class: "panel" }, form(_("Sign in"), signIn, keyField)),
        !needsKey && panel(_("Someone new"), form(_("Continue"), begin, label)),
      ),
    );
  });
}

/** Two alike could not be told apart. @param {string} name @param {import("./switching.js").Kept[]} people */
export function requireUnlisted(name, people) {
  if (people.every((person) => person.me.name.toLowerCase() !== name.toLowerCase())) return;
  const text = _("{name} is on the list. Tap that name, or add an initial to yours.", { name });
  throw new Refusal(STATUS.taken, text);
}

/** @param {string} text A card's key, or a link, or its fragment. @param {AbortSignal} signal */
async function tokenFor(text, signal) {
  const [, kind, secret = text] = secretIn(text) ?? [];
  return kind === "key" ? secret : keyCards.tokenFor(secret, signal);
}

/** Finds the name and the value of a link's token or a card's key. @param {string} text */
const secretIn = (text) => text.match(`\\b(key|${keyCards.field})=([\\w-]*)`);

/** Shows the place in the address, but first does what a link that has just arrived says. */
export function arrive() {
  const secret = Reflect.get(window, "arrivedSecret") ?? "";
  Reflect.deleteProperty(window, "arrivedSecret");
  if (!secretIn(secret)) return render();
  /** @type {Screen} */
  const follow = async ({ signal }) => {
    if (!isGuest)
      throw new Refusal(STATUS.forbidden, _("Open that link in a browser, outside Telegram."));
    await switchTo(await tokenFor(secret, signal), signal);
    go(HOME, { replace: true });
  };
  const attempt = () => present(follow, "", attempt);
  return attempt();
}
