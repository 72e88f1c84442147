import type { Outcome } from "@dicelog/engine";
import { itemAt } from "@dicelog/engine/basics";
import { TOLERANCE } from "@dicelog/engine/game";
import { rankingOf } from "../review/ranking.js";
import type { Review } from "../review/review.js";
import { amountOf } from "./coach-words.js";

/** Whether luck or skill decided a game, by setting the winner beside the runner-up. */
export function verdictOn({ unit, players }: Review, outcome: Outcome): string {
  const { winners, finished } = outcome;
  const size = (amount: number, word?: string): string => amountOf({ unit }, Math.abs(amount), word);
  const ranked = rankingOf(outcome).map((seat) => itemAt(players, seat));
  const [first, second] = ranked;
  if (!first || !second || first.finalHands || second.finalHands) {
    const alone = ranked.find(({ finalHands }) => !finalHands);
    if (!alone) return "";
    const play = alone.cost > 0 ? `mistakes cost ${size(alone.cost)}` : "every move was the best";
    return `${second ? `For ${alone.name}, the` : "The"} dice ${alone.luck < 0 ? "took" : "gave"} ${size(alone.luck)}, and ${play}.`;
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
      ? `${worse.name}'s mistakes cost ${size(skill, "more")} than ${better.name}'s`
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
