import { addTo, sum } from "@dicelog/engine/basics";
import { type Interval, meanInterval, quantileOf, spreadOf, wilsonInterval } from "@dicelog/solver";

/** An exact figure's interval is just itself. */
export interface Share {
  readonly share: number;
  readonly interval: Interval;
  readonly exact: boolean;
}

/** `interval` and `exact` are of the mean. The rest is always as the games fell. */
export interface Distribution {
  readonly mean: number;
  readonly interval: Interval;
  readonly exact: boolean;
  readonly deviation: number;
  readonly p5: number;
  readonly median: number;
  readonly p95: number;
  readonly counts: readonly (readonly [value: number, count: number])[];
}

/** Each success may be split among several. */
export function sampledShare(successes: number, trials: number, among = 1): Share {
  const [low, high] = wilsonInterval(successes, trials);
  return {
    share: trials === 0 ? 0 : successes / trials / among,
    interval: [low / among, high / among],
    exact: false,
  };
}

export function exactShare(share: number): Share {
  return { share, interval: [share, share], exact: true };
}

/** Values from one game are not independent, so the interval counts each game as one trial. */
export function distributionOf(
  parts: readonly ReadonlyMap<number, number>[],
  exactMean?: number,
): Distribution {
  const all = new Map<number, number>();
  for (const part of parts) for (const [value, count] of part) addTo(all, value, count);
  const counts = [...all].sort(([a], [b]) => a - b);
  const { mean, deviation } = spreadOf(counts);
  const games = sum([...all.values()]) / parts.length;
  return {
    mean: exactMean ?? mean,
    interval: exactMean === undefined ? meanInterval(mean, deviation, games) : [exactMean, exactMean],
    exact: exactMean !== undefined,
    deviation,
    p5: quantileOf(counts, 0.05),
    median: quantileOf(counts, 0.5),
    p95: quantileOf(counts, 0.95),
    counts,
  };
}
