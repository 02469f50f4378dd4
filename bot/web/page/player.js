// Who is playing: someone from Telegram, a guest, or nobody yet.

import { credential, guestToken, Refusal, request } from "./api.js";
import { h } from "./dom.js";
import { Memory } from "./memory.js";
import { initData } from "./telegram.js";
import { _ } from "./words.js";

/** @typedef {{name: string, rules: import("./rules.js").Rules}} Me */

const LONGEST_NAME = 24;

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
    if (!(isGuest && error instanceof Refusal && error.status === 401)) throw error;
    guestToken.value = me = null; // erased, or from another database
  }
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
    throw error;
  }
}

export async function erase() {
  await request("DELETE", "me");
  guestToken.value = chosenName.value = me = null;
}

export function nicknameField() {
  const input = h("input", {
    name: "nickname",
    value: me?.name,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    dir: "auto",
  });
  return { input, label: h("label", { class: "field" }, _("Nickname"), input) };
}
