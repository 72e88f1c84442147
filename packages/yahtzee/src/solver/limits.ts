import { groupDigits, sum } from "@dicelog/engine/basics";
import { isFiveAlike } from "../boxes.js";
import { HANDS } from "../keeps.js";
import type { YahtzeeRules } from "../rules.js";
import { ROW } from "./choices.js";
import { MOST_ROLLS, MOST_ROWS } from "./kernel.js";

/** Distributions have a place for each score, and tables one for each upper total. */
const MOST_POINTS = 1000;
const MOST_UPPER_NEEDED = 200;

/** The limit of the solvers that a house rule has passed, if there is one. */
export function limitPassedBy(rules: YahtzeeRules): string | undefined {
  const scores = rules.boxes.map(({ score }) => HANDS.filter((hand) => !isFiveAlike(hand)).map(score));
  const best = rules.boxes.map(({ score }) => Math.max(...HANDS.map(score)));
  const limits: readonly (readonly [found: number, most: number, what: string])[] = [
    [rules.boxes.length, ROW, "boxes"],
    [rules.rolls, MOST_ROLLS, "rolls a turn"],
    [rules.upperNeeded, MOST_UPPER_NEEDED, "points needed for the upper bonus"],
    [Math.max(...best, rules.upperBonus, rules.yahtzeeBonus), MOST_POINTS, "points in a box or a bonus"],
    // Each of the six hands of five alike counts apart in each box.
    [
      sum(scores.map((points) => new Set(points).size + 6)),
      MOST_ROWS,
      "different scores over all of its boxes",
    ],
  ];
  const [found = 0, most = 0, what] = limits.find(([count, limit]) => count > limit) ?? [];
  return (
    what &&
    `a scorecard is solved up to a limit of ${groupDigits(most)} ${what}, and ${rules.name} has ${groupDigits(found)}`
  );
}
