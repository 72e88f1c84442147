// What the coach says, in a terminal or on a page: one plain sentence, and one number at a precision that means something.

import { capitalised, counted, formatChance } from "@dicelog/engine/basics";
import { type Game, TOLERANCE } from "@dicelog/engine/game";
import { marked, type Outlook, SERIOUS_COST } from "@dicelog/solver";
import type { Advice, Disagreement } from "../advice/advice.js";
import type { Explanation } from "../advice/explanation.js";
import type { Remark } from "../advice/remark.js";

/** As many as fit on a phone without scrolling. */
const MOST_HINTS = 4;

/** A move is worth knowing if it is within this many serious mistakes of the best. */
const HINT_REACH = 2;

/** The best two, a few more if they are close, and the best of each other kind and for points. */
export function worthKnowing({ unit, moves }: Advice, points: Advice | undefined): Advice["moves"] {
  const isClose = (value: number): boolean =>
    Math.abs((moves[0]?.value ?? 0) - value) <= HINT_REACH * SERIOUS_COST[unit];
  const kindOf = (move: string): string | undefined => (move.includes(" ") ? move.split(" ")[0] : undefined);
  return moves.filter(
    ({ move, value }, rank) =>
      rank < 2 ||
      (rank < MOST_HINTS && isClose(value)) ||
      move === points?.moves[0]?.move ||
      (kindOf(move) !== undefined &&
        moves.findIndex((other) => kindOf(other.move) === kindOf(move)) === rank),
  );
}

export const LEARNED = "These are estimates, which the coach has learned by playing against itself.";

export const AGAINST_THE_BEST =
  "These chances are for best play by everyone from here on. Against a weaker rival, yours are better.";

/** What a figure is of. */
export type Measure = Pick<Advice, "unit" | "exact" | "lowestWins"> & Outlook;

/** Such as "about 2 more points" or "about 2.4% more", with the word "more". */
export function amountOf({ unit }: Pick<Measure, "unit">, size: number, word = ""): string {
  const of = (count: number, noun: string): string => counted(count, `${word} ${noun}`.trim());
  if (unit === "points")
    return size < 0.05
      ? `under ${of(0.1, "point")}`
      : `about ${of(size < 0.95 ? Number(size.toFixed(1)) : Math.round(size), "point")}`;
  const percent = (100 * size).toFixed(size < 0.0995 ? 1 : 0);
  return `${size < 0.0005 ? "under 0.1" : size >= 0.995 ? "over 99" : `about ${percent}`}% ${word}`.trim();
}

/** What luck or mistakes came to in a game. A chance swings to and fro, and its changes can add up to over 100%, so they are given for a round. */
export function totalOf(
  { unit, rounds = 1 }: Pick<Measure, "unit"> & { readonly rounds?: number },
  size: number,
  word?: string,
): string {
  return unit === "points"
    ? amountOf({ unit }, size, word)
    : `${amountOf({ unit }, size / rounds, word)} a round`;
}

/** What a single move gives away. */
export function stakeOf(measure: Pick<Measure, "unit">, size: number): string {
  return `${amountOf(measure, size)}${measure.unit === "points" ? "" : " chance to win"}`;
}

/** How far one move is ahead of another, or with a minus, behind it. */
export function gapOf(measure: Pick<Measure, "unit" | "lowestWins"> & Partial<Outlook>, gap: number): string {
  if (measure.unit === "win-chance")
    return `${amountOf(measure, Math.abs(gap), gap < 0 ? "less" : "more")} chance to win`;
  const word = gap < 0 === Boolean(measure.lowestWins) ? "more" : "fewer";
  return `${amountOf(measure, Math.abs(gap), word)}${measure.horizon === "turn" ? " this turn" : ""}`;
}

export function worthOf({ unit, exact, horizon }: Measure, value: number): string {
  if (unit === "win-chance") return `${marked(formatChance(value), exact)} to win`;
  return `${marked(value.toFixed(1), exact)} points ${horizon === "turn" ? "this turn" : "expected"}`;
}

type Notated = Pick<Game, "notation">;

/** A move in the words of its button. */
export function nameOf({ notation }: Notated, move: string): string {
  return notation.adviceName?.(move) ?? move;
}

const DOING = new Map([
  ...["bank", "flee", "hold", "keep", "pass", "pick", "reroll", "roll", "stay", "throw"].map(
    (verb) => [verb, `${verb}ing`] as const,
  ),
  ...Object.entries({ score: "scoring", shut: "shutting", stop: "stopping", take: "taking" }),
]);

/** Such as "keeping 3 3". A game's own word may be no verb, and is quoted. */
export function doing(game: Notated, move: string): string {
  const [verb = "", ...rest] = nameOf(game, move).split(" ");
  const word = DOING.get(verb);
  return word ? [word, ...rest].join(" ") : `the move "${nameOf(game, move)}"`;
}

export function describeMistake(
  game: Notated,
  measure: Measure,
  { best, cost }: { readonly best: string; readonly cost: number },
): string {
  return `${capitalised(doing(game, best))} was better: ${gapOf(measure, cost)}.`;
}

/** Gives nothing for a right move that was easy to find. */
export function describeRemark(game: Notated, remark: Remark): string | undefined {
  const { cost, temptation, finalHand } = remark;
  if (finalHand)
    return "That is taken as the turn's last dice, and not judged. Enter each roll to be coached.";
  if (temptation)
    return `Well judged. That beats ${doing(game, temptation.move)}: ${gapOf(remark, temptation.cost)}.`;
  return cost === 0 ? undefined : describeMistake(game, remark, remark);
}

/** The best move against another, and the one difference that decides between them. */
export function describeChoice(
  game: Notated,
  why: Pick<Explanation, "difference"> & Measure,
  [best, other]: Advice["moves"],
): string {
  const subject = capitalised(doing(game, best?.move ?? ""));
  if (!best || !other) return `${subject} is the only move.`;
  const gap = Math.abs(best.value - other.value);
  if (gap <= TOLERANCE) return `${subject} is just as good as ${doing(game, other.move)}.`;
  return `${subject} is better than ${doing(game, other.move)}: ${gapOf(why, gap)}. ${why.difference ?? ""}`.trim();
}

export function describeDisagreement(game: Notated, { forPoints, forWinning, gap }: Disagreement): string {
  return `The goals differ here: ${doing(game, forPoints)} is best for points, but ${doing(game, forWinning)} brings ${gapOf({ unit: "win-chance" }, gap)}.`;
}
