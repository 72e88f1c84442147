import { addTo, sum } from "@dicelog/engine/basics";
import type { Player } from "@dicelog/engine/game";
import { RunningMean } from "@dicelog/solver";

/** A bot forfeits the rest after 3 failures in a row, or after 5 hangs in all, since each hang costs seconds. */
const OUT_AFTER = { inARow: 3, hangs: 5 };

/** One bot's failures and mistakes. Its games come one at a time and in a fixed order, so the sums are the same on every run. */
export class Entrant {
  /** For each other bot, the seeds on which this one did better against the whole field. */
  readonly ahead = new Map<Entrant, number>();
  /** For each other bot, their games that never ended. */
  readonly endless = new Map<Entrant, number>();
  /** All pairs have the same dice, so the seed and not the game is the independent trial. */
  readonly costBySeed = new RunningMean();
  /** What its mistakes cost in each game that was judged, in all of them and in those of this seed. */
  readonly cost = new RunningMean();
  costInSeed = new RunningMean();
  readonly costOfKinds = new Map<string, number>();
  forfeits = 0;
  isOut = false;
  /** Whether it has got through a whole game. Until then, it is given no win by a rival's forfeit. */
  hasWorked = false;
  #inARow = 0;
  #hangs = 0;

  constructor(readonly player: Player) {}

  fail(hasHung: boolean): void {
    this.forfeits++;
    this.#inARow++;
    this.#hangs += Number(hasHung);
    this.isOut = this.#inARow >= OUT_AFTER.inARow || this.#hangs >= OUT_AFTER.hangs;
  }

  finish(costs: ReadonlyMap<string, number> | undefined): void {
    this.#inARow = 0;
    this.hasWorked = true;
    if (!costs) return;
    for (const [kind, cost] of costs) addTo(this.costOfKinds, kind, cost);
    for (const mean of [this.cost, this.costInSeed]) mean.add(sum([...costs.values()]));
  }

  endSeed(): void {
    if (this.costInSeed.trials > 0) this.costBySeed.add(this.costInSeed.mean);
    this.costInSeed = new RunningMean();
  }
}
