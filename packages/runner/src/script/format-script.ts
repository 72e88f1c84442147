import { formatThrow } from "@dicelog/engine";
import {
  type DiceOrigin,
  type DiceWanted,
  dashed,
  type Game,
  type GameStarted,
  type Input,
  type LogEvent,
} from "@dicelog/engine/game";
import { fieldText, formatScriptValue, formatSeatList } from "./values.js";

/** What a script supplies. `take-back` is a plain `undo`, which finds its own way back. */
export type ScriptInput = Extract<Input, { kind: "dice" | "move" | "undo" }> | { readonly kind: "take-back" };

export const TAKE_BACK: ScriptInput = { kind: "take-back" };

/** The statements that set a game up. Listed dice need `throwsDice`, since a script cannot list none. */
export function openingStatements(
  { game, options, players, dice }: GameStarted,
  throwsDice: boolean,
): readonly string[] {
  return [
    `game ${formatScriptValue(game)}`,
    ...Object.entries(options).map(([name, value]) => `${dashed(name)} ${formatScriptValue(`${value}`)}`),
    `players ${formatSeatList(players)}`,
    ...(dice.source === "seed" ? [`seed ${formatScriptValue(dice.seed)}`] : []),
    ...(dice.source === "manual" || (dice.source === "script" && !throwsDice) ? ["dice manual"] : []),
  ];
}

/** A seed's dice need no statement. `wanted` are the dice that a throw is of. */
export function inputStatements(
  game: Game,
  { source }: DiceOrigin,
  input: ScriptInput,
  wanted?: DiceWanted,
): readonly string[] {
  switch (input.kind) {
    case "dice":
      if (source === "seed") return [];
      return [
        source === "manual" ? `> ${formatThrow(input.faces, wanted ?? [])}` : `dice ${input.faces.join(" ")}`,
      ];
    case "move":
      return [`> ${game.notation.format(input.move)}`];
    case "undo":
      return [`> undo to ${input.to}`];
    case "take-back":
      return ["> undo"];
  }
}

export function eventStatement({ type, seq, ...fields }: LogEvent): string {
  const pairs = Object.entries({ seq, ...fields })
    .filter(([, value]) => value !== undefined)
    .map(
      ([field, value]) =>
        `${field}=${Array.isArray(value) && value.length === 0 ? "" : formatScriptValue(fieldText(value))}`,
    );
  return ["expect", type, ...pairs].join(" ");
}
