// Pig for three or more, as an estimate from the table for two. An exact table is 100 times as large for each player added.
import { itemAt, range, sum } from "@dicelog/engine/basics";
import { bankOf, type PigContext } from "../context.js";
import type { PigMove } from "../moves.js";
import type { RollOdds } from "./roll-odds.js";
import { TurnValues } from "./turn-values.js";

/** Keeps a duel's chance off 0, which the estimate divides by. */
const LEAST_CHANCE = 1e-12;

/** Each seat's share of wins as the mover's turn begins. */
function sharesIn(
  table: Float64Array,
  target: number,
  banks: readonly number[],
  mover: number,
): readonly number[] {
  const wait = (seat: number): number => (seat - mover + banks.length) % banks.length;
  const weights = banks.map((bank, seat) => {
    let [odds, product] = [1, 1];
    for (const [rival, theirs] of banks.entries()) {
      if (rival === seat) continue;
      const duel =
        wait(seat) < wait(rival)
          ? itemAt(table, bank * target + theirs)
          : 1 - itemAt(table, theirs * target + bank);
      const chance = Math.max(LEAST_CHANCE, duel);
      odds += (1 - chance) / chance;
      product *= chance;
    }
    // One way to combine the duels is too kind to those behind, and the other too harsh.
    return Math.sqrt(product / odds);
  });
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

interface ManyPlayers {
  moveValue(context: PigContext, move: PigMove): number;
  /** This seat's part of the wins that are not the mover's. */
  partOfRest(context: PigContext, seat: number): number;
}

/** The turn itself is solved exactly, with estimated shares as its ends. */
export function manyPlayerValuation(odds: RollOdds, target: number, table: Float64Array): ManyPlayers {
  // All the rivals as one: the chance that anyone else wins, by the bank that the turn ends with.
  const others = new Float64Array(target);
  const turn = new TurnValues(odds, target, others);
  let planned = "";
  const sharesAfter = ({ banks, seat }: PigContext, bank: number): readonly number[] =>
    sharesIn(table, target, banks.with(seat, bank), (seat + 1) % banks.length);

  function moveValue(context: PigContext, move: PigMove): number {
    const { banks, seat, points } = context;
    if (planned !== `${seat} ${banks}`) {
      others.set(range(target).map((bank) => 1 - itemAt(sharesAfter(context, bank), seat)));
      turn.plan(bankOf(context), 0);
      planned = `${seat} ${banks}`;
    }
    return move.type === "pass" ? turn.passing(points) : turn.rolling(points);
  }

  return {
    moveValue,
    partOfRest(context, seat) {
      const shares = sharesAfter(context, Math.min(target - 1, bankOf(context) + context.points));
      return itemAt(shares, seat) / sum(shares.toSpliced(context.seat, 1));
    },
  };
}
