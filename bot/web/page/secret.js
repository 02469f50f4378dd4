// It takes a link's secret out of the address and the tab's history, and leaves it for `who.js`.
// It is no module, so that it runs first, and even if the rest of the page never does.

function takeSecret() {
  const fields = location.hash.slice(1).split("&");
  const secret = fields.filter(mayBeSecret).join("&");
  if (!secret) return;
  const rest = fields.filter((field) => !mayBeSecret(field)).join("&");
  const address = location.pathname + location.search + (rest && `#${rest}`);
  history.replaceState(history.state, "", address);
  Object.assign(window, { arrivedSecret: secret });
}

/** Any field with a value may be one, except those that Telegram adds. @param {string} field */
function mayBeSecret(field) {
  return /^(?!tgWebApp)\w+=/.test(field);
}

takeSecret();
addEventListener("popstate", takeSecret); // which a change of the fragment also causes
