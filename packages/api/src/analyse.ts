import {
  addTally,
  DEFAULT_GAMES,
  emptyTally,
  playBatch,
  type Standings,
  seatPlan,
  standingsOf,
} from "@dicelog/arena";
import { checkSeed, freshSeed } from "@dicelog/engine";
import { attemptAsync, Refusal, type Result } from "@dicelog/engine/basics";
import { type Options, type OptionsIn, parseOptions } from "@dicelog/engine/game";
import { pacer, type Solution, type SolveSettings, solutionOf } from "@dicelog/solver";
import { chosenGame, type GameChoice, type TypesOf } from "./games.js";
import {
  checkSettings,
  SIMULATE_SETTINGS,
  type SimulateSettings,
  SOLVE_SETTINGS,
  seated,
} from "./settings.js";
import { ownBots } from "./snapshot.js";

export function solve<Choice extends GameChoice>(
  game: Choice,
  options?: Partial<OptionsIn<TypesOf<Choice>>>,
  settings?: SolveSettings,
): Promise<Result<Solution>>;
export function solve(
  choice: GameChoice,
  options?: Partial<Options>,
  settings?: SolveSettings,
): Promise<Result<Solution>> {
  return attemptAsync(() => {
    checkSettings({ options }, SOLVE_SETTINGS);
    const game = chosenGame(choice);
    return solutionOf(game, parseOptions(game, options ?? {}), settings ?? {});
  });
}

/** Small enough that a page stays responsive between batches. */
const BATCH_SIZE = 10;

/** Plays many games between bots, and gives what `dicelog simulate --json` does. */
export function simulate<Choice extends GameChoice>(
  game: Choice,
  settings: SimulateSettings<TypesOf<Choice>>,
): Promise<Result<Standings & { readonly first: number }>>;
export function simulate(choice: GameChoice, settings: SimulateSettings): Promise<Result<Standings>> {
  return attemptAsync(async () => {
    checkSettings(settings, SIMULATE_SETTINGS);
    const { games = DEFAULT_GAMES, first = 0 } = settings;
    const { game, options, players } = seated(choice, settings, settings.roundRobin);
    const seed = checkSeed(String(settings.seed ?? freshSeed()));
    const roundRobin = settings.roundRobin === true;
    const rotate = roundRobin || settings.rotate === true;
    const plan = { game: game.name, options, players, seed, rotate, roundRobin, logged: false };
    const bots = await seatPlan(game, plan, { solving: settings, externalBot: ownBots(settings.bots ?? {}) });
    const tally = emptyTally(plan.players.length);
    const progress = pacer(settings, "Simulating");
    while (tally.seeds < games) {
      await progress(tally.seeds / games);
      const batch = { first: first + tally.seeds, count: Math.min(BATCH_SIZE, games - tally.seeds) };
      const played = await playBatch(game, plan, bots, batch);
      if (played.problem) throw new Refusal(played.problem);
      addTally(tally, played.tally);
    }
    await settings.onProgress?.(1, "Simulating");
    return { ...standingsOf(plan, tally), first };
  });
}
