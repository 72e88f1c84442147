// The reference model: Pig's rules said again, on purpose. It must import nothing from the rules.

import { choiceOf, type Playing, type Setup, throwOf } from "@dicelog/engine/game";
import type { PigEvent } from "../events.js";
import type { PigChanges } from "../variant.js";

type Effect = number | "LostTurn" | "LostAll" | { readonly forced: number };

function byOnes(moreOnes: Effect, alike: number): (dice: readonly number[]) => Effect {
  return (dice) => {
    const [lowest, next] = dice.toSorted((a, b) => a - b);
    if (lowest === 1) return next === 1 ? moreOnes : "LostTurn";
    return dice.reduce((a, b) => a + b) * (next !== undefined && new Set(dice).size === 1 ? alike : 1);
  };
}

export interface Variant {
  readonly dice: number;
  effectOf(dice: readonly number[]): Effect;
}

export const VARIANTS: Readonly<Record<string, Variant>> = {
  pig: { dice: 2, effectOf: byOnes("LostAll", 1) },
  "pig-one-die": { dice: 1, effectOf: byOnes("LostAll", 1) },
  "big-pig": { dice: 2, effectOf: byOnes(25, 2) },
};

/** A house rule's own function is its only statement, so the model says again only what follows from it. */
export function withChanges(base: Variant, { dice = base.dice, outcome }: PigChanges): Variant {
  function effectOf(faces: readonly number[]): Effect {
    const said = outcome?.([...faces]) ?? 0;
    if (typeof said === "object") return said.mustRoll ? { forced: said.points } : said.points;
    return said === "lose-turn" ? "LostTurn" : said === "lose-all" ? "LostAll" : said;
  }
  return { dice, effectOf: outcome ? effectOf : base.effectOf };
}

export const CHOICES = [{ type: "roll" }, { type: "pass" }] as const;

type Emit = (event: PigEvent) => void;

/** Gives the player's bank after the turn. */
function* turn(variant: Variant, player: number, bank: number, emit: Emit): Playing<number> {
  emit({ type: "TurnStarted", player });
  let points = 0;
  for (let rolls = true; rolls; ) {
    const dice = yield* throwOf(player, variant.dice);
    const effect = variant.effectOf(dice);
    if (typeof effect === "string") {
      const kept = effect === "LostAll" ? 0 : bank;
      emit({ type: "Rolled", player, dice, points: 0 });
      emit({ type: effect, player, lost: points + bank - kept, bank: kept });
      return kept;
    }
    points += typeof effect === "number" ? effect : effect.forced;
    emit({ type: "Rolled", player, dice, points });
    rolls = typeof effect !== "number" || (yield* choiceOf(player, CHOICES)).type === "roll";
  }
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
