// A study's answers, in plain sentences.

import { criticalValue, type Distribution, type Share, type Study, wilsonInterval } from "@dicelog/arena";
import { counted, itemAt, listWords, quote } from "@dicelog/engine/basics";
import { figureText, intervalText, percent, rounded } from "./charts.js";

/** A seat this close to its fair share is as good as fair. */
const FAIR_WITHIN = 0.01;

/** Random play that keeps this much of a fair share leaves little to skill, and under the second, a great deal. */
const LUCKY = 0.8;
const SKILFUL = 0.4;

/** The chance of calling a fair game unfair, over all of its seats together. */
const FALSE_ALARMS = 0.01;

const MOST_NAMED = 5;

function meanText(distribution: Distribution): string {
  return `${rounded(distribution.mean)} (${intervalText(distribution, rounded)})`;
}

/** What each seat would win in a fair game. The shares add up to less than 1 where a game can have no winner. */
export function fairShareOf({ seats }: Study): number {
  return seats.reduce((total, { share }) => total + share, 0) / seats.length;
}

export function fairness(study: Study): string {
  const { seats, players, games, together } = study;
  if (together) return `All win or lose together, and they win ${figureText(itemAt(seats, 0))} of games.`;
  if (seats.length === 1) return `It is played alone, and ${figureText(itemAt(seats, 0))} of games are won.`;
  const fair = fairShareOf(study);
  const best = seats.reduce((most, seat) => (seat.share > most.share ? seat : most));
  const lead = `Seat ${seats.indexOf(best) + 1} wins ${figureText(best)}, where ${percent(fair)} would be fair.`;
  if (new Set(players).size > 1) return `The bots differ, so this mixes seat with skill. ${lead}`;
  const isWithin = ({ interval }: Share): boolean =>
    interval.every((end) => Math.abs(end - fair) <= FAIR_WITHIN);
  if (seats.every(isWithin)) return `Yes, to within one game in 100. ${lead}`;
  // Among many seats, one is likely to stray from its own interval by chance. Bonferroni's correction allows for that.
  const z = criticalValue(FALSE_ALARMS / seats.length);
  const intervals = seats.map(({ share, interval, exact }) =>
    exact ? interval : wilsonInterval(share * games, games, z),
  );
  if (intervals.every(([low, high]) => low <= fair && fair <= high))
    return `Yes, as far as these games can tell. ${lead}`;
  return `${best.share - fair < 5 * FAIR_WITHIN ? "Not quite" : "No"}. ${lead}`;
}

/** The name of the study whose figure is clearly the least, if one is. Each figure is a range. */
function clearlyLeast(ranges: readonly (readonly number[])[], names: readonly string[]): string | undefined {
  return names.find((_, place) =>
    ranges.every(([low = 0], other) => other === place || itemAt(itemAt(ranges, place), 1) < low),
  );
}

/** How far the least fair seat may be from its fair share. */
function unfairnessOf(study: Study): readonly number[] {
  const fair = fairShareOf(study);
  const gaps = study.seats.map(({ interval: [low, high] }) => [low - fair, high - fair] as const);
  return [
    Math.max(0, ...gaps.flatMap(([low, high]) => [low, -high])),
    Math.max(...gaps.flat().map(Math.abs)),
  ];
}

/** Which of several games is fairer and which is shorter, with a space after it. Nothing, for one game. */
export function comparison(studies: readonly Study[], names: readonly string[]): string {
  if (studies.length < 2) return "";
  const [fairer, shorter] = studies.length > 2 ? ["the fairest", "the shortest"] : ["fairer", "shorter"];
  const nobody = `${studies.length > 2 ? "none" : "neither"} is clearly`;
  const say = (ranges: readonly (readonly number[])[], word: string): string => {
    const name = clearlyLeast(ranges, names);
    return name === undefined ? `${nobody} ${word}` : `${name} is ${word}`;
  };
  const haveRivals = studies.every(({ seats, together }) => seats.length > 1 && !together);
  const length = say(
    studies.map(({ turns }) => turns.interval),
    shorter,
  );
  return `Of these, ${haveRivals ? `${say(studies.map(unfairnessOf), fairer)}, and ` : ""}${length}. `;
}

