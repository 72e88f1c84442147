import { getOrCreate, itemAt, range } from "@dicelog/engine/basics";
import { type Hand, isFiveAlike } from "../boxes.js";
import { HANDS } from "../keeps.js";
import { type Change, type Choices, ROW } from "./choices.js";
import { type Kernel, startKernel } from "./kernel.js";

/** A way for a turn to end: one of the hands that do the same in one box. */
export interface TurnEnding {
  readonly hand: Hand;
  /** The ending's place in the grids. */
  readonly cell: number;
  readonly change: Change;
  readonly isFiveAlike: boolean;
}

/** Playing to win cares how many points come, and not only what they change, so it tells more endings apart. */
export class Endings {
  readonly list: TurnEnding[] = [];
  /** Which of `list` each hand makes in each box. */
  readonly grid: Int32Array = new Int32Array(HANDS.length * ROW);

  constructor(readonly choices: Choices) {
    for (const box of range(choices.rules.boxes.length)) {
      const known = new Map<string, number>();
      for (const [index, hand] of HANDS.entries()) {
        const cell = index * ROW + box;
        const ending = {
          hand,
          cell,
          change: itemAt(choices.changes, itemAt(choices.change, cell)),
          isFiveAlike: isFiveAlike(hand),
        };
        // What five alike earn depends on the card, so each has endings of its own.
        this.grid[cell] = getOrCreate(
          known,
          ending.isFiveAlike ? `${hand}` : `${choices.points[cell]}`,
          () => this.list.push(ending) - 1,
        );
      }
    }
  }

  /** Plays for points, and says where that ends. */
  startFollower(): Kernel {
    const { rolls, change, points } = this.choices;
    return startKernel({ rolls, change, points, ending: this.grid });
  }

  /** Plays for whatever worth each ending is given. */
  startValuer(): Kernel {
    return startKernel({
      rolls: this.choices.rolls,
      change: this.grid,
      points: new Int32Array(this.grid.length),
    });
  }
}
