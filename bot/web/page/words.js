// The page's texts, from the bot's catalogues, and numbers as the player's language writes them.

/** @typedef {Record<string, string | number>} Values */
/**
 * @typedef {object} Words
 * @property {string} language
 * @property {string} direction
 * @property {Record<string, string>} texts
 * @property {Record<string, Record<string, string>>} plurals By singular, then by CLDR category.
 */

/** @type {Words} */
let words = { language: "en", direction: "ltr", texts: {}, plurals: {} };

/** Empty until the server has named it. */
export let language = "";

/** @param {Words} loaded */
export function speak(loaded) {
  words = loaded;
  language = loaded.language;
  document.documentElement.lang = words.language;
  document.documentElement.dir = words.direction;
}

/** @param {string} text @param {Values} values */
export function _(text, values = {}) {
  return withValues(words.texts[text] ?? text, values);
}

/** @param {string} one @param {string} many @param {number} n @param {Values} values */
export function plural(one, many, n, values = {}) {
  const category = new Intl.PluralRules(words.language).select(n);
  return withValues(words.plurals[one]?.[category] ?? (n === 1 ? one : many), { n, ...values });
}

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const number = (value, options) => value.toLocaleString(words.language, options);

/** @param {number} share */
export const percent = (share) => number(share, { style: "percent" });

/** @param {number} count */
export const seconds = (count) => _("{count} s", { count: Math.round(count * 10) / 10 });

/** @param {number} count */
export const points = (count) => plural("{n} point", "{n} points", count);

/** As `2:05`. @param {number} left In seconds. */
export function clock(left) {
  const whole = Math.max(0, Math.ceil(left));
  return `${number(Math.floor(whole / 60))}:${number(whole % 60, { minimumIntegerDigits: 2 })}`;
}

/** @param {string} text @param {Values} values */
function withValues(text, values) {
  return text.replace(/\{(\w+)\}/g, (_field, name) => {
    const value = values[name];
    return typeof value === "number" ? number(value) : value;
  });
}
