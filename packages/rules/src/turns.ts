// Whose turn is next, and when the game is over.
import { counted, itemAt, range, showValue } from "@dicelog/engine/basics";
import type { Options } from "@dicelog/engine/game";
import { fullBag } from "./bag.js";
import type { End, Position } from "./definition.js";
import { type Amount, amountOf } from "./fields/field.js";
import type { Field, Plan } from "./plan.js";
import { copyOf, startingValues, type Values } from "./position.js";
import { type Reader, seen } from "./seen.js";

/** How many places on round the table one seat is from another. A seat is a whole round from itself. */
function distance(from: number, to: number, { players: { length } }: Position): number {
  return ((to - from + length - 1) % length) + 1;
}

/** The first seat after this one that is still in the game. */
export function seatAfter(seat: number, { players: { length }, out }: Position): number | null {
  for (let places = 1; places <= length; places++)
    if (!out.includes((seat + places) % length)) return (seat + places) % length;
  return null;
}

/** In a step in which everyone chooses, from the mover on. */
export function yetToChoose({ players, mover, out, chosen }: Position): readonly number[] {
  const seats = players.map((_, places) => (mover + places) % players.length);
  return seats.filter((seat) => seat === mover || !out.includes(seat)).slice(chosen.length);
}

function countsTurns({ rules }: Plan, { players }: Position): boolean {
  return rules.end.alone === "turns" && players.length === 1;
}

export function scoresIn(plan: Plan, position: Position): readonly number[] {
  return countsTurns(plan, position) ? [position.round] : position.players.map(({ score }) => score);
}

let lastFresh:
  | { readonly fields: readonly Field[]; readonly options: Options; readonly turn: Values }
  | undefined;

/** No position is ever changed, so every turn of a game can begin with the same values. */
function freshTurn(fields: readonly Field[], options: Options): Values {
  if (lastFresh?.fields !== fields || lastFresh.options !== options)
    lastFresh = { fields, options, turn: startingValues(fields, options) };
  return lastFresh.turn;
}

export function startTurn({ fields, rules }: Plan, position: Position): Position {
  const next = copyOf(position);
  next.mover = position.next ?? 0;
  next.seat = next.mover;
  next.next = null;
  next.turn = freshTurn(fields.turn, position.options);
  if (rules.bag && rules.bag.lasts !== "game") next.piles = fullBag(rules.bag);
  return next;
}

function isEndCalled(reader: Reader, position: Position): boolean {
  const { target, when } = reader.rules.end;
  const goal = target === undefined ? Number.POSITIVE_INFINITY : amountOf(target, position.options);
  return position.players.some(({ score }) => score >= goal) || Boolean(when?.(seen(reader, position)));
}

/** Settles who has the next turn. Nobody has, if the game is over. */
export function endTurn(reader: Reader, position: Position): Position {
  const { rounds, lastStanding, finish } = reader.rules.end;
  const { mover, players, out, options } = position;
  const asked = position.next;
  const following = asked !== null && !out.includes(asked) ? asked : seatAfter(asked ?? mover, position);
  // An extra turn goes no way round the table.
  const places =
    following === null || (following === mover && asked === mover) ? 0 : distance(mover, following, position);
  const comesTo = (seat: number): boolean => distance(mover, seat, position) <= places;

  const isCalled = position.stopAt === null && isEndCalled(reader, position);
  const stopAt = isCalled && finish ? (finish === "round" ? 0 : mover) : position.stopAt;
  const isOver =
    following === null ||
    (isCalled && !finish) ||
    (stopAt !== null && comesTo(stopAt)) ||
    (lastStanding === true && players.length > 1 && out.length === players.length - 1) ||
    (rounds !== undefined && position.round >= amountOf(rounds, options) && comesTo(0));

  const next = copyOf(position);
  next.step = "";
  next.throwing = null;
  next.stopAt = stopAt;
  next.next = isOver ? null : following;
  // Rounds are counted only where they matter, so that other games come back to the same positions.
  if (!isOver && (countsTurns(reader, position) || (rounds !== undefined && comesTo(0)))) next.round++;
  return next;
}

export function winnersAt(reader: Reader, position: Position): readonly number[] {
  const { end, lowestWins } = reader.rules;
  const { players, out } = position;
  if (end.winners) {
    const winners = end.winners(seen(reader, position));
    if (Array.isArray(winners)) return winners.slice();
    throw new TypeError(`end.winners must give a list of seats, not ${showValue(winners)}`);
  }
  const seats = range(players.length).filter((seat) => !out.includes(seat));
  const scoreOf = (seat: number): number => itemAt(players, seat).score;
  const best = (lowestWins ? Math.min : Math.max)(...seats.map(scoreOf));
  return seats.filter((seat) => scoreOf(seat) === best);
}

/** The usual ends in words, for the last paragraph of the rules. Only its designer can put a rule of one's own in words. */
export function describeEnd(
  { rounds, target, lastStanding, finish, when, winners, alone }: End,
  lowestWins = false,
): string {
  const written = (amount: Amount): string => (typeof amount === "number" ? `${amount}` : `{${amount}}`);
  const rest = {
    round: "the round is played out",
    others: "each of the others has one more turn",
    now: "the game is over",
  };
  const length =
    typeof rounds === "number"
      ? `has ${counted(rounds, "turn")}`
      : `has a turn in each round, and the last is round ${written(rounds ?? 0)}`;
  const sentences = [
    rounds !== undefined && `Everyone ${length}.`,
    target !== undefined && `Once someone's score reaches ${written(target)}, ${rest[finish ?? "now"]}.`,
    lastStanding && "The last player who is still in wins.",
    !winners &&
      (when || rounds !== undefined || target !== undefined) &&
      `The ${lowestWins ? "lowest" : "highest"} score wins.`,
    alone && "If you play alone, your score is the turns that you take, and fewer is better.",
  ];
  return sentences.filter(Boolean).join(" ");
}
