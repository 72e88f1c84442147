import { bestMoveBy, type Strategy } from "@dicelog/engine/game";
import type { Valuation } from "../values.js";

/** A built-in bot. One that may have long work to do for a position can be asked to do it first, in slices. */
export type Preparing<Bot> = Bot & Pick<Valuation, "prepare">;

export function bestPlayBy(valuation: Valuation): Preparing<Strategy> {
  const isSlow = valuation.prepare !== undefined || valuation.method === "learned";
  return {
    choose(context, legalMoves, state) {
      // A forced move needs no values.
      const [only, another] = isSlow ? legalMoves() : [];
      return only && !another ? only : bestMoveBy(valuation, context, legalMoves, state);
    },
    prepare: valuation.prepare,
  };
}
