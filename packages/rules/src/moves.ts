// The moves that a step offers.

import { getOrCreate, itemAt, sameValue, showValue } from "@dicelog/engine/basics";
import type { Move } from "@dicelog/engine/game";
import type { Position, ShortMove } from "./definition.js";
import { inOrder, isLabel, type Label, sameList } from "./fields/field.js";
import type { MovePlan } from "./plan.js";
import { valuesFor } from "./position.js";
import { type Reader, seen } from "./seen.js";

/** Dice, tiles and tracks are picked in any order. A row and its box are not. */
export function hasAnyOrder({ pick }: MovePlan): boolean {
  return pick !== undefined && pick.kind.kind !== "boxes";
}

export function labelsIn({ choice = [] }: ShortMove): readonly Label[] {
  return typeof choice === "object" ? choice : [choice];
}

/** Why the move is not legal yet, if its rule gives a reason. */
export function reasonAgainst(
  reader: Reader,
  { unless, name }: MovePlan,
  position: Position,
): string | undefined {
  const reason: unknown = unless?.(seen(reader, position));
  if (!reason || typeof reason === "string") return reason ? `${reason}` : undefined;
  throw new TypeError(
    `the unless of ${name} must give a reason in words, or false, not ${showValue(reason)}`,
  );
}

function checkChoices({ name, pick }: MovePlan, choices: unknown): void {
  if (!Array.isArray(choices))
    throw new TypeError(`the choices of ${name} must be a list, not ${showValue(choices)}`);
  const fits = (choice: unknown): boolean =>
    Array.isArray(choice) ? choice.every(isLabel) : !pick && isLabel(choice);
  const stray = choices.findIndex((choice) => !fits(choice));
  const wanted = pick ? "a list of numbers or single words" : "a number, a single word, or a list of them";
  if (stray >= 0)
    throw new TypeError(`each choice of ${name} must be ${wanted}, not ${showValue(choices[stray])}`);
}

/** A move with no choice is always the same object, so that a bot's is found at once. */
const plainMoves = new Map<string, ShortMove>();

export function plainMove(type: string): ShortMove {
  return getOrCreate(plainMoves, type, () => Object.freeze({ type }));
}

function addMoves(moves: ShortMove[], reader: Reader, rule: MovePlan, position: Position): void {
  const { name: type, choices: given, pick } = rule;
  if (reasonAgainst(reader, rule, position) !== undefined) return;
  if (given === undefined) return void moves.push(plainMove(type));
  const choices = typeof given === "function" ? given(seen(reader, position)) : given;
  if (reader.isStrict) checkChoices(rule, choices);
  const first = moves.length;
  const isSorted = hasAnyOrder(rule);
  for (const offered of choices) {
    const choice = isSorted && typeof offered === "object" ? inOrder(offered) : offered;
    const move = { type, choice };
    if (pick?.kind.allows?.(valuesFor(pick, position)[pick.name], labelsIn(move)) === false) continue;
    let isNew = true;
    // Different dice often make the same pick. A long list of free choices is not worth searching.
    for (let at = first; pick && isNew && at < moves.length; at++)
      isNew = !sameList(labelsIn(itemAt(moves, at)), labelsIn(move));
    if (isNew) moves.push(move);
  }
}

export interface Offers {
  /** The legal moves, in the order that the step declares them. */
  at(position: Position): readonly ShortMove[];
  has(position: Position, move: Move): boolean;
}

/** A position is asked for its moves several times in a row, so the last answer is kept. */
export function offersOf(reader: Reader): Offers {
  let last: { readonly position: Position; readonly moves: readonly ShortMove[] } | undefined;
  function at(position: Position): readonly ShortMove[] {
    if (last?.position === position) return last.moves;
    if (position.viewer !== undefined && position.viewer !== position.seat) return [];
    const moves: ShortMove[] = [];
    for (const rule of reader.steps.get(position.step)?.moves ?? []) addMoves(moves, reader, rule, position);
    last = { position, moves };
    return moves;
  }
  return {
    at,
    has: (position, move) =>
      at(position).includes(move) || at(position).some((legal) => sameValue(legal, move)),
  };
}
