// Handing a link to others: as a QR code, to copy, or to share.

import { request } from "./api.js";
import { h, icon, pause } from "./dom.js";
import { initData, openInTelegram } from "./telegram.js";
import { _ } from "./words.js";

const COPIED_MS = 2000;

/**
 * The QR code and the link that lead others to a place.
 * @param {string} place @param {AbortSignal} signal @param {boolean} isForTelegram Not for guests.
 */
export async function invitation(place, signal, isForTelegram = false) {
  const path = `links/${place}${isForTelegram ? "?telegram" : ""}`;
  return scannable(await request("GET", path, { signal }));
}

/** @param {{link: string, qr: string}} way */
export function scannable({ link, qr }) {
  const image = h("img", { src: qr, alt: _("Scan to join") });
  const caption = h("figcaption", {}, h("span", { dir: "ltr" }, link), sharing(link));
  return h("figure", { class: "invitation" }, image, caption);
}

/** Copy and Share. @param {string} link @param {string} text It goes before the link. */
export function sharing(link, text = "") {
  const whole = [text, link].filter(Boolean).join("\n");
  const label = new Text(_("Copy"));
  const copyAll = async () => {
    if (!(await copy(whole))) return;
    label.data = _("Copied");
    await pause(COPIED_MS);
    label.data = _("Copy");
  };
  return h(
    "div",
    { class: "sharing" },
    h("button", { "aria-live": "polite", click: copyAll }, icon("copy"), label),
    h("button", { click: () => share(link, text, whole) }, icon("share"), _("Share")),
  );
}

/** A room's page is on plain HTTP, where only the older way exists. @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const source = h("textarea", { class: "unseen", readonly: true }, text);
    document.body.append(source);
    source.select();
    source.setSelectionRange(0, text.length); // which iOS needs
    const isCopied = document.execCommand("copy");
    source.remove();
    return isCopied;
  }
}

/** @param {string} url @param {string} text @param {string} whole Both together. */
function share(url, text, whole) {
  const [link, words] = [url, text].map(encodeURIComponent);
  if (initData) openInTelegram(`/share/url?url=${link}&text=${words}`);
  else if (navigator.share)
    navigator.share({ url, text }).catch(() => {}); // they may cancel
  else h("a", { href: `mailto:?body=${encodeURIComponent(whole)}`, target: "_blank" }).click();
}
