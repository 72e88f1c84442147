import { Match, outcomeOf, play, playUnwatched } from "@dicelog/engine";
import { itemAt, type Problem, problemIn, quote, range, refuse, rotated } from "@dicelog/engine/basics";
import {
  checkSeats,
  formatLog,
  type Game,
  type GameStarted,
  headerFor,
  type Options,
  type Player,
} from "@dicelog/engine/game";
import { movesOf, type SeatedBot, type SeatSuppliers, seatBots } from "@dicelog/solver";
import { type Counts, GameCounter } from "../study/counts.js";
import { countGame, emptyTally, endSeed, type Tally } from "./tally.js";

export const DEFAULT_GAMES = 1000;

/** Plain data, so that it can be sent to a worker. */
export interface SimulationPlan {
  readonly game: string;
  readonly options: Options;
  readonly players: readonly Player[];
  readonly seed: string;
  readonly rotate: boolean;
  /** Whether the players meet in pairs, and not all at once. */
  readonly roundRobin: boolean;
  readonly logged: boolean;
  /** Whether to count what happens within the games, for a study. */
  readonly counted?: boolean;
}

/** A run of game numbers. */
export interface Batch {
  readonly first: number;
  readonly count: number;
}

export interface BatchResult {
  readonly tally: Tally;
  /** In UTF-8, and so outside the heap: one game may run to a million events. */
  readonly log: readonly Uint8Array[];
  readonly counts?: Counts;
  /** What cut the batch short. */
  readonly problem?: Problem;
}

const AUDITED_ONE_IN = 20;

/** A log's text is moved out of the heap in pieces of this size. */
const CHUNK_LENGTH = 64 * 1024;

export function pairsOf(players: number): readonly (readonly [number, number])[] {
  return range(players).flatMap((one) =>
    range(players)
      .slice(one + 1)
      .map((other) => [one, other] as const),
  );
}

/** The games of one seed, each as the players in its seats. */
function lineUpsOf({ players, rotate, roundRobin }: SimulationPlan): readonly (readonly number[])[] {
  const groups = roundRobin ? pairsOf(players.length) : [range(players.length)];
  return groups.flatMap((group) => range(rotate ? group.length : 1).map((by) => rotated(group, by)));
}

export function botOf({ name, bot }: Player): string {
  return (
    bot ?? refuse("usage", `${quote(name)} is a person, and only bots can play here; seat one as bot:NAME`)
  );
}

export async function seatPlan(
  game: Game,
  plan: SimulationPlan,
  suppliers: SeatSuppliers,
): Promise<readonly (SeatedBot | undefined)[]> {
  for (const player of plan.players) botOf(player);
  if (plan.roundRobin && plan.players.length < 2) refuse("usage", "a round robin needs at least two bots");
  checkSeats(game, plan.roundRobin ? 2 : plan.players.length);
  return seatBots(game, plan, suppliers, plan.roundRobin ? 2 : undefined);
}

export async function playBatch(
  game: Game,
  plan: SimulationPlan,
  bots: readonly (SeatedBot | undefined)[],
  batch: Batch,
): Promise<BatchResult> {
  const tables = lineUpsOf(plan).map((lineUp) => ({
    lineUp,
    players: lineUp.map((index) => itemAt(plan.players, index)),
    source: movesOf(lineUp.map((index) => bots[index])),
    choosers: lineUp.flatMap((index) => bots[index]?.choose ?? []),
  }));
  const tally = emptyTally(plan.players.length);
  const counter = plan.counted ? new GameCounter(game) : undefined;
  const log: Uint8Array[] = [];
  let unencoded = "";
  const encoded = (): readonly Uint8Array[] => {
    log.push(new TextEncoder().encode(unencoded));
    unencoded = "";
    return log;
  };
  const keep = (match: Match): Match => {
    counter?.step(match);
    if (plan.logged) unencoded += formatLog(match.eventsFrom());
    if (unencoded.length > CHUNK_LENGTH) encoded();
    return match.with({ logged: match.seq }).withoutPast();
  };

  for (let number = batch.first; number < batch.first + batch.count; number++) {
    const seed = `${plan.seed}/${number}`;
    counter?.begin(number);
    for (const { lineUp, players, source, choosers } of tables) {
      // Short rules cannot write a bad log, but they may be impure, so a sample of their games is audited.
      const needsAudit = !game.isBuiltIn && (!game.declared || number % AUDITED_ONE_IN === 0);
      const isUnwatched = !needsAudit && !game.secrets && !plan.logged && choosers.length === lineUp.length;
      try {
        const header = (): GameStarted => headerFor(game, plan.options, players, { source: "seed", seed });
        const { winners, scores } =
          (isUnwatched &&
            playUnwatched(game, { seats: lineUp.length, options: plan.options }, seed, choosers, counter)) ||
          outcomeOf(await play(keep(Match.start(game, header())), source, keep));
        counter?.end(winners);
        countGame(tally, { lineUp, winners, scores });
      } catch (error) {
        const problem = problemIn(error);
        const message = `game ${number} (seed ${quote(seed)}): ${problem.message}`;
        return { tally, log: encoded(), problem: { ...problem, message } };
      }
    }
    endSeed(tally);
  }
  return { tally, log: encoded(), counts: counter?.counts };
}
