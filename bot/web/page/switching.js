// A device has a list of guests, and one who is playing. Switching puts that one on the list.
// An owner is on no list, so leaving an owner is signing out.

import { get, guestToken, nonce, Refusal, request, STATUS, unlessVoid } from "./api.js";
import { askFirst } from "./dialog.js";
import { pause } from "./dom.js";
import { forgetAllBut, Memory } from "./memory.js";
import { keyCards, learn, me, recognise } from "./player.js";
import { _ } from "./words.js";

/** @typedef {{token: string, me: import("./player.js").Me}} Kept */

const PATIENCE_MS = 2000;

/** @type {Memory<{token: string}[]>} */
const listed = new Memory("localStorage", "others");

/** Tokens that have signed out, until the server has voided them. @type {Memory<{token: string}[]>} */
const leaving = new Memory("localStorage", "leaving");

/** @param {typeof listed} list @param {string} gone @param {string} [added] */
function edit(list, gone, added) {
  const rest = (list.value ?? []).filter(({ token }) => token !== gone && token !== added);
  list.value = added ? [...rest, { token: added }] : rest;
}

/**
 * Tells the server how this device keeps a token. It refuses one that is void, or a listed owner's.
 * @param {string} token @param {boolean} isPlaying @param {AbortSignal} signal
 * @returns {Promise<Kept | null>}
 */
function keep(token, isPlaying, signal) {
  const body = { is_playing: isPlaying, nonce: nonce() };
  return unlessVoid(request("PUT", "me/token", { token, body, signal }));
}

/** Each person who may be chosen, as the server knows them now. @param {AbortSignal} signal */
export async function peopleHere(signal) {
  await recognise();
  /** @type {Map<string, Kept>} */
  const byId = new Map();
  if (me) byId.set(me.id, { token: guestToken.value ?? "", me });
  const checks = (listed.value ?? []).map(async ({ token }) => {
    const kept = token === guestToken.value ? null : await keep(token, false, signal);
    const isTwice = kept && byId.has(kept.me.id);
    edit(listed, token, isTwice ? undefined : kept?.token);
    if (isTwice) discard(kept.token);
    else if (kept) byId.set(kept.me.id, kept);
  });
  await Promise.all(checks);
  const people = [...byId.values()].filter((person) => !person.me.is_owner);
  return people.sort((a, b) => a.me.name.localeCompare(b.me.name));
}

/**
 * Gives whether this token's guest is now playing. A bad token changes nothing.
 * @param {string} token @param {AbortSignal} signal
 */
export async function switchTo(token, signal) {
  const [next] = await Promise.all([keep(token, true, signal), recognise()]);
  if (!next) {
    const text = _("That no longer works. Sign in with your newest card or link.");
    throw new Refusal(STATUS.missing, text);
  }
  const isPlaying = next.me.id === me?.id;
  if (isPlaying || (me?.is_owner && !(await signOut(signal)))) {
    if (next.token !== token) discard(next.token);
    return isPlaying;
  }
  const left = guestToken.value ? await keep(guestToken.value, false, signal) : null;
  edit(listed, token, left?.token);
  seat(next);
  return true;
}

/**
 * Gives whether they have signed out. It needs no connection, but without one it always asks first.
 * @param {AbortSignal} signal
 */
export async function signOut(signal) {
  const token = guestToken.value;
  const check = () => get("me", signal).catch(() => null);
  const account = keyCards.isHolder(me) ? me : await Promise.race([check(), pause(PATIENCE_MS)]);
  const question = _("Sign out {name}?", { name: me?.name ?? "" });
  const warning = _(
    "This device is your only way in, unless you have saved “Your link for another device”. Without that link, you can't get back to your work.",
  );
  const leave = () => {
    seat(null);
    if (token) discard(token);
    return true;
  };
  if (signal.aborted) return false;
  return account?.has_other_way_in ? leave() : askFirst(question, _("Sign out"), leave, warning);
}

/** Leaves nothing of whoever was playing. @param {Kept | null} next */
export function seat(next) {
  guestToken.value = next?.token ?? null;
  learn(next?.me ?? null);
  forgetAllBut(guestToken, listed, leaving);
}

/** Has the server void a token, now or when the page is next opened. @param {string} token */
function discard(token) {
  edit(leaving, token, token);
  const voiding = unlessVoid(request("DELETE", "me/token", { token }));
  voiding.then(() => edit(leaving, token)).catch(() => {});
}

/** Finishes earlier sign-outs, and from now on lets no tab or cached page show who has left. */
export function watchDevice() {
  for (const { token } of leaving.value ?? []) discard(token);
  /** @param {string | null} shown The token of the guest whom this page was showing. */
  const restart = (shown) => {
    document.body.style.display = "none";
    forgetAllBut(guestToken, listed, leaving);
    if (shown) history.replaceState(null, "", location.pathname);
    location.reload();
  };
  addEventListener("storage", ({ key, oldValue }) => key === guestToken.key && restart(oldValue));
  addEventListener("pagehide", () => {
    const shown = guestToken.value;
    addEventListener("pageshow", () => shown === guestToken.value || restart(shown), {
      once: true,
    });
  });
}
