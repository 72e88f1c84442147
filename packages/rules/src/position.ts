// The context of a game of short rules: how it begins, how it is copied, and which part of it matters.
import type { Options, Setup } from "@dicelog/engine/game";
import { fullBag, sortedPiles } from "./bag.js";
import type { Position } from "./definition.js";
import type { Field, Plan } from "./plan.js";

export type Values = Readonly<Record<string, unknown>>;

export type Editable = { -readonly [Part in keyof Position]: Position[Part] };

export const NOTHING: readonly never[] = Object.freeze([]);

/** The members are spelt out, which V8 runs far faster than a spread. */
export function copyOf(position: Position): Editable {
  return {
    options: position.options,
    step: position.step,
    seat: position.seat,
    mover: position.mover,
    round: position.round,
    players: position.players,
    table: position.table,
    turn: position.turn,
    out: position.out,
    piles: position.piles,
    throwing: position.throwing,
    chosen: position.chosen,
    next: position.next,
    stopAt: position.stopAt,
    viewer: position.viewer,
  };
}

export function startingValues(fields: readonly Field[], options: Options): Values {
  const values: Record<string, unknown> = {};
  for (const { name, kind } of fields) values[name] = kind.start(options);
  return values;
}

export function isPlayer(values: Values): values is Position["players"][number] {
  return typeof values.score === "number";
}

export function openingPosition({ fields, rules }: Plan, { seats, options }: Setup): Position {
  return {
    options,
    step: "",
    seat: 0,
    mover: 0,
    round: 1,
    players: Array.from({ length: seats }, () => startingValues(fields.player, options)).filter(isPlayer),
    table: startingValues(fields.table, options),
    turn: startingValues(fields.turn, options),
    out: NOTHING,
    piles: rules.bag ? fullBag(rules.bag) : null,
    throwing: null,
    chosen: NOTHING,
    next: 0,
    stopAt: null,
    viewer: undefined,
  };
}

/** The values of a field's scope. Those of a player are this seat's. */
export function valuesFor({ scope }: Pick<Field, "scope">, position: Position, seat = position.seat): Values {
  return (scope === "player" ? position.players[seat] : position[scope]) ?? {};
}

export function beforeChoices(position: Position): Position {
  if (position.chosen.length === 0) return position;
  return Object.assign(copyOf(position), { chosen: NOTHING, seat: position.mover });
}

function keysOf(fields: readonly Field[], values: Values): unknown[] {
  return fields.map(({ name, kind, isNumber }) => (isNumber ? values[name] : kind.key(values[name])));
}

/** All that the rules can read, and so all that the future depends on, unless they read a cosmetic field. */
export function keyFor({ fields, rules }: Plan): (position: Position) => unknown {
  const [turn = [], player = [], table = []] = [fields.turn, fields.player, fields.table].map((some) =>
    some.filter(({ kind }) => !kind.cosmetic),
  );
  const hasRounds = rules.end.rounds !== undefined;
  return (position) => {
    const { seat, mover, next, stopAt, out, chosen, throwing, piles } = position;
    // A learner takes its inputs from this, so every part keeps its place, and each player has a list.
    return [
      seat,
      mover,
      next ?? -1,
      stopAt ?? -1,
      hasRounds ? position.round : 0,
      out,
      chosen,
      throwing ?? 0,
      keysOf(turn, position.turn),
      keysOf(table, position.table),
      position.players.map((values) => keysOf(player, values)),
      piles ? sortedPiles(piles) : 0,
    ];
  };
}
