import { itemAt, type Outcome } from "@dicelog/engine";
import type { Ledger, Review } from "../review.js";
import { formatCost, marked, TOLERANCE } from "../values.js";

/** Whether luck or skill decided a game, by setting the winner beside the runner-up. */
export function verdictOn({ unit, exact, players }: Review, { winners, scores, finished }: Outcome): string {
  // "Cost 5% more" would read as a ratio.
  const size = (amount: number): string =>
    marked(formatCost(unit, Math.abs(amount)).replace("%", " percentage points"), exact);
  const [first, second] = players
    .map((ledger, seat) => ({ ledger, won: Number(winners.includes(seat)), score: itemAt(scores, seat) }))
    .sort((a, b) => b.won - a.won || b.score - a.score)
    .map(({ ledger }): Ledger => ledger);
  if (!first) return "";
  if (!second) {
    const play = first.cost > 0 ? `mistakes cost ${size(first.cost)}` : "every move was the best";
    return `The dice ${first.luck < 0 ? "took" : "gave"} ${size(first.luck)}, and ${play}.`;
  }

  const luck = first.luck - second.luck;
  const skill = second.cost - first.cost;
  const [luckier, unluckier] = luck < 0 ? [second, first] : [first, second];
  const [better, worse] = skill < 0 ? [second, first] : [first, second];
  const dice =
    Math.abs(luck) > TOLERANCE
      ? `the dice favoured ${luckier.name}${players.length > 2 ? ` over ${unluckier.name}` : ""} by ${size(luck)}`
      : "the dice were even";
  const play =
    Math.abs(skill) > TOLERANCE
      ? `${worse.name}'s mistakes cost ${size(skill)} more than ${better.name}'s`
      : worse.cost > 0
        ? "their mistakes cost the same"
        : "neither made a mistake";
  const but = luck * skill < 0 ? "though" : "and";
  if (!finished) return `So far ${dice}, and ${play}.`;
  if (winners.length > 1) return `Neither luck nor skill decided it: ${dice}, and ${play}.`;
  return skill > Math.max(0, luck)
    ? `Skill decided it: ${play}, ${but} ${dice}.`
    : `Luck decided it: ${dice}, ${but} ${play}.`;
}
