// A player's progress. Their settings are in `settings.js`.

import "./settings.js";
import { credential, get } from "../../../web/page/api.js";
import { div, h, p, set } from "../../../web/page/dom.js";
import { felt, figures, panel, tile } from "../../../web/page/parts.js";
import { addScreen, addToHome, frame, notice, onward } from "../../../web/page/shell.js";
import { _, dotted, number, outOf, percent, plural, seconds } from "../../../web/page/words.js";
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
  const progress = credential() && (await get("progress", signal));
  if (progress?.tried) return show(frame(_("Progress"), ...report(progress)));
  const practise = onward("practice", _("Practice"), "primary");
  show(notice(_("Progress"), _("Play a few hands, and your progress shows here."), practise));
});

addToHome("alone", () => [tile("progress", _("Progress"), _("Your skill so far"), "chart")]);

/** @param {Progress} progress */
function report(progress) {
  const { tried, solved, recent, skills, bands, levels, streak, most_missed: idea } = progress;
  const totals = figures([_("Solved"), outOf(solved, tried)], [_("Daily streak"), number(streak)]);
  const title = _("Your skill, hand by hand");
  const names = levels.map((level) => level.name);
  const latest = plural("Your last {n} hand", "Your last {n} hands", recent);
  return [
    felt(totals),
    skills.length > 1 && panel(title, chart(skills, bands, names, title)),
    panel(latest, ...levels.filter((level) => level.tried).map(levelLine)),
    panel(
      _("Techniques"),
      p(_("Solve 4 of 5 without a hint to master one. Tap to drill it."), "muted"),
      div("techniques", ...progress.techniques.map(techniqueButton)),
      idea && p(_("Most often missed: {idea}", { idea })),
    ),
  ];
}

/** @param {AtLevel} level */
function levelLine({ name, tried, solved, usual_seconds: usual }) {
  const time = usual !== null && _("usually {time}", { time: seconds(usual) });
  const detail = dotted(percent(solved / tried), time);
  const share = h("span", { class: "share", "--share": solved / tried });
  return div("level", h("b", {}, name), h("span", { class: "muted" }, detail), share);
}

/** @param {AtTechnique} technique */
function techniqueButton({ id, name, tried, unaided, mastered }) {
  const share = tried ? outOf(unaided, tried) : _("Not tried yet");
  const drill = tile(`drill-${id}`, name, mastered ? _("✓ Mastered") : share);
  return set(drill, { "data-mastered": mastered });
}
