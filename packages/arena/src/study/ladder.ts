import { distinct, itemAt, problemIn, range, sum } from "@dicelog/engine/basics";
import {
  type CatalogGame,
  hasDecisions,
  hasOwnSolver,
  type Options,
  ownBotNames,
  playersIn,
  scoringOf,
  signOf,
} from "@dicelog/engine/game";
import { type Contest, needsSolver, openingOf, pacer, type Solving, valuationFor } from "@dicelog/solver";
import type { SimulationPlan } from "../simulation/simulation.js";
import { shareIn, type Tally } from "../simulation/tally.js";
import type { Counts } from "./counts.js";
import { exactShares, solvedValues } from "./exact.js";
import { distributionOf, exactShare, type Share, sampledShare } from "./figures.js";

/** Each bot plays max(1000, games / 25) seeds, so that the ladder adds little to a long study. */
const SEEDS = { least: 1000, oneIn: 25 };

/** A bot that plans its turns plays 20 seeds, or only 3 where a turn is so large that a game takes seconds. */
const PLANNING = { seeds: 20, fewSeeds: 3, largeTurn: 10_000 };

/** The trial that finds the best of a game's own bots. It has a seed of its own, so that every study finds the same one. */
const TRIAL = { seed: "trial", games: 300 };

/** A bot's share of wins against the best bot in every other seat, or in a solitaire its mean score. */
export interface Rung extends Share {
  readonly bot: string;
}

export interface Ladder {
  /** The weakest first. */
  readonly ladder: readonly Rung[];
  /** Bots that have no rung, and why. */
  readonly unranked: readonly { readonly bot: string; readonly reason: string }[];
}

/** Plays this number of seeds, or as many as it can before it is interrupted. */
export type Simulate = (
  plan: SimulationPlan,
  seeds: number,
) => Promise<{ readonly tally: Tally; readonly counts: Counts }>;

/** A game as it is studied, and the means to play it. */
export interface Bench {
  readonly game: CatalogGame;
  readonly options: Options;
  readonly seats: number;
  readonly seed: string;
  /** Where `optimal` has its values from. */
  readonly optimal: "solved" | "learned" | "planned" | "none";
  /** Told of each rung as it is found. */
  readonly onRung?: (rung: Rung) => unknown;
  /** Absent unless it is known for every game that could be played, or `together` is all that a study has seen. */
  readonly contest: Contest | undefined;
  readonly simulate: Simulate;
  readonly solving: Solving;
}

/** Whether any of the bots plans each turn as it comes, which is slow. */
export function plansTurns({ game, optimal }: Bench, bots: readonly string[]): boolean {
  return bots.some((bot) => needsSolver(game, bot) && (bot === "greedy" || optimal === "planned"));
}

export function playOn(
  bench: Bench,
  bots: readonly string[],
  seeds: number,
  way: Partial<SimulationPlan>,
): ReturnType<Simulate> {
  const { game, options, seed } = bench;
  const players = playersIn(
    bots.map((bot) => ({ bot })),
    [],
  );
  const plan = {
    game: game.name,
    options,
    players,
    seed,
    rotate: false,
    roundRobin: false,
    logged: false,
    ...way,
  };
  return bench.simulate(plan, seeds);
}

async function seedsWhenPlanning({ game, options, seats, solving }: Bench): Promise<number> {
  const setup = { seats, options };
  const [valuation, opening] = [
    await valuationFor(game, setup, solving, { goal: "turn" }),
    openingOf(game, setup),
  ];
  await valuation.prepare?.(opening, solving);
  return valuation.statesBehind(opening) > PLANNING.largeTurn ? PLANNING.fewSeeds : PLANNING.seeds;
}

/** Gives nothing if it is interrupted before a game has ended. */
async function rungOf(bench: Bench, bot: string, best: string, games: number): Promise<Share | undefined> {
  const { game, options, seats, solving, contest } = bench;
  const inSeat = (seat: number): readonly string[] => range(seats).map((one) => (one === seat ? bot : best));
  const facesItself = seats > 1 && bot === best;
  // Against copies of itself, a bot takes each seat's share in turn.
  if (facesItself && contest === "rivals") return exactShare(1 / seats);
  const exact: number[] = [];
  for (const seat of range(seats)) {
    const seated = { game, options, bots: inSeat(seat) };
    const values = await (seats === 1
      ? solvedValues(seated, "points", solving)
      : exactShares(seated, solving));
    if (!values) break;
    exact.push(itemAt(values, seat));
  }
  if (exact.length === seats) return exactShare(sum(exact) / seats);
  const least = plansTurns(bench, inSeat(0)) ? await seedsWhenPlanning(bench) : SEEDS.least;
  const share = plansTurns(bench, [bot]) && bot !== best ? 0 : Math.ceil(games / SEEDS.oneIn);
  const { tally } = await playOn(bench, inSeat(0), Math.min(games, Math.max(least, share)), {
    rotate: !facesItself,
  });
  if (tally.games === 0) return undefined;
  if (facesItself)
    return sampledShare(tally.games - tally.unwon, tally.games, contest === "together" ? 1 : seats);
  if (seats > 1) return { ...shareIn(tally, 0, contest), exact: false };
  const { mean, interval } = distributionOf([itemAt(tally.players, 0).scores]);
  return { share: mean, interval, exact: false };
}

async function climb(bench: Bench, bots: readonly string[], best: string, games: number): Promise<Ladder> {
  const { game, seats, solving } = bench;
  const [ladder, unranked]: [Rung[], Ladder["unranked"][number][]] = [[], []];
  for (const [done, bot] of bots.entries()) {
    try {
      await pacer(solving, "The ladder")(done / bots.length);
      const rung = await rungOf(bench, bot, best, games);
      if (!rung) continue;
      ladder.push({ bot, ...rung });
      await bench.onRung?.({ bot, ...rung });
    } catch (error) {
      if (!solving.signal?.aborted) unranked.push({ bot, reason: problemIn(error).message });
    }
  }
  const sign = seats === 1 ? signOf(scoringOf(game, seats)) : 1;
  return { ladder: ladder.sort((a, b) => sign * (a.share - b.share)), unranked };
}

/**
 * `optimal`, unless it only plans each turn, which is slow and need not be best. Past the reach of a game's own solver,
 * the game's own bots come first too: they are strong, and the figures need not wait for any learning.
 */
export async function bestBotOf(bench: Bench): Promise<string> {
  if (!hasDecisions(bench.game)) return "random";
  const own = ownBotNames(bench.game);
  const isOptimal = bench.optimal === "solved" || (bench.optimal === "learned" && !hasOwnSolver(bench.game));
  const [first = bench.optimal === "none" ? "random" : "optimal"] = isOptimal ? [] : own;
  if (isOptimal || own.length < 2) return first;
  return (await climb({ ...bench, seed: TRIAL.seed }, own, first, TRIAL.games)).ladder.at(-1)?.bot ?? first;
}

/** A solver's `greedy` and `to-win` are slow, and have a rung only if they are seated. */
export function ladderOf(
  bench: Bench,
  seated: readonly string[],
  best: string,
  games: number,
): Promise<Ladder> {
  const optimal = bench.optimal === "none" ? [] : ["optimal"];
  const bots = hasDecisions(bench.game) ? ["random", ...ownBotNames(bench.game), ...seated, ...optimal] : [];
  return climb(bench, distinct(bots), best, games);
}
