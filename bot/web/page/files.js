// Files to keep. Nothing downloads inside Telegram, so there the bot sends them.

import { post, Refusal, STATUS } from "./api.js";
import { fill, h } from "./dom.js";
import { form } from "./parts.js";
import { isGuest } from "./player.js";
import { allowMessages } from "./telegram.js";
import { _ } from "./words.js";

/** @type {Record<string, string>} */
const TYPES = { pdf: "application/pdf", csv: "text/csv", png: "image/png" };

/** @param {string} text @param {string} path @param {AbortSignal} signal @param {object} [body] */
export function fileButton(text, path, signal, body = {}) {
  const status = h("p", { class: "file-sent", role: "status" });
  const deliver = async () => {
    if (isGuest) return download(await post(path, body, signal), signal);
    fill(status);
    const advice = _("Allow the bot to message you, and it sends the file.");
    if (!(await allowMessages())) throw new Refusal(STATUS.forbidden, advice);
    await post(path, { ...body, to_chat: true }, signal);
    fill(status, _("It's on its way to your chat with the bot."));
  };
  return form(text, deliver, status);
}

/** @param {{name: string, base64: string}} file @param {AbortSignal} signal */
function download({ name, base64 }, signal) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: TYPES[name.slice(-3)] }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  h("a", { href, download: name }).click();
}
