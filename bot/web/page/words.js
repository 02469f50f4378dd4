// The page's texts, from the bot's catalogues, and numbers as the player's language writes them.

/** @typedef {Record<string, string | number>} Values */
/**
 * @typedef {object} Words
 * @property {string} language
 * @property {string} direction
 * @property {Record<string, string>} texts
 * @property {Record<string, Record<string, string>>} plurals By singular, then by CLDR category.
 */

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const DIGIT = /\p{Nd}/gu;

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

/** Joins the parts of a line. Persian gets its comma, since its zero is a dot. @param {(string | number | false | null)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(language === "fa" ? "، " : " · ");

/** A date and a time of day, on the device's clock. @param {number} time In seconds since 1970. */
export const moment = (time) =>
  new Date(time * 1000).toLocaleString(words.language, { dateStyle: "medium", timeStyle: "short" });

/** As `14:00`. Midnight has none, as it only ends a day. @param {number} time */
export const timeOfDay = (time) =>
  new Date(time * 1000).toTimeString().slice(0, 5).replace("00:00", "");

/** @param {number} time */
export const openUntil = (time) =>
  _("Open until {time}", { time: moment(timeOfDay(time) ? time : time - 1) });

/** As `3/5`. @param {number} some @param {number} all */
export const outOf = (some, all) => `${number(some)}/${number(all)}`;

/** As `2:05`. @param {number} left In seconds. */
export function clock(left) {
  const whole = Math.max(0, Math.ceil(left));
  return `${number(Math.floor(whole / 60))}:${number(whole % 60, { minimumIntegerDigits: 2 })}`;
}

/**
 * Keeps a name or some arithmetic in its own order, in a sentence that runs the other way.
 * Every value in a text passes through here. @param {string} text
 */
export function isolated(text) {
  const isMixed = words.direction === "rtl" || RIGHT_TO_LEFT.test(text);
  return isMixed ? `\u2068${text}\u2069` : text;
}

/** Writes the digits of any script as 0 to 9. @param {string} text */
export function latinDigits(text) {
  return text.replace(DIGIT, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let first = code; // Unicode keeps each script's ten together, from its zero
    while (String.fromCodePoint(first - 1).match(DIGIT)) first--;
    return `${(code - first) % 10}`;
  });
}

/** @param {string} text @param {Values} values */
function withValues(text, values) {
  return text.replace(/\{(\w+)\}/g, (_field, name) => {
    const value = values[name];
    return typeof value === "number" ? number(value) : isolated(value);
  });
}
