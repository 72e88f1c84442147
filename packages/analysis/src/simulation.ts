import {
  diceSource,
  eventsOf,
  fail,
  formatLog,
  type Game,
  headerFor,
  itemAt,
  Match,
  type Options,
  type Player,
  type Problem,
  play,
  playUnwatched,
  quote,
  type Result,
  range,
  type Source,
  type Step,
  seededDice,
  winnersIn,
} from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import { fillSeats, type SeatSuppliers } from "./seating.js";
import { countGames, emptyTally, type Finish, type Tally } from "./tally.js";

export const DEFAULT_GAMES = 1000;

/** Plain data, so that it can be sent to a worker. */
export interface Plan {
  readonly game: string;
  readonly options: Options;
  readonly players: readonly Player[];
  readonly seed: string;
  readonly rotate: boolean;
  /** Whether the players meet in pairs, and not all at once. */
  readonly roundRobin: boolean;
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

export function pairsOf(players: number): readonly (readonly [number, number])[] {
  return range(players).flatMap((one) =>
    range(players)
      .slice(one + 1)
      .map((other) => [one, other] as const),
  );
}

/** For each group that meets, each order that it is seated in. */
function lineUpsOf({ players, rotate, roundRobin }: Plan): readonly (readonly (readonly number[])[])[] {
  const groups = roundRobin ? pairsOf(players.length) : [range(players.length)];
  return groups.map((group) =>
    range(rotate ? group.length : 1).map((by) => [...group.slice(by), ...group.slice(0, by)]),
  );
}

/** The sources of a plan's bots. */
export async function seatBots(
  game: Game,
  plan: Plan,
  suppliers: SeatSuppliers,
): Promise<Result<readonly Source[]>> {
  const person = plan.players.find(({ bot }) => bot === undefined);
  if (person)
    return fail(
      "usage",
      `${quote(person.name)} is a person, and only bots can play here; seat one as bot:NAME`,
    );
  if (plan.roundRobin && plan.players.length < 2)
    return fail("usage", "a round robin needs at least two bots");
  return fillSeats(game, plan, suppliers, plan.roundRobin ? 2 : undefined);
}

export async function playBatch(
  game: Game,
  plan: Plan,
  bots: readonly Source[],
  batch: Batch,
): Promise<Played> {
  const groups = lineUpsOf(plan).map((lineUps) =>
    lineUps.map((lineUp) => ({
      lineUp,
      players: lineUp.map((index) => itemAt(plan.players, index)),
      seats: lineUp.map((index) => itemAt(bots, index)),
      choosers: lineUp.flatMap((index) => bots[index]?.choose ?? []),
    })),
  );
  const tally = emptyTally(plan.players.length);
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
    for (const group of groups) {
      const finishes: Finish[] = [];
      for (const { lineUp, players, seats, choosers } of group) {
        const isUnwatched = game.kind === "built-in" && !plan.logged && choosers.length === seats.length;
        const quick =
          isUnwatched && playUnwatched(game, { seats: seats.length, options: plan.options }, seed, choosers);
        if (quick) {
          finishes.push({ lineUp, winners: quick.winners, scores: quick.scores });
          continue;
        }
        const match = new Match(game, headerFor(game, plan.options, players, { source: "seed", seed }));
        const ending = await play(match, { seats, dice: diceSource(seededDice(seed)), observe });
        if (isLeft(ending)) {
          const message = `game ${number} (seed ${quote(seed)}): ${ending.left.message}`;
          return { tally, log: encoded(), problem: { ...ending.left, message } };
        }
        finishes.push({ lineUp, winners: winnersIn(last?.emitted ?? []), scores: match.scores });
      }
      countGames(tally, finishes);
    }
    tally.seeds++;
  }
  return { tally, log: encoded() };
}
