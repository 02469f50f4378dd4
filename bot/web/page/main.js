// The start. It runs after each feature's `index.js` has added its screens.

import "./home.js";
import { request } from "./api.js";
import { h } from "./dom.js";
import { admitsGuests, isGuest, recognise } from "./player.js";
import { currentPlace, goBack, HOME, notice, present } from "./shell.js";
import { watchDevice } from "./switching.js";
import { guardTaps } from "./taps.js";
import { joinTelegram } from "./telegram.js";
import { arrive } from "./who.js";
import { _, speak } from "./words.js";

/** @type {import("./shell.js").Screen} */
async function start(showing) {
  const words = request("GET", "words").then(speak);
  if (isGuest && !admitsGuests) {
    await words;
    return showing.show(wayToTelegram());
  }
  await recognise().finally(() => words);
  addEventListener("popstate", arrive);
  arrive();
}

function wayToTelegram() {
  const place = currentPlace() === HOME ? "" : `?start=${encodeURIComponent(currentPlace())}`;
  const href = `https://t.me/${document.body.dataset.bot}${place}`;
  const link = h("a", { class: "button primary", href }, "Telegram");
  return notice(null, _("Open this game in Telegram."), link);
}

joinTelegram(goBack);
if (document.getElementById("screen")) {
  // which `floor.js` has left in place
  guardTaps();
  if (isGuest) watchDevice();
  present(start, "", () => location.reload());
}
