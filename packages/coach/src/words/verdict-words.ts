import type { Outcome } from "@dicelog/engine";
import { itemAt, listWords } from "@dicelog/engine/basics";
import { TOLERANCE } from "@dicelog/engine/game";
import { rankingOf } from "../review/ranking.js";
import type { Ledger, Review } from "../review/review.js";
import { totalOf } from "./coach-words.js";

/** What the dice and the moves each did for the leader, as figures and in words. */
interface Causes {
  readonly luck: number;
  readonly skill: number;
  readonly dice: string;
  readonly play: string;
}

type Sizing = (amount: number, word?: string) => string;

function besideRunnerUp(first: Ledger, second: Ledger, hasOthers: boolean, size: Sizing): Causes {
  const luck = first.luck - second.luck;
  const skill = second.cost - first.cost;
  const [luckier, unluckier] = luck < 0 ? [second, first] : [first, second];
  const [better, worse] = skill < 0 ? [second, first] : [first, second];
  const over = hasOthers ? ` over ${unluckier.name}` : "";
  const same = worse.cost > 0 ? "their mistakes cost the same" : "neither made a mistake";
  return {
    luck,
    skill,
    dice:
      Math.abs(luck) > TOLERANCE
        ? `the dice favoured ${luckier.name}${over} by ${size(luck)}`
        : "the dice were even",
    play:
      Math.abs(skill) > TOLERANCE
        ? `${worse.name}'s mistakes cost ${size(skill, "more")} than ${better.name}'s`
        : same,
  };
}

/** Among three or more, everyone's throws and moves change the leader's chance, and not just the runner-up's. */
function againstAll({ name, luck: own, cost, rivals, rivalsLuck }: Ledger, size: Sizing): Causes {
  const [luck, skill] = [own + rivalsLuck, rivals - rivalsLuck - cost];
  return {
    luck,
    skill,
    dice: `the dice ${luck < 0 ? "lowered" : "raised"} ${name}'s chance by ${size(luck)}`,
    play: `the players' mistakes ${skill < 0 ? "lowered" : "raised"} ${name}'s chance by ${size(skill)}`,
  };
}

/** Whether luck or skill decided a game. */
export function verdictOn(review: Review, outcome: Outcome): string {
  const { unit, players } = review;
  const { winners, finished } = outcome;
  const size: Sizing = (amount, word) => totalOf(review, Math.abs(amount), word);
  const absent = players.flatMap(({ name, standInCost }) => (standInCost === undefined ? [] : name));
  if (absent.length > 0)
    return `A bot played for ${listWords(absent)}, so the result is put down to neither luck nor skill.`;
  const ranked = rankingOf(outcome).map((seat) => itemAt(players, seat));
  const [first, second] = ranked;
  if (!first || !second || first.finalHands || second.finalHands) {
    const alone = ranked.find(({ finalHands }) => !finalHands);
    if (!alone) return "";
    const play = alone.cost > 0 ? `mistakes cost ${size(alone.cost)}` : "every move was the best";
    return `${second ? `For ${alone.name}, the` : "The"} dice ${alone.luck < 0 ? "took" : "gave"} ${size(alone.luck)}, and ${play}.`;
  }

  const hasOthers = players.length > 2;
  const { luck, skill, dice, play } =
    hasOthers && unit === "win-chance"
      ? againstAll(first, size)
      : besideRunnerUp(first, second, hasOthers, size);
  const but = luck * skill < 0 ? "though" : "and";
  if (!finished) return `So far ${dice}, and ${play}.`;
  if (winners.length !== 1 || Math.max(luck, skill) <= TOLERANCE)
    return `Neither luck nor skill decided it: ${dice}, and ${play}.`;
  return skill > luck
    ? `Skill decided it: ${play}, ${but} ${dice}.`
    : `Luck decided it: ${dice}, ${but} ${play}.`;
}
