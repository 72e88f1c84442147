import { addTo, range, sum } from "@dicelog/engine/basics";
import type { Player } from "@dicelog/engine/game";
import { RunningMean } from "../statistics.js";

/** A bot forfeits the rest after so many games in a row, or after hanging so often in all, since each hang costs seconds. */
const OUT_AFTER = { inARow: 3, hangs: 5 };

/** How one bot has done against one other. */
export interface Meeting {
  wins: number;
  games: number;
  /** Ties, and games that never ended. */
  draws: number;
  endless: number;
  /** The seeds on which this one took more points from the whole field. */
  ahead: number;
}

/** One bot's running record. Its games come one at a time and in a fixed order, so the sums are the same on every run. */
export class Entrant {
  readonly against: readonly Meeting[];
  /** All pairs have the same dice, so the seed and not the game is the independent trial. */
  readonly bySeed = { share: new RunningMean(), cost: new RunningMean() };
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

  constructor(
    readonly player: Player,
    field: number,
  ) {
    this.against = range(field).map(() => ({ wins: 0, games: 0, draws: 0, endless: 0, ahead: 0 }));
  }

  /** A draw is half a point. */
  get points(): number {
    return this.against.reduce((total, { wins, draws }) => total + wins + draws / 2, 0);
  }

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

  endSeed(share: number): void {
    this.bySeed.share.add(share);
    if (this.costInSeed.trials > 0) this.bySeed.cost.add(this.costInSeed.mean);
    this.costInSeed = new RunningMean();
  }
}
