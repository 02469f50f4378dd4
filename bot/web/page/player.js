// Who is playing: someone from Telegram, a guest, or nobody yet.

import { credential, guestToken, post, request, unlessVoid } from "./api.js";
import { textField } from "./parts.js";
import { initData } from "./telegram.js";
import { _ } from "./words.js";

/**
 * @typedef {object} Me
 * @property {string} id
 * @property {string} name
 * @property {import("./rules.js").Rules} rules
 * @property {boolean} has_nickname
 * @property {boolean} can_rename
 * @property {boolean} has_other_way_in A card, or another device.
 * @property {boolean} is_owner They have something that others must not get at, or that they must not lose.
 */

/**
 * A printed card signs its holder in by a key, which is typed or is in a link's fragment.
 * @typedef {object} KeyCards
 * @property {string} field The key's name in a fragment.
 * @property {(person: Me | null) => boolean} isHolder
 * @property {(key: string, signal: AbortSignal) => Promise<string>} tokenFor
 */

export const LONGEST_NAME = 24;

export const isGuest = !initData;
export const admitsGuests = document.body.dataset.guests === "true";

/** `null` until a guest first needs to be someone. @type {Me | null} */
export let me = null;

/** @type {KeyCards} */
export let keyCards;

/** The feature that prints cards calls this as it loads. @param {KeyCards} given */
export function acceptKeyCards(given) {
  keyCards = given;
}

export const needsNickname = () => isGuest && (!me || (me.can_rename && !me.has_nickname));

export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @type {Promise<unknown>} */
let latestChange = Promise.resolve();

/** Asks the server who is playing. A guest whose token is void becomes nobody. */
export async function recognise() {
  const asker = credential();
  const asking = asker && request("GET", "me");
  const account = asking && (await (isGuest ? unlessVoid(asking) : asking));
  if (asker !== credential()) return; // someone else has come meanwhile
  me = account;
  if (!me) guestToken.value = null;
}

/** @param {Me | null} account As the server has just given it. */
export function learn(account) {
  me = account;
}

/** @param {import("./rules.js").Rules} rules */
export async function chooseRules(rules) {
  await signIn();
  me = await request("PATCH", "me", { body: { rules } });
}

/** Makes a guest, and gives their token. @param {string} [name] @returns {Promise<string>} */
export async function newGuest(name) {
  return (await post("guests", { name, time_zone: timeZone() })).token;
}

/**
 * Makes a guest of nobody, and gives a guest this nickname. Calls take turns, so that two
 * quick taps make one guest.
 * @param {string} [name]
 */
export function signIn(name) {
  const change = async () => {
    if (!credential()) guestToken.value = await newGuest(name);
    else if (name !== undefined) me = await request("PATCH", "me", { body: { name } });
    me ??= await request("GET", "me");
  };
  latestChange = latestChange.then(change, change);
  return latestChange;
}

/** A field only for a guest who has no nickname yet, so that nobody renames another by it. */
export function nameIfNeeded() {
  const { input, label } = nicknameField();
  const isNeeded = needsNickname();
  return { label: isNeeded && label, signIn: () => signIn((isNeeded && input.value) || undefined) };
}

/** @param {string} [value] */
export function nicknameField(value = needsNickname() ? undefined : me?.name) {
  return textField(_("Nickname"), {
    name: "nickname",
    value,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
  });
}
