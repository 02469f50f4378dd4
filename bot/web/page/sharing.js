// Handing a link to others: as a QR code, to copy, or to share.

import { get } from "./api.js";
import { button, div, h, icon, p, pause } from "./dom.js";
import { form } from "./parts.js";
import { admitsGuests } from "./player.js";
import { initData, openInTelegram } from "./telegram.js";
import { _ } from "./words.js";

/** @import { Child } from "./dom.js" */

const COPIED_MS = 2000;

/**
 * The QR code and the link that lead others to a place. They open where they were made, by default.
 * @param {string} place @param {AbortSignal} signal @param {"telegram" | "browser" | false} opensIn
 * @param {(link: string) => Child} [otherWay] @returns {Promise<HTMLElement>}
 */
export async function invitation(place, signal, opensIn = false, otherWay) {
  const way = await get(`links/${place}?${opensIn || ""}`, signal);
  const figure = scannable(way, otherWay?.(way.link));
  if (!initData || !admitsGuests || opensIn) return figure;
  const change = async () =>
    figure.replaceWith(await invitation(place, signal, "browser", otherWay));
  figure.append(form(_("A link for people without Telegram"), change));
  return figure;
}

/**
 * Inside Telegram a link is sent more often than scanned, so its QR code waits behind a button.
 * @param {{link: string, qr: string, warning: string | null}} way @param {Child} [otherWay]
 */
export function scannable({ link, qr, warning }, otherWay) {
  const [buttons, address] = [sharing(link), h("span", { dir: "ltr" }, link)];
  const caption = h("figcaption", {}, otherWay, address, buttons);
  const image = [p(warning, "warning"), h("img", { src: qr, alt: _("Scan to join") })];
  const figure = h("figure", { class: "invitation", "data-tucked": !!initData }, ...image, caption);
  if (initData) buttons.append(button(_("QR code"), () => figure.toggleAttribute("data-tucked")));
  return figure;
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
  const share = () => {
    const [url, words, body] = [link, text, whole].map(encodeURIComponent);
    if (initData) return openInTelegram(`/share/url?url=${url}&text=${words}`);
    if (navigator.share) return navigator.share({ url: link, text }).catch(() => {}); // they may cancel
    h("a", { href: `mailto:?body=${body}`, target: "_blank" }).click();
  };
  return div(
    "sharing",
    h("button", { "aria-live": "polite", click: copyAll }, icon("copy"), label),
    h("button", { click: share }, icon("share"), _("Share")),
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
