// Pupils against hands. It can have 15,000 cells, so only the rows that change are drawn again.

import { bdi, h } from "../../../web/page/dom.js";
import { _, number } from "../../../web/page/words.js";

/** @typedef {{name: string, solved: number, cells: string}} Row A capital is a hand looked up. */

/** @type {Record<string, string>} */
const SIGNS = { s: "✓", h: "–", m: "×", n: "" };
const LOOKED_UP = "●";

/** @returns {Record<string, string>} */
const meanings = () => ({
  s: _("solved"),
  h: _("with hints"),
  m: _("missed"),
  n: _("not reached"),
});

export function legend() {
  const items = Object.entries(meanings()).map(([letter, meaning]) =>
    h("li", {}, h("span", { class: `outcome-${letter}` }, SIGNS[letter]), meaning),
  );
  const lookedUp = h("li", {}, h("span", { class: "looked-up" }, LOOKED_UP), _("looked up"));
  return h("ul", { class: "set-legend" }, ...items, lookedUp);
}

export class Grid {
  #body = h("tbody");
  /** By all that a row shows. @type {Map<string, HTMLElement>} */
  #drawn = new Map();
  /** A cell to copy, by its letter. @type {Record<string, HTMLElement>} */
  #cells = {};

  /** @param {number[][]} hands */
  constructor(hands) {
    for (const [letter, meaning] of Object.entries(meanings())) {
      const kind = `outcome-${letter}`;
      const title = [meaning, _("looked up")].join(", ");
      this.#cells[letter] = h("td", { class: kind, title: meaning }, SIGNS[letter]);
      this.#cells[letter.toUpperCase()] = h("td", { class: `${kind} looked-up`, title }, LOOKED_UP);
    }
    const numbers = hands.map((cards, at) => h("th", { title: cards.join(" ") }, number(at + 1)));
    const head = h("tr", {}, h("th", {}, _("Name")), ...numbers);
    const table = h("table", { "--hands": hands.length }, h("thead", {}, head), this.#body);
    const region = { class: "set-grid", tabindex: 0, role: "region", "aria-label": _("Report") };
    this.element = h("div", region, table);
  }

  /** @param {Row[]} rows @param {string[]} ids */
  draw(rows, ids) {
    const before = this.#drawn;
    const keys = rows.map((row, at) => `${ids[at]} ${row.cells} ${row.name}`);
    this.#drawn = new Map(keys.map((key, at) => [key, before.get(key) ?? this.#row(rows[at])]));
    for (const [key, element] of before) if (!this.#drawn.has(key)) element.remove();
    let next = this.#body.firstElementChild;
    for (const element of this.#drawn.values()) {
      if (element === next) next = element.nextElementSibling;
      else this.#body.insertBefore(element, next);
    }
    this.element.hidden = !rows.length;
  }

  /** @param {Row} row */
  #row({ name, solved, cells }) {
    const who = h("div", {}, bdi(name), h("small", {}, number(solved)));
    const outcomes = [...cells].map((letter) => this.#cells[letter].cloneNode(true));
    return h("tr", {}, h("th", { scope: "row" }, who), ...outcomes);
  }
}
