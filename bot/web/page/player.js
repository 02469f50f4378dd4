// Who is playing: someone from Telegram, a guest, or nobody yet.

import { credential, guestToken, isRefusal, Refusal, request, STATUS } from "./api.js";
import { h } from "./dom.js";
import { forgetEverything, Memory } from "./memory.js";
import { initData } from "./telegram.js";
import { _ } from "./words.js";

/**
 * @typedef {object} Me
 * @property {string} name
 * @property {import("./rules.js").Rules} rules
 * @property {boolean} has_nickname
 * @property {boolean} is_pupil
 * @property {boolean} is_owner Of a set or a class.
 */

/** @typedef {{name: string, token: string, isPupil: boolean}} Remembered */

export const LONGEST_NAME = 24;

export const isGuest = !initData;

/** `null` until a guest first needs to be someone. @type {Me | null} */
export let me = null;

/** The nickname that a guest typed, as opposed to one made up for them. @type {Memory<string>} */
const chosenName = new Memory("localStorage", "nickname");

export const needsNickname = () =>
  isGuest && !(me && (me.has_nickname || me.name === chosenName.value));

/** The others who have played on this device. An owner is never among them. @type {Memory<Remembered[]>} */
const others = new Memory("localStorage", "others");

export const othersHere = () => others.value ?? [];

export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @type {Promise<unknown>} */
let latestChange = Promise.resolve();

export async function recognise() {
  try {
    me = credential() ? await request("GET", "me") : null;
  } catch (error) {
    if (!(isGuest && isRefusal(error, STATUS.unknownPlayer))) throw error;
    forgetGuest(); // they were erased, or are from another database
  }
}

/** @param {Me} account As the server has just given it. */
export function learn(account) {
  me = account;
}

/** When another tab erases this guest or becomes another, this one starts afresh. */
export function followOtherTabs() {
  if (!isGuest) return;
  guestToken.onLostElsewhere(() => {
    if (!guestToken.value) forgetGuest();
    location.replace(location.pathname);
  });
}

/** @param {import("./rules.js").Rules} rules */
export async function chooseRules(rules) {
  await signIn();
  me = await request("PATCH", "me", { body: { rules } });
}

/**
 * Makes a guest of nobody, and gives a guest this nickname. Calls take turns, so that two
 * quick taps make one guest.
 * @param {string} [name]
 */
export function signIn(name) {
  const change = async () => {
    if (!credential()) {
      const body = { name, time_zone: timeZone() };
      guestToken.value = (await request("POST", "guests", { body })).token;
    }
    me ??= await request("GET", "me");
    if (name !== undefined && name !== me?.name) {
      me = await request("PATCH", "me", { body: { name } });
    }
    if (name !== undefined) chosenName.value = me?.name ?? null;
  };
  latestChange = latestChange.then(change, change);
  return latestChange;
}

/** Takes up another guest. A bad token changes nothing. @param {string} given */
export async function becomeGuest(given) {
  const [before, token] = [guestToken.value, given.replace(/[^\w-]/g, "")];
  if (token === before) return;
  others.value = othersHere().filter((person) => person.token !== token);
  guestToken.value = token;
  /** @type {Me} */
  const next = await request("GET", "me").catch((error) => {
    guestToken.value = before;
    if (!isRefusal(error, STATUS.unknownPlayer)) throw error;
    throw new Refusal(STATUS.missing, _("That link no longer works."));
  });
  remember(before);
  if (next.is_pupil)
    others.value = othersHere().filter((it) => !(it.isPupil && it.name === next.name));
  me = next;
  chosenName.value = next.name;
}

/** @param {string} key As it is on a pupil's card. */
export async function signInWithKey(key) {
  await becomeGuest((await request("POST", "signin", { body: { key } })).token);
}

/** Leaves the device to someone else, and stays a tap away. */
export function stepAside() {
  remember(guestToken.value);
  signOut();
}

export function signOut() {
  guestToken.value = chosenName.value = me = null;
}

/** @param {string | null} token That of the guest who is playing now. */
function remember(token) {
  if (!(token && me) || me.is_owner) return;
  others.value = [...othersHere(), { name: me.name, token, isPupil: me.is_pupil }];
}

export async function erase() {
  await request("DELETE", "me");
  forgetGuest();
}

function forgetGuest() {
  const kept = others.value;
  forgetEverything();
  others.value = kept;
  me = null;
}

/** A field only for a guest who has no nickname yet, so that nobody renames another by it. */
export function nameIfNeeded() {
  const { input, label } = nicknameField();
  const isNeeded = needsNickname();
  input.required = true;
  return { input, label: isNeeded && label, read: () => (isNeeded && input.value) || undefined };
}

/** @param {string} [value] */
export function nicknameField(value = needsNickname() ? undefined : me?.name) {
  const input = h("input", {
    name: "nickname",
    value,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    dir: "auto",
  });
  return { input, label: h("label", { class: "field" }, _("Nickname"), input) };
}
