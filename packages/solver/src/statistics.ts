const Z_95 = 1.959963984540054;

export const SIGNIFICANCE = 0.05;

export type Interval = readonly [low: number, high: number];

/** Wilson's interval of a rate, which stays sound near 0 and 1 and for few trials. By default it is the 95% one. */
export function wilsonInterval(successes: number, trials: number, z = Z_95): Interval {
  if (trials === 0) return [0, 1];
  const padded = trials + z ** 2;
  const centre = (successes + z ** 2 / 2) / padded;
  const reach = (z / padded) * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4);
  return [successes === 0 ? 0 : centre - reach, successes === trials ? 1 : centre + reach];
}

/** The exact two-sided sign test: how often fair coins would split at least this unevenly. */
export function signTest(heads: number, tails: number): number {
  const tosses = heads + tails;
  // Logarithms, since 2 to the power of many tosses overflows.
  let logChance = -tosses * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(heads, tails); count++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

/** The mean and the sample deviation of values given with how often each came. */
export function spreadOf(counts: readonly (readonly [value: number, count: number])[]): {
  mean: number;
  deviation: number;
} {
  const total = (term: (value: number) => number): number =>
    counts.reduce((running, [value, count]) => running + count * term(value), 0);
  const size = total(() => 1);
  const mean = size === 0 ? 0 : total((value) => value) / size;
  return { mean, deviation: size < 2 ? 0 : Math.sqrt(total((value) => (value - mean) ** 2) / (size - 1)) };
}

/** Past this many degrees of freedom, Student's t is within a fifth of a percent of the normal distribution. */
const MOST_FREEDOM = 1000;

/** The chance that Student's t lies within ±√freedom × tan(angle). For whole degrees of freedom it is a finite sum. */
function chanceWithin(angle: number, freedom: number): number {
  const isOdd = freedom % 2 === 1;
  const cosine = Math.cos(angle);
  let [term, total] = [isOdd ? cosine : 1, 0];
  for (let power = isOdd ? 1 : 0; power <= freedom - 2; power += 2) {
    total += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * total) : Math.sin(angle) * total;
}

/** How many standard errors an interval must reach, for the truth to lie outside it with this chance. */
export function criticalValue(significance: number, degreesOfFreedom = MOST_FREEDOM): number {
  const freedom = Math.max(1, Math.min(MOST_FREEDOM, Math.floor(degreesOfFreedom)));
  let [low, high] = [0, Math.PI / 2];
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (chanceWithin(middle, freedom) < 1 - significance) low = middle;
    else high = middle;
  }
  return Math.sqrt(freedom) * Math.tan(low);
}

/** Student's 95% interval of a mean. */
export function meanInterval(mean: number, deviation: number, trials: number): Interval {
  const reach = (criticalValue(SIGNIFICANCE, trials - 1) * deviation) / Math.sqrt(Math.max(1, trials));
  return [mean - reach, mean + reach];
}

/** The least of these ascending values that has at least this share of the counts at or below it. */
export function quantileOf(
  counts: readonly (readonly [value: number, count: number])[],
  share: number,
): number {
  let left = share * counts.reduce((total, [, count]) => total + count, 0);
  for (const [value, count] of counts) {
    left -= count;
    if (left <= 0) return value;
  }
  return 0;
}

/** A sample, as its size and the sums of its values and of their squares. */
export interface Moments {
  readonly trials: number;
  readonly sum: number;
  readonly squares: number;
}

/** Student's 95% interval for the sample's spread, around this estimate, and made no narrower than another interval. */
export function widenedBy(
  { trials, sum, squares }: Moments,
  [low, high]: Interval,
  estimate: number,
): Interval {
  const variance = Math.max(0, squares - sum ** 2 / Math.max(1, trials)) / Math.max(1, trials - 1);
  const own = meanInterval(estimate, Math.sqrt(variance), trials);
  return [Math.min(low, own[0]), Math.max(high, own[1])];
}

/**
 * The one rule for the interval of a share of games. The games of one seed have the same dice, and so are not independent.
 * The interval is the wider of Wilson's, by games, and Student's, by seeds. `bySeed` holds the successes of each seed.
 */
export function shareInterval(bySeed: Moments, games: number): Interval {
  const { trials: seeds, sum, squares } = bySeed;
  if (seeds >= games) return wilsonInterval(sum, games);
  // One seed has no spread to go by, and is worth no more than one game.
  if (seeds < 2) return wilsonInterval(sum / games, 1);
  const each = games / seeds;
  const shares = { trials: seeds, sum: sum / each, squares: squares / each ** 2 };
  const [low, high] = widenedBy(shares, wilsonInterval(sum, games), sum / games);
  return [Math.max(0, low), Math.min(1, high)];
}

/** A mean that is taken one trial at a time. */
export class RunningMean implements Moments {
  trials = 0;
  sum = 0;
  squares = 0;

  add(value: number): void {
    this.trials++;
    this.sum += value;
    this.squares += value ** 2;
  }

  get mean(): number {
    return this.trials === 0 ? 0 : this.sum / this.trials;
  }

  get deviation(): number {
    return Math.sqrt(Math.max(0, this.squares - this.sum * this.mean) / Math.max(1, this.trials - 1));
  }
}