export function lengthOf(distribution: Distribution, noun: string): string {
  const { median, p95, counts } = distribution;
  if (counts.length === 1) return `Every game has ${counted(median, noun)}.`;
  return `A typical game has ${counted(median, noun)}, and 19 in 20 have at most ${rounded(p95)}. The mean is ${meanText(distribution)}.`;
}

export function scoring({ scores, lowestWins }: Study): string {
  return `The mean score is ${meanText(scores)}, and 9 in 10 scores are from ${rounded(scores.p5)} to ${rounded(scores.p95)}.${lowestWins ? " Lower is better." : ""}`;
}

function skillShown({ ladder, seats, scores, best, together }: Study): string {
  const [random, top] = [ladder.find(({ bot }) => bot === "random"), ladder.at(-1)];
  if (!random || !top || ladder.length < 2) return "There is no ladder to tell by.";
  const isSolo = seats.length === 1;
  const isLevel = ladder.every(
    ({ interval: [low, high] }) => high >= top.interval[0] && low <= top.interval[1],
  );
  const equal = ladder.find(({ bot }) => bot === best)?.share ?? 1 / seats.length;
  const kept = random.share / equal;
  const gap = Math.abs(top.share - random.share) / scores.deviation;
  const [isSmall, isLarge] = isSolo ? [gap < 0.25, gap > 1] : [kept > LUCKY, kept < SKILFUL];
  const verdict = isLevel
    ? "Not that these games can show"
    : isSmall
      ? "A little"
      : isLarge
        ? "Yes, a great deal"
        : "Yes";
  return isSolo
    ? `${verdict}. Random play scores ${figureText(random, rounded)}, and ${top.bot} ${figureText(top, rounded)}.`
    : `${verdict}. Random play wins ${figureText(random)} ${together ? "beside" : "against"} ${best}, where an equal would win ${percent(equal)}.`;
}

export function skill(study: Study): string {
  if (study.moves.length === 0) return "No. There is nothing to decide.";
  const unranked = study.unranked.map(({ bot, reason }) => `${bot} is left out: ${reason}.`);
  const how = study.learned ? "has learned it by playing itself" : "looks only to the end of its turn";
  const caveat =
    study.solved || study.secrets ? [] : [`The game is not solved, so optimal ${how}, and can be beaten.`];
  return [skillShown(study), ...caveat, ...unranked].join(" ");
}

export function describeRung({ seats, best }: Study, rung: Study["ladder"][number]): string {
  return seats.length === 1
    ? `${rung.bot} scores ${figureText(rung, rounded)}.`
    : `${rung.bot} wins ${figureText(rung)} in a game with ${best}.`;
}

export function suspense({ comebacks }: Study): string {
  if (!comebacks) return "No game had one leader at half time.";
  const verdict =
    comebacks.share < 0.1
      ? "Yes, it is mostly settled early"
      : comebacks.share < 0.25
        ? "A lead usually holds"
        : "No, it stays open";
  return `${verdict}. The leader at half time loses ${figureText(comebacks)} of games.`;
}

export function choices({ moves, forced }: Study): string {
  if (!forced) return "There is nothing to decide.";
  function say(named: Study["moves"], what: string): readonly string[] {
    const names = named.slice(0, MOST_NAMED).map(({ move }) => quote(move));
    const more = named.length > MOST_NAMED ? [`${named.length - MOST_NAMED} more`] : [];
    return named.length === 0
      ? []
      : [`${listWords([...names, ...more])} ${named.length > 1 ? "are" : "is"} ${what}.`];
  }
  const dead = [
    ...say(
      moves.filter(({ legal, chosen }) => legal > 0 && chosen === 0),
      "dead: legal, but never chosen",
    ),
    ...say(
      moves.filter(({ legal }) => legal === 0),
      "never legal",
    ),
  ];
  return [
    ...(dead.length > 0 ? dead : ["Every kind of move gets chosen."]),
    forced.share === 0
      ? "Every decision has a choice."
      : `${figureText(forced)} of decisions have only one legal move.`,
  ].join(" ");
}
