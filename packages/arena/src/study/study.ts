import { range } from "@dicelog/engine/basics";
import { hasOwnRules, hasOwnSolver, type Options, type PolicyMap, scoringOf } from "@dicelog/engine/game";
import {
  mixesFor,
  needsSolver,
  type Solving,
  solvedValuationFor,
  strategyFor,
  unlessUnreadable,
  valuationFor,
} from "@dicelog/solver";
import { DEFAULT_GAMES } from "../simulation/simulation.js";
import { shareIn } from "../simulation/tally.js";
import { exactShares, solvedValues } from "./exact.js";
import { type Distribution, distributionOf, exactShare, type Share, sampledShare } from "./figures.js";
import { type Bench, bestBotOf, type Ladder, ladderOf, plansTurns, playOn, type Simulate } from "./ladder.js";

/** The default, with a bot that plans each turn as it comes. */
const GAMES_WHEN_PLANNING = 100;

export interface MoveUse extends Share {
  readonly move: string;
  readonly legal: number;
  readonly chosen: number;
}

export interface Study extends Ladder {
  readonly game: string;
  readonly options: Options;
  readonly players: readonly string[];
  readonly seed: string;
  readonly games: number;
  readonly lowestWins?: true;
  /** Present if all the players win or lose together. */
  readonly together?: true;
  /** Otherwise a shared win counts as a part of one. */
  readonly seats: readonly Share[];
  readonly turns: Distribution;
  readonly decisions: Distribution;
  readonly scores: Distribution;
  /** The bot that the ladder is held against. */
  readonly best: string;
  readonly solved: boolean;
  /** Present if `optimal` has learned the game. Where it is neither solved nor learned, that bot plans only its turn. */
  readonly learned?: true;
  readonly secrets?: true;
  /** Null if no game had one leader at half time. */
  readonly comebacks: Share | null;
  readonly moves: readonly MoveUse[];
  readonly forced: Share | null;
  readonly map?: PolicyMap;
}

export interface StudyPlan extends Pick<Bench, "game" | "options" | "seats" | "seed"> {
  /** Without these, the best bot takes every seat. */
  readonly bots?: readonly string[];
  readonly games?: number;
  /** Shown the study before it has a ladder, which may take far longer than the rest. */
  readonly onFigures?: (study: Study) => unknown;
  readonly onRung?: Bench["onRung"];
}

/** A game that is past its own solver's reach is learned only when the ladder comes to that. */
async function optimalOf(
  { game, options, seats }: StudyPlan,
  solving: Solving,
): Promise<Pick<Bench, "optimal" | "contest">> {
  const setup = { seats, options };
  if (game.secrets)
    return {
      optimal: typeof (await mixesFor(game, setup, solving)) === "string" ? "none" : "solved",
      contest: undefined,
    };
  if (seats > 1 && hasOwnSolver(game) && "refusal" in (await solvedValuationFor(game, setup, solving)))
    return { optimal: "learned", contest: undefined };
  const valuation = needsSolver(game, "optimal")
    ? await unlessUnreadable(valuationFor(game, setup, solving))
    : undefined;
  return {
    optimal: valuation?.horizon === "game" ? valuation.method : "planned",
    contest: valuation?.contest,
  };
}

/** Gives nothing if the study was interrupted before any game had ended. */
export async function studyOf(
  plan: StudyPlan,
  simulate: Simulate,
  solving: Solving,
): Promise<Study | undefined> {
  const { game, options, seats, seed } = plan;
  // All that needs a solver comes first, so that an interruption later on loses only games.
  const { optimal, contest: found } = await optimalOf(plan, solving);
  const known = hasOwnRules(game) ? found : "rivals";
  const bench = { game, options, seats, seed, optimal, contest: known, simulate, solving };
  const best = await bestBotOf(bench);
  const {
    bots = range(seats).map(() => best),
    games = plansTurns(bench, bots) ? GAMES_WHEN_PLANNING : DEFAULT_GAMES,
  } = plan;
  const shares = await exactShares({ game, options, bots }, solving);
  const means = await solvedValues({ game, options, bots }, "points", solving);
  const map = game.policyMap?.(options, await strategyFor(game, { seats: 2, options }, best, solving));

  const { tally, counts } = await playOn(bench, bots, games, { counted: true });
  if (tally.games === 0) return undefined;
  const contest = known ?? (tally.unwon > 0 && tally.divided === 0 ? "together" : undefined);
  const { led, overtaken, listed, forced } = counts.totals;
  const figures: Study = {
    game: game.name,
    options,
    players: bots,
    seed,
    games: tally.games,
    ...scoringOf(game, seats),
    ...(seats > 1 && contest === "together" && { together: true }),
    seats:
      shares?.map(exactShare) ?? bots.map((_, seat) => ({ ...shareIn(tally, seat, contest), exact: false })),
    turns: distributionOf([counts.turns]),
    decisions: distributionOf([counts.decisions]),
    scores: distributionOf(
      tally.players.map(({ scores }) => scores),
      means?.reduce((mean, one) => mean + one / bots.length, 0),
    ),
    ladder: [],
    unranked: [],
    best,
    solved: optimal === "solved",
    ...(game.secrets && { secrets: true }),
    ...(optimal === "learned" && { learned: true }),
    comebacks: led > 0 ? sampledShare(overtaken, led) : null,
    moves: [...counts.moves]
      .map(([move, { legal, chosen }]) => ({ move, legal, chosen, ...sampledShare(chosen, legal) }))
      .sort((a, b) => b.share - a.share || (a.move < b.move ? -1 : 1)),
    forced: listed > 0 ? sampledShare(forced, listed) : null,
    ...(map && { map }),
  };
  await plan.onFigures?.(figures);
  return { ...figures, ...(await ladderOf({ ...bench, contest, onRung: plan.onRung }, bots, best, games)) };
}
