// Biome lints the page's style. This only keeps its scripts within the browsers of `package.json`.

import compatData from "@mdn/browser-compat-data" with { type: "json" };
import browserslist from "browserslist";
import compat from "eslint-plugin-compat";

const NAMES_IN_COMPAT_DATA = { ios_saf: "safari_ios", chrome: "webview_android" };

/** Whether one of the browsers lacks a feature. */
function isTooNew({ __compat: { support } }) {
  return browserslist().some((browser) => {
    const [name, version] = browser.split(" ");
    const since = [support[NAMES_IN_COMPAT_DATA[name]]].flat()[0].version_added;
    return !since || Number.parseFloat(since) > Number.parseFloat(version);
  });
}

// The plugin misses the static methods of Web APIs, such as `AbortSignal.timeout`.
const newStatics = Object.entries(compatData.api).flatMap(([object, members]) =>
  Object.keys(members)
    .filter((name) => name.endsWith("_static") && isTooNew(members[name]))
    .map((name) => ({ object, property: name.replace("_static", ""), message: "It is too new." })),
);

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
    rules: { "no-restricted-properties": ["error", ...newStatics] },
  },
];
