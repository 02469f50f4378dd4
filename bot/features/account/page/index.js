// A player's progress. A guest's own screen is in `guest.js`.

import "./guest.js";
import { credential, request } from "../../../web/page/api.js";
import { h } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { figures, panel } from "../../../web/page/parts.js";
import { addScreen, frame, go, notice, onward } from "../../../web/page/shell.js";
import { _, number, percent, plural, seconds } from "../../../web/page/words.js";
import { chart } from "./chart.js";

/** @typedef {{name: string, tried: number, solved: number, usual_seconds: number | null}} AtLevel */
/** @typedef {{id: string, name: string, tried: number, unaided: number, mastered: boolean}} AtTechnique */

/**
 * @typedef {object} Progress
 * @property {number} tried
 * @property {number} solved
 * @property {number} recent How many hands the skills and the levels are of.
 * @property {number[]} skills
 * @property {number[]} bands
 * @property {AtLevel[]} levels
 * @property {number} streak
 * @property {string | null} most_missed
 * @property {AtTechnique[]} techniques
 */

addScreen("progress", async ({ show, signal }) => {
  /** @type {Progress | null} */
  const progress = credential() && (await request("GET", "progress", { signal }));
  show(frame(_("Progress"), ...(progress?.tried ? report(progress) : [nothingYet()])));
});

addHomeEntry({ place: "progress", icon: "chart", title: () => _("Progress"), order: 40 });

function nothingYet() {
  const practise = onward("practice", _("Practice"), "primary");
  return notice(_("Play a few hands, and your progress shows here."), practise);
}

/** @param {Progress} progress */
function report(progress) {
  const { tried, solved, recent, skills, bands, levels, streak, most_missed: idea } = progress;
  const totals = figures(
    [_("Solved"), `${number(solved)}/${number(tried)}`],
    [_("Daily streak"), number(streak)],
  );
  const title = _("Your skill, hand by hand");
  const names = levels.map((level) => level.name);
  const latest = plural("Your last {n} hand", "Your last {n} hands", recent);
  return [
    h("div", { class: "summary felt" }, totals),
    skills.length > 1 && panel(title, chart(skills, bands, names, title)),
    h(
      "div",
      { class: "panel levels" },
      h("h2", {}, latest),
      ...levels.filter((level) => level.tried).map(levelLine),
    ),
    panel(
      _("Techniques"),
      h("p", { class: "muted" }, _("Solve 4 of 5 without a hint to master one. Tap to drill it.")),
      h("div", { class: "techniques" }, ...progress.techniques.map(techniqueButton)),
      idea && h("p", {}, _("Most often missed: {idea}", { idea })),
    ),
  ];
}

/** @param {AtLevel} level */
function levelLine({ name, tried, solved, usual_seconds: usual }) {
  const time = usual !== null && _("usually {time}", { time: seconds(usual) });
  const detail = [percent(solved / tried), time].filter(Boolean).join(" · ");
  const share = h("span", { class: "share" });
  share.style.setProperty("--share", `${solved / tried}`);
  return h("p", {}, h("b", {}, name), h("span", { class: "muted" }, detail), share);
}

/** @param {AtTechnique} technique */
function techniqueButton({ id, name, tried, unaided, mastered }) {
  const share = tried ? `${number(unaided)}/${number(tried)}` : _("Not tried yet");
  const state = h("small", {}, mastered ? _("✓ Mastered") : share);
  return h(
    "button",
    { class: mastered && "mastered", click: () => go(`drill-${id}`) },
    name,
    state,
  );
}
