import { itemAt } from "@dicelog/engine/basics";
import type { Options } from "@dicelog/engine/game";
import { sortedPiles } from "./bag.js";
import type { Piles, Position, Seen } from "./definition.js";
import type { Plan, Scope } from "./plan.js";
import type { Values } from "./position.js";
import { strictly } from "./strict.js";

/** A game's plan, and whether its rules are to be stopped at a slip, which is slower. */
export interface Reader extends Plan {
  readonly isStrict: boolean;
}

export const OWNERS: Readonly<Record<Scope, string>> = { turn: "turn", player: "a player", table: "table" };

/** What any rule may read. Each member is a getter, so a rule pays only for those that it takes. */
export class Surroundings {
  constructor(
    protected readonly reader: Reader,
    protected readonly position: Position,
    readonly seat: number,
  ) {}

  get options(): Options {
    return this.guarded("options", this.position.options);
  }

  get step(): string {
    return this.position.step;
  }

  get mover(): number {
    return this.position.mover;
  }

  get round(): number {
    // Any other game leaves its round out of its key.
    if (this.reader.rules.end.rounds === undefined)
      throw new TypeError(
        "only a game whose end has rounds can read the round. Count them in a field of table",
      );
    return this.position.round;
  }

  get viewer(): Position["viewer"] {
    return this.position.viewer;
  }

  get out(): readonly number[] {
    return this.position.out;
  }

  get bag(): Piles {
    if (!this.position.piles) throw new TypeError("this game has no bag");
    return sortedPiles(this.position.piles);
  }

  protected guarded<V extends Values>(owner: string, values: V): V {
    return this.reader.isStrict ? strictly(owner, values) : values;
  }
}

class SeenGame extends Surroundings implements Seen {
  get me(): Seen["me"] {
    return this.guarded(OWNERS.player, itemAt(this.position.players, this.seat));
  }

  get players(): Seen["players"] {
    const { players } = this.position;
    return this.reader.isStrict ? players.map((values) => this.guarded(OWNERS.player, values)) : players;
  }

  get table(): Values {
    return this.guarded(OWNERS.table, this.position.table);
  }

  get turn(): Values {
    return this.guarded(OWNERS.turn, this.position.turn);
  }
}

export function seen(reader: Reader, position: Position, seat = position.seat): Seen {
  return new SeenGame(reader, position, seat);
}
