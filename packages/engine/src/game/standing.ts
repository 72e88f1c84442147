import * as t from "io-ts";
import { isRecord } from "../basics/json.js";
import { MAX_SIDES } from "../basics/limits.js";
import { firstFound } from "../basics/lists.js";
import { groupDigits, showValue, UNPRINTABLE } from "../basics/text.js";
import type { Awaits } from "./chart-state.js";
import { flawIn, just, must, optional } from "./decode.js";
import type { DiceWanted, DieKind } from "./die.js";
import { Count } from "./fields.js";

/** What the engine must know of any position. */
export interface Standing {
  /** Who is to throw or to decide, from 0. */
  readonly seat: number;
  readonly scores: readonly number[];
  /** How many dice the next throw takes. */
  readonly diceWanted: number;
  /** The kind of each die in the next throw. Without this they have six sides. */
  readonly dice?: readonly DieKind[];
}

/** A standing as a definition gives it. */
export interface GivenStanding extends Pick<Standing, "seat" | "scores"> {
  readonly diceWanted: DiceWanted;
}

export function standingFrom({ seat, scores, diceWanted }: GivenStanding): Standing {
  return Array.isArray(diceWanted)
    ? { seat, scores, diceWanted: diceWanted.length, dice: diceWanted }
    : { seat, scores, diceWanted: Number(diceWanted) };
}

export function diceWantedIn({ dice, diceWanted }: Standing): DiceWanted {
  return dice ?? diceWanted;
}

const MOST_DICE = 1000;

/** What is wrong with the standing of a position that awaits this. Its kinds of dice are left to `flawInDice`. */
export function flawInStanding(
  { seat, scores, diceWanted }: Standing,
  awaits: Awaits,
  seats: number,
): string | undefined {
  if (!Array.isArray(scores) || scores.length !== seats || !scores.every(Number.isFinite))
    return `standing must give a score for each seat, not ${showValue(scores)}`;
  if (awaits !== "nothing" && !(Count.is(seat) && seat < seats))
    return `standing must give a seat from 0 to ${seats - 1}, not ${showValue(seat)}`;
  if (awaits === "dice" && !(Count.is(diceWanted) && diceWanted >= 1 && diceWanted <= MOST_DICE))
    return `standing must want 1 to ${MOST_DICE} dice while they are awaited, not ${showValue(diceWanted)}`;
  return undefined;
}

const LONGEST_LABEL = 40;

function isLabel(value: unknown): boolean {
  return typeof value === "string" && value.length <= LONGEST_LABEL && !UNPRINTABLE.test(value);
}

export function flawInDice(dice: readonly unknown[]): string | undefined {
  const most = groupDigits(MAX_SIDES);
  const sides = must(
    `a number of sides from 2 to ${most}, or {name, faces}`,
    (value) => Number.isInteger(value) && Number(value) >= 2 && Number(value) <= MAX_SIDES,
  );
  const named = just({
    name: must(`a line of at most ${LONGEST_LABEL} characters`, isLabel),
    faces: must(
      `a list of 1 to ${most} labels, each a number or a line of at most ${LONGEST_LABEL} characters`,
      (faces) =>
        t.UnknownArray.is(faces) &&
        faces.length >= 1 &&
        faces.length <= MAX_SIDES &&
        faces.every((label) => Number.isFinite(label) || isLabel(label)),
    ),
    colour: optional(
      must(
        'a colour such as "green" or "#2a7"',
        (text) => typeof text === "string" && /^([a-z]{3,20}|#([\da-f]{3}){1,2})$/i.test(text),
      ),
    ),
  });
  return firstFound(dice.entries(), ([place, die]) =>
    flawIn(isRecord(die) ? named : sides, die, `standing().diceWanted[${place}]`),
  );
}
