// Talking to the server. A request that gets no answer is sent again, which the server allows for.

import { pause } from "./dom.js";
import { Memory } from "./memory.js";
import { initData } from "./telegram.js";
import { _, language } from "./words.js";

const PATIENCE_MS = 8000;
const MOST_PATIENCE_MS = 128_000; // by then the server has itself given up any slow work
const DELAY_WORTH_TELLING_MS = 1000;
const SILENCE_MS = 25_000; // the server repeats itself every ten seconds
export const STATUS = {
  unknownPlayer: 401,
  forbidden: 403,
  missing: 404,
  taken: 409,
  tooOften: 429,
};
const PASSING_STATUSES = [502, 503, 504];

/** @type {Memory<string>} */
export const guestToken = new Memory("localStorage", "guest");

/** The server said no. The message is in the player's language. */
export class Refusal extends Error {
  /** @param {number} status @param {string} [message] */
  constructor(status, message = _("Something went wrong.")) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error @param {number} status @returns {error is Refusal} */
export const isRefusal = (error, status) => error instanceof Refusal && error.status === status;

/** Gives `null` if it is refused so. @param {number} status @param {Promise<any>} answer */
export const unless = (status, answer) =>
  answer.catch((error) => (isRefusal(error, status) ? null : Promise.reject(error)));

/** Gives `null` if the server does not know the token. @param {Promise<any>} answer */
export const unlessVoid = (answer) => unless(STATUS.unknownPlayer, answer);

export function credential(token = guestToken.value) {
  if (initData) return `tma ${initData}`;
  return token && `Bearer ${token}`;
}

/** A random text, by which the server knows a request that is sent again. */
export const nonce = () => crypto.getRandomValues(new Uint32Array(6)).join("-").slice(0, 64);

/** Whether some request is not getting through just now. */
export const isOffline = () => outages.size > 0;

/**
 * @param {string} method @param {string} path Under `/api/v1/`.
 * @param {{body?: object, signal?: AbortSignal, onDelay?: () => void, token?: string}} options
 *   The signal ends the retries. `onDelay` hears that no answer has come when one was due.
 *   Without a token, it is from whoever is playing now, even if it is sent again after they leave.
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, signal, onDelay = () => {}, token } = {}) {
  const sender = credential(token);
  const [outage, delay] = [new Outage(), setTimeout(onDelay, DELAY_WORTH_TELLING_MS)];
  const stopTelling = () => outage.clear();
  signal?.addEventListener("abort", stopTelling);
  let patience = PATIENCE_MS;
  try {
    for (;;) {
      const hangUp = abortAfter(patience);
      const answer = await send(sender, method, path, body, { signal: hangUp }).catch(() => null);
      signal?.throwIfAborted();
      if (answer?.ok) return answer.json;
      if (answer) throw new Refusal(answer.status, answer.json.message);
      // Hanging up drops the server's work, so slow work would never end if each try were as short.
      if (hangUp.aborted) patience = Math.min(2 * patience, MOST_PATIENCE_MS);
      onDelay();
      await outage.wait();
    }
  } finally {
    clearTimeout(delay);
    signal?.removeEventListener("abort", stopTelling);
    stopTelling();
  }
}

/** @param {string} path @param {AbortSignal} signal */
export const get = (path, signal) => request("GET", path, { signal });

/** @param {string} path @param {object} body @param {AbortSignal} [signal] */
export const post = (path, body, signal) => request("POST", path, { body, signal });

/** `AbortSignal.timeout` needs iOS 16. @param {number} milliseconds */
function abortAfter(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/** Sends once, even as the page closes, and waits for nothing. @param {string} path @param {object} body */
export function tell(path, body) {
  const options = { keepalive: true, signal: abortAfter(PATIENCE_MS) };
  if (credential()) send(credential(), "POST", path, body, options).catch(() => {});
}

/**
 * @param {string | null} sender Their credential.
 * @param {string} method @param {string} path @param {object} [body] @param {RequestInit} [more]
 */
async function send(sender, method, path, body, more) {
  const response = await fetch(`api/v1/${path}`, {
    method,
    headers: {
      Authorization: sender ?? "",
      "Content-Type": "application/json",
      ...(language && { "Accept-Language": language }),
    },
    body: body && JSON.stringify(body),
    ...more,
  });
  const { ok, status } = response;
  if (PASSING_STATUSES.includes(status)) return null;
  return { ok, status, json: ok ? await response.json() : await response.json().catch(() => ({})) };
}

/**
 * Hears a feed's state, now and at each change, until the signal. Rejects if it is refused.
 * @param {string} feed @param {string} key @param {AbortSignal} signal
 * @param {(news: {shared: any, own: any}) => void} hear
 * @param {{isQuiet?: boolean}} options A quiet feed does not say when it is reconnecting.
 */
export async function watch(feed, key, signal, hear, { isQuiet = false } = {}) {
  const outage = new Outage(isQuiet);
  signal.addEventListener("abort", () => outage.clear());
  while (!signal.aborted) {
    const hello = { credential: credential(), feed, key, language };
    const refusal = await listen(hello, signal, (news) => {
      outage.clear();
      hear(news);
    });
    if (refusal && !PASSING_STATUSES.includes(refusal.status)) throw refusal;
    if (!signal.aborted) await outage.wait();
  }
}

/**
 * One connection, until it closes, is refused or falls silent.
 * @param {object} hello @param {AbortSignal} signal @param {(news: any) => void} hear
 * @returns {Promise<Refusal | undefined>}
 */
function listen(hello, signal, hear) {
  const socket = new WebSocket(new URL("api/v1/live", location.href).href.replace("http", "ws"));
  return new Promise((resolve) => {
    const drop = () => end(undefined);
    let silence = setTimeout(drop, PATIENCE_MS);
    /** @param {Refusal | undefined} refusal */
    const end = (refusal) => {
      clearTimeout(silence);
      signal.removeEventListener("abort", drop);
      socket.close();
      resolve(refusal);
    };
    signal.addEventListener("abort", drop);
    socket.onclose = drop;
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => {
      const news = JSON.parse(data);
      clearTimeout(silence);
      silence = setTimeout(drop, SILENCE_MS);
      if (news.error) end(new Refusal(news.status, news.message));
      else hear(news);
    };
  });
}

/** @type {Set<Outage>} */
const outages = new Set();

/** One thing that cannot get through. While there is any, the page says so. */
class Outage {
  #failures = 0;
  #isQuiet;

  constructor(isQuiet = false) {
    this.#isQuiet = isQuiet;
  }

  /** Longer each time, and by chance, so that a whole room does not come back at once. */
  wait() {
    if (!this.#isQuiet) outages.add(this);
    Outage.#show();
    return pause(Math.min(200 * 2 ** this.#failures++, 2000) * (0.5 + Math.random()));
  }

  clear() {
    this.#failures = 0;
    if (outages.delete(this)) Outage.#show();
  }

  static #show() {
    const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));
    banner.textContent = isOffline() ? _("Reconnecting…") : "";
  }
}
