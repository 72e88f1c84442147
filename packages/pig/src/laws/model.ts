// The reference model: Pig's rules said again, on purpose. It must import nothing from the rules.

import { choiceOf, type Playing, type Setup, throwOf } from "@dicelog/engine/game";
import type { PigEvent } from "../events.js";

type Effect = number | "LostTurn" | "LostAll";

function twoDice(twoOnes: Effect, double: (face: number) => number): (dice: readonly number[]) => Effect {
  return ([a = 0, b = 0]) => {
    if (a === 1 && b === 1) return twoOnes;
    if (a === 1 || b === 1) return "LostTurn";
    return a === b ? double(a) : a + b;
  };
}

export interface Variant {
  readonly dice: number;
  effectOf(dice: readonly number[]): Effect;
}

export const VARIANTS = {
  pig: { dice: 2, effectOf: twoDice("LostAll", (face) => 2 * face) },
  "pig-one-die": { dice: 1, effectOf: ([face = 0]) => (face === 1 ? "LostTurn" : face) },
  "big-pig": { dice: 2, effectOf: twoDice(25, (face) => 4 * face) },
} satisfies Record<string, Variant>;

export const CHOICES = [{ type: "roll" }, { type: "pass" }] as const;

type Emit = (event: PigEvent) => void;

/** Gives the player's bank after the turn. */
function* turn(variant: Variant, player: number, bank: number, emit: Emit): Playing<number> {
  emit({ type: "TurnStarted", player });
  let points = 0;
  do {
    const dice = yield* throwOf(player, variant.dice);
    const effect = variant.effectOf(dice);
    if (typeof effect !== "number") {
      const kept = effect === "LostAll" ? 0 : bank;
      emit({ type: "Rolled", player, dice, points: 0 });
      emit({ type: effect, player, lost: points + bank - kept, bank: kept });
      return kept;
    }
    points += effect;
    emit({ type: "Rolled", player, dice, points });
  } while ((yield* choiceOf(player, CHOICES)).type === "roll");
  emit({ type: "Passed", player, points, bank: bank + points });
  return bank + points;
}

export function* playPig(variant: Variant, { seats, options }: Setup, emit: Emit): Playing<void> {
  const banks: number[] = Array(seats).fill(0);
  for (let player = 0; ; player = (player + 1) % seats) {
    const bank = yield* turn(variant, player, banks[player] ?? 0, emit);
    banks[player] = bank;
    if (bank >= Number(options.target)) return emit({ type: "GameEnded", winners: [player], scores: banks });
  }
}
