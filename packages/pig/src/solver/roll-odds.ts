import { allThrows } from "@dicelog/engine";
import { groupDigits, itemAt, refuse, sum } from "@dicelog/engine/basics";
import { diceOf, gainIn, mustRollAfter, type PigRules } from "../rules.js";

/** Every ordered throw is tried, and this many take a second or two. */
const MOST_THROWS = 2_000_000;

/** The points that some rolls add, ascending, and the chance of each. */
export interface Gains {
  readonly gains: readonly number[];
  readonly chances: readonly number[];
}

/** The odds of one roll. The inherited gains are those of rolls that leave a choice. */
export interface RollOdds extends Gains {
  readonly loseTurn: number;
  readonly loseAll: number;
  /** The gains after which the player must roll again. */
  readonly forced: Gains;
}

export function chanceOfGaining({ gains, chances }: Gains, points: number): number {
  return chances[gains.indexOf(points)] ?? 0;
}

/** Over all rolls, with a loss as 0. */
export function meanGainOf(odds: RollOdds): number {
  return sum(
    [odds, odds.forced].flatMap(({ gains, chances }) => gains.map((gain, at) => gain * itemAt(chances, at))),
  );
}

export function rollOdds(rules: PigRules): RollOdds {
  const throws = rules.sides ** rules.dice;
  if (throws > MOST_THROWS)
    refuse(
      "unsupported",
      `Pig is solved for dice that can fall in up to ${groupDigits(MOST_THROWS)} ways, and ${rules.dice} dice of ${rules.sides} sides are past that limit`,
    );
  const losses = { "lose-turn": 0, "lose-all": 0 };
  const [free, forced] = [new Map<number, number>(), new Map<number, number>()];
  for (const faces of allThrows(diceOf(rules))) {
    const outcome = rules.outcome(faces);
    const [counts, gain = 0] = [mustRollAfter(outcome) ? forced : free, gainIn(outcome)];
    if (typeof outcome === "string") losses[outcome]++;
    else counts.set(gain, (counts.get(gain) ?? 0) + 1);
  }
  function gainsIn(counts: ReadonlyMap<number, number>): Gains {
    const sorted = [...counts].sort(([a], [b]) => a - b);
    return { gains: sorted.map(([gain]) => gain), chances: sorted.map(([, count]) => count / throws) };
  }
  if (free.size === 0 || [...free.keys(), ...forced.keys()].every((gain) => gain === 0))
    refuse("unsupported", `no roll of ${rules.name} lets a player bank any points, so it can never end`);
  return {
    loseTurn: losses["lose-turn"] / throws,
    loseAll: losses["lose-all"] / throws,
    ...gainsIn(free),
    forced: gainsIn(forced),
  };
}
