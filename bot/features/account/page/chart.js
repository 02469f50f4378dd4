// Skill, hand by hand, against the levels of the hands that it stands for.

import { svg } from "../../../web/page/dom.js";
import { _, number } from "../../../web/page/words.js";

const [WIDTH, HEIGHT, MARGIN, AXIS, LABELS] = [300, 140, 6, 16, 68];

/**
 * @param {number[]} skills The first is from before any hand.
 * @param {number[]} bands Where each level begins, and where the last one ends.
 * @param {string[]} levels @param {string} title
 */
export function chart(skills, bands, levels, title) {
  const [lowest, highest] = [bands[0], bands[levels.length]];
  /** @param {number} skill */
  const heightOf = (skill) => {
    const share = Math.min(Math.max((skill - lowest) / (highest - lowest), 0), 1);
    return MARGIN + (1 - share) * (HEIGHT - MARGIN);
  };
  const scale = levels.flatMap((name, index) => {
    const [top, bottom] = [heightOf(bands[index + 1]), heightOf(bands[index])];
    const band = { class: index % 2 ? "odd" : "", y: top, width: WIDTH, height: bottom - top };
    return [svg("rect", band), svg("text", { x: 4, y: (top + bottom) / 2 + 4 }, name)];
  });
  const hands = skills.length - 1;
  const step = (WIDTH - MARGIN - LABELS) / hands;
  const spots = skills.map((skill, index) => [LABELS + index * step, heightOf(skill)]);
  const [[cx, cy], y] = [spots[hands], HEIGHT + AXIS - 3];
  return svg(
    "svg",
    { class: "skill", viewBox: `0 0 ${WIDTH} ${HEIGHT + AXIS}`, role: "img", "aria-label": title },
    ...scale,
    svg("polyline", { points: spots.join(" ") }),
    svg("circle", { cx, cy, r: 4 }),
    svg("text", { x: LABELS, y }, number(0)),
    svg("text", { x: (LABELS + WIDTH) / 2, y, "text-anchor": "middle" }, _("Hands")),
    svg("text", { x: WIDTH, y, "text-anchor": "end" }, number(hands)),
  );
}
