// Who is playing on a device that several may share: saying so, and the ways of changing it.

import { Refusal, STATUS } from "./api.js";
import { button, div, fill, h, p } from "./dom.js";
import { codeField, form, panel } from "./parts.js";
import { isGuest, keyCards, me, needsNickname, newGuest, nicknameField } from "./player.js";
import { addScreen, currentPlace, frame, goOn, HOME, linkTo, present, render } from "./shell.js";
import { peopleHere, signOut, switchTo } from "./switching.js";
import { _ } from "./words.js";

/** @import { Screen, Showing } from "./shell.js" */

/** Makes each view of a screen say who the player is. @param {Screen} screen @returns {Screen} */
export const withWho = (screen) => (showing) => screen(sayingWho(showing));

/** @param {Showing} showing @param {Node} [otherName] Shown in place of their own. @returns {Showing} */
export function sayingWho(showing, otherName) {
  /** @param {Element} content */
  const show = (content) => {
    content.querySelector(".bar")?.after(whoLine(showing.signal, otherName));
    showing.show(content);
  };
  return { ...showing, show };
}

/** @param {AbortSignal} signal @param {Node} [otherName] */
export function whoLine(signal, otherName) {
  const name = otherName ?? (me && !needsNickname() && youAre(me));
  const change = me?.is_owner
    ? signOutButton(signal)
    : linkTo(`who-${currentPlace()}`, name ? _("Not you?") : _("Played before? Sign in"), "link");
  return h("p", { class: "who" }, name, isGuest && change);
}

/** @param {{name: string}} player */
export const youAre = ({ name }) => h("span", {}, _("You are {name}", { name }));

/** @param {AbortSignal} signal */
export const signOutButton = (signal, kind = "link", nextPlace = "who", text = _("Sign out")) =>
  button(text, async () => (await signOut(signal)) && goOn(nextPlace), kind);

for (const name of ["who", "signin"]) {
  addScreen(name, async (showing) => {
    await askWho(showing, name === "signin");
    goOn(showing.key || HOME);
  });
}

/**
 * Resolves once someone has been chosen. Nobody is renamed here, and no private link is offered.
 * @param {Showing} showing @param {boolean} needsKey Only someone with a card will do. @param {string} [why]
 */
export function askWho({ show, signal }, needsKey, why) {
  return new Promise((done, fail) => {
    /** @param {string} token */
    const choose = async (token) => (await switchTo(token, signal)) && done(undefined);
    const names = div("names");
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
    const secret = codeField(_("The key on your card, or your link"));
    const signIn = async () => choose(await tokenFor(secret.input.value, signal));
    const leave = signOutButton(signal, "link", currentPlace());
    show(
      frame(
        _("Who is playing?"),
        me && h("p", { class: "who" }, youAre(me), leave),
        p(why, "warning"),
        names,
        panel(null, form(_("Sign in"), signIn, secret.label)),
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
    goOn(HOME);
  };
  const attempt = () => present(follow, "", attempt);
  return attempt();
}
