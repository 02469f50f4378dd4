// It takes a link's secret out of the address and the tab's history, and leaves it for `who.js`.
// It is no module, so that it runs first, and even if the rest of the page never does.

function takeSecret() {
  const fields = location.hash.slice(1).split("&");
  const secret = fields.find(isSecret);
  if (!secret) return;
  const rest = fields.filter((field) => !isSecret(field)).join("&"); // which may be Telegram's
  const address = location.pathname + location.search + (rest && `#${rest}`);
  history.replaceState(history.state, "", address);
  Object.assign(window, { arrivedSecret: secret });
}

/** @param {string} field */
function isSecret(field) {
  return /^(key|pupil)=/.test(field);
}

takeSecret();
addEventListener("popstate", takeSecret); // which a change of the fragment also causes
