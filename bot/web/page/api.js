// Talking to the server. A request that gets no answer is sent again, which the server allows for.

import { pause } from "./dom.js";
import { Memory } from "./memory.js";
import { initData } from "./telegram.js";
import { _, language } from "./words.js";

const PATIENCE_MS = 8000;
const SILENCE_MS = 25_000; // the server repeats itself every ten seconds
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

export function credential() {
  if (initData) return `tma ${initData}`;
  return guestToken.value && `Bearer ${guestToken.value}`;
}

/**
 * @param {string} method @param {string} path Under `/api/v1/`.
 * @param {{body?: object, signal?: AbortSignal}} options The signal ends the retries.
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, signal } = {}) {
  const outage = new Outage();
  try {
    for (;;) {
      const answer = await send(method, path, body).catch(() => null);
      signal?.throwIfAborted();
      if (answer?.ok) return answer.json;
      if (answer) throw new Refusal(answer.status, answer.json.message);
      await outage.wait();
    }
  } finally {
    outage.clear();
  }
}

/** @param {string} method @param {string} path @param {object} [body] */
async function send(method, path, body) {
  const response = await fetch(`api/v1/${path}`, {
    method,
    headers: {
      Authorization: credential() ?? "",
      "Content-Type": "application/json",
      ...(language && { "Accept-Language": language }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { ok, status } = response;
  if (PASSING_STATUSES.includes(status)) return null;
  return { ok, status, json: ok ? await response.json() : await response.json().catch(() => ({})) };
}

/**
 * Hears a feed's state, now and at each change, until the signal. Rejects if it is refused.
 * @param {string} feed @param {string} key @param {AbortSignal} signal
 * @param {(news: {shared: any, own: any}) => void} hear
 */
export async function watch(feed, key, signal, hear) {
  const outage = new Outage();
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

/** One thing that cannot get through. While there is any, the page says so. */
class Outage {
  /** @type {Set<Outage>} */
  static #all = new Set();
  #failures = 0;

  /** Longer each time, and by chance, so that a whole room does not come back at once. */
  wait() {
    Outage.#all.add(this);
    Outage.#show();
    return pause(Math.min(200 * 2 ** this.#failures++, 2000) * (0.5 + Math.random()));
  }

  clear() {
    this.#failures = 0;
    if (Outage.#all.delete(this)) Outage.#show();
  }

  static #show() {
    const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));
    banner.textContent = Outage.#all.size ? _("Reconnecting…") : "";
  }
}
