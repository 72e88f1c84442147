import {
  diceSource,
  eventsOf,
  formatLog,
  type Game,
  headerFor,
  Match,
  type Options,
  type Player,
  type Problem,
  play,
  quote,
  range,
  type Source,
  type Step,
  seededDice,
  winnersIn,
} from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import { countSeed, emptyTally, type Finish, type Tally } from "./tally.js";

/** Plain data, so that it can be sent to a worker. */
export interface Plan {
  readonly game: string;
  readonly options: Options;
  readonly players: readonly Player[];
  readonly seed: string;
  readonly rotate: boolean;
  readonly logged: boolean;
}

/** A run of game numbers. */
export interface Batch {
  readonly first: number;
  readonly count: number;
}

export interface Played {
  readonly tally: Tally;
  /** In UTF-8, and so outside the heap: one game may run to a million events. */
  readonly log: readonly Uint8Array[];
  /** What cut the batch short. */
  readonly problem?: Problem;
}

const CHUNK_LENGTH = 64 * 1024;

function rotated<T>(items: readonly T[], by: number): readonly T[] {
  return by === 0 ? items : [...items.slice(by), ...items.slice(0, by)];
}

export async function playBatch(
  game: Game,
  plan: Plan,
  bots: readonly Source[],
  batch: Batch,
): Promise<Played> {
  const size = plan.players.length;
  const rotations = range(plan.rotate ? size : 1);
  const tally = emptyTally(size);
  const log: Uint8Array[] = [];
  let unencoded = "";
  const encoded = (): readonly Uint8Array[] => {
    log.push(new TextEncoder().encode(unencoded));
    unencoded = "";
    return log;
  };
  let last: Step | undefined;
  const observe = (step: Step): undefined => {
    if (plan.logged) unencoded += formatLog(eventsOf(step));
    if (unencoded.length > CHUNK_LENGTH) encoded();
    last = step;
  };

  for (let number = batch.first; number < batch.first + batch.count; number++) {
    const seed = `${plan.seed}/${number}`;
    const finishes: Finish[] = [];
    for (const by of rotations) {
      const match = new Match(
        game,
        headerFor(game, plan.options, rotated(plan.players, by), { source: "seed", seed }),
      );
      const ending = await play(match, {
        seats: rotated(bots, by),
        dice: diceSource(seededDice(seed)),
        observe,
      });
      if (isLeft(ending)) {
        const message = `game ${number} (seed ${quote(seed)}): ${ending.left.message}`;
        return { tally, log: encoded(), problem: { ...ending.left, message } };
      }
      finishes.push({
        winners: winnersIn(last?.emitted ?? []).map((seat) => (seat + by) % size),
        scores: rotated(game.scores(match.state.context), (size - by) % size),
      });
    }
    countSeed(tally, finishes);
  }
  return { tally, log: encoded() };
}
