// A set's spreadsheet and sheet. Nothing downloads inside Telegram, so there the bot sends them.

import { Refusal, request, STATUS } from "../../../web/page/api.js";
import { fill, h } from "../../../web/page/dom.js";
import { form } from "../../../web/page/parts.js";
import { isGuest } from "../../../web/page/player.js";
import { allowMessages } from "../../../web/page/telegram.js";
import { _ } from "../../../web/page/words.js";

/** @param {string} path The set's. @param {AbortSignal} signal */
export function files(path, signal) {
  const status = h("p", { class: "set-sent", role: "status" });
  /** @param {string} kind @param {string} type */
  const deliver = async (kind, type) => {
    if (isGuest) return download(`${path}/${kind}`, type, signal);
    fill(status);
    await sendToChat(`${path}/${kind}`, signal);
    fill(status, _("It's on its way to your chat with the bot."));
  };
  const buttons = [
    form("CSV", () => deliver("csv", "text/csv")),
    form(_("Print"), () => deliver("pdf", "application/pdf")),
  ];
  return h("div", {}, h("div", { class: "actions" }, ...buttons), status);
}

/** @param {string} path @param {AbortSignal} signal */
async function sendToChat(path, signal) {
  if (!(await allowMessages())) {
    throw new Refusal(STATUS.forbidden, _("Allow the bot to message you, and it sends the file."));
  }
  await request("POST", path, { body: { to_chat: true }, signal });
}

/** @param {string} path @param {string} type @param {AbortSignal} signal */
async function download(path, type, signal) {
  const { name, base64 } = await request("POST", path, { signal });
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  h("a", { href, download: name }).click();
}
