// A player's progress.

import { request } from "../../../web/page/api.js";
import { h, svg } from "../../../web/page/dom.js";
import { addHomeEntry } from "../../../web/page/home.js";
import { figures, panel } from "../../../web/page/parts.js";
import { me } from "../../../web/page/player.js";
import { addScreen, frame, go, notice } from "../../../web/page/shell.js";
import { _, number, percent, seconds } from "../../../web/page/words.js";

/** @typedef {{name: string, tried: number, solved: number, usual_seconds: number | null}} AtLevel */
/**
 * @typedef {object} Progress
 * @property {number} tried
 * @property {number} solved
 * @property {number[]} skills
 * @property {AtLevel[]} levels
 * @property {number} streak
 * @property {string | null} most_missed
 */

const [WIDTH, HEIGHT, MARGIN] = [300, 96, 6];
const LEAST_RANGE = 0.2; // or a steady player's line would look like a storm

addScreen("progress", async ({ show, signal }) => {
  /** @type {Progress | null} */
  const progress = me && (await request("GET", "progress", { signal }));
  show(frame(_("Progress"), ...(progress?.tried ? report(progress) : [nothingYet()])));
});

addHomeEntry({ place: "progress", icon: "chart", title: () => _("Progress"), order: 40 });

function nothingYet() {
  const click = () => go("practice", { replace: true });
  const practise = h("button", { class: "primary", click }, _("Practice"));
  return notice(_("Play a few hands, and your progress shows here."), practise);
}

/** @param {Progress} progress */
function report({ tried, solved, skills, levels, streak, most_missed: idea }) {
  const totals = figures(
    [_("Solved"), `${number(solved)}/${number(tried)}`],
    [_("Daily streak"), number(streak)],
  );
  const title = _("Your skill, hand by hand");
  return [
    h("div", { class: "summary felt" }, totals),
    skills.length > 1 && panel(title, chart(skills, title)),
    h("div", { class: "panel levels" }, ...levels.filter((level) => level.tried).map(levelLine)),
    idea && h("p", { class: "panel" }, _("Most often missed: {idea}", { idea })),
  ];
}

/** @param {number[]} skills @param {string} title */
function chart(skills, title) {
  const lowest = Math.min(...skills);
  const range = Math.max(Math.max(...skills) - lowest, LEAST_RANGE);
  const spots = skills.map((skill, index) => [
    MARGIN + (index / (skills.length - 1)) * (WIDTH - 2 * MARGIN),
    HEIGHT - 2 * MARGIN - ((skill - lowest) / range) * (HEIGHT - 3 * MARGIN),
  ]);
  const [cx, cy] = spots[spots.length - 1];
  return svg(
    "svg",
    { class: "skill", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    svg("polygon", { points: `${MARGIN},${HEIGHT} ${spots.join(" ")} ${cx},${HEIGHT}` }),
    svg("polyline", { points: spots.join(" ") }),
    svg("circle", { cx, cy, r: 4 }),
  );
}

/** @param {AtLevel} level */
function levelLine({ name, tried, solved, usual_seconds: usual }) {
  const time = usual !== null && _("usually {time}", { time: seconds(usual) });
  const detail = [percent(solved / tried), time].filter(Boolean).join(" · ");
  const share = h("span", { class: "share" });
  share.style.setProperty("--share", `${solved / tried}`);
  return h("p", {}, h("b", {}, name), h("span", { class: "muted" }, detail), share);
}
