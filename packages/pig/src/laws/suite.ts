import { distinctThrows } from "@dicelog/engine";
import { itemAt } from "@dicelog/engine/basics";
import type { Below, Input, Invariant, Lineage, Suite } from "@dicelog/engine/game";
import type { PigContext } from "../context.js";
import type { PigEvent } from "../events.js";
import type { PigChanges } from "../variant.js";
import { pigInvariants, rollInvariants } from "./invariants.js";
import { CHOICES, playPig, VARIANTS, type Variant, withChanges } from "./model.js";

type PigSuite = Suite<PigContext, PigEvent>;

function bankFromTarget(offset: number): Invariant<PigContext, PigEvent> {
  return ({ events, options }) =>
    events.some((event) => event.type === "Passed" && event.bank === Number(options.target) + offset);
}

function doubleOf(faces: readonly number[]): Invariant<PigContext, PigEvent> {
  return ({ events }) =>
    events.some(
      (event) => event.type === "Rolled" && faces.some((face) => `${event.dice}` === `${face},${face}`),
    );
}

/** A first turn that banks the target exactly, or a point less. */
function toTheTarget({ dice, effectOf }: Variant, target: number, below: Below): readonly Input[] {
  const inputs: Input[] = [];
  for (let left = target - below(2); left > 0; ) {
    const gain = (faces: readonly number[]): number => Number(effectOf(faces));
    const fitting = distinctThrows(dice).filter((faces) => gain(faces) === left || gain(faces) < left - 4);
    const faces = fitting[below(fitting.length || 1)];
    if (!faces) break;
    left -= gain(faces);
    inputs.push({ kind: "dice", faces }, { kind: "move", move: { type: left > 0 ? "roll" : "pass" } });
  }
  return inputs;
}

function suiteFor(variant: Variant, judgesRolls: boolean, rareCases: PigSuite["rareCases"]): PigSuite {
  return {
    model: (setup, emit) => playPig(variant, setup, emit),
    options: { target: [100, 1, 1000] },
    conceivableMoves: CHOICES,
    invariants: { ...pigInvariants, ...(!judgesRolls && rollInvariants) },
    ...(!judgesRolls &&
      variant.dice <= 2 && {
        riggedOpening: ({ options }, below) => toTheTarget(variant, Number(options.target), below),
      }),
    rareCases: {
      "a bank of exactly the target": bankFromTarget(0),
      "a bank one short of the target": bankFromTarget(-1),
      "a winning hand lost": ({ events, options }) =>
        events.some((event) => "lost" in event && event.lost + event.bank >= Number(options.target)),
      ...rareCases,
    },
  };
}

const RARE_CASES: Readonly<Record<string, PigSuite["rareCases"]>> = {
  pig: {
    "LostAll with points in the bank": ({ steps }) =>
      steps.some(
        ({ emitted, before: { context } }) =>
          emitted[1]?.type === "LostAll" && itemAt(context.banks, context.seat) > 0,
      ),
  },
  "big-pig": { "two 1s": doubleOf([1]), "another double": doubleOf([2, 3, 4, 5, 6]) },
};

/** Gives nothing unless the base is a Pig. */
export function pigSuite({ base, changes }: Lineage): Suite | undefined {
  const variant = VARIANTS[base];
  const judgesRolls = changes.some(({ outcome }: PigChanges) => outcome !== undefined);
  const rareCases = (changes.length === 0 && RARE_CASES[base]) || {};
  return variant && suiteFor(changes.reduce(withChanges, variant), judgesRolls, rareCases);
}
