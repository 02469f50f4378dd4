// Who is playing: someone from Telegram, a guest, or nobody yet.

import { credential, guestToken, isRefusal, Refusal, request, STATUS } from "./api.js";
import { h } from "./dom.js";
import { forgetEverything, Memory } from "./memory.js";
import { initData } from "./telegram.js";
import { _ } from "./words.js";

/** @typedef {{name: string, rules: import("./rules.js").Rules}} Me */

export const LONGEST_NAME = 24;

export const isGuest = !initData;

/** `null` until a guest first needs to be someone. @type {Me | null} */
export let me = null;

/** The nickname that a guest typed, as opposed to one made up for them. @type {Memory<string>} */
const chosenName = new Memory("localStorage", "nickname");

export const needsNickname = () => isGuest && (!me || me.name !== chosenName.value);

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
      const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
      const body = { name, time_zone: timeZone };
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

/** Takes up another device's guest. A bad token changes nothing. @param {string} token */
export async function becomeGuest(token) {
  const before = guestToken.value;
  guestToken.value = token.replace(/[^\w-]/g, "");
  try {
    me = await request("GET", "me");
    chosenName.value = me?.name ?? null;
  } catch (error) {
    guestToken.value = before;
    if (!isRefusal(error, STATUS.unknownPlayer)) throw error;
    throw new Refusal(STATUS.missing, _("That link no longer works."));
  }
}

export async function erase() {
  await request("DELETE", "me");
  forgetGuest();
}

function forgetGuest() {
  forgetEverything();
  me = null;
}

export function nicknameField() {
  const input = h("input", {
    name: "nickname",
    value: needsNickname() ? undefined : me?.name,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    dir: "auto",
  });
  return { input, label: h("label", { class: "field" }, _("Nickname"), input) };
}
