import {
  addTally,
  DEFAULT_GAMES,
  emptyTally,
  type Plan,
  pacer,
  playBatch,
  type Solution,
  type Solving,
  type Standings,
  seatBots,
  solutionOf,
  standingsOf,
} from "@dicelog/analysis";
import {
  checkSeed,
  freshSeed,
  type Game,
  type Options,
  orRefuse,
  parseOptions,
  Refusal,
  type Result,
  refused,
} from "@dicelog/engine";
import { chain, isLeft, map, right } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { chosenGame, type GameChoice, type TypesOf } from "./games.js";
import {
  checkSettings,
  type GivenOptions,
  SIMULATE_SETTINGS,
  type SimulateSettings,
  SOLVE_SETTINGS,
  seated,
} from "./settings.js";
import { ownBots } from "./snapshot.js";

export function solve<Choice extends GameChoice, const Given extends Options = Options>(
  game: Choice,
  options?: Given & GivenOptions<TypesOf<Choice>, Given>,
  settings?: Solving,
): Promise<Result<Solution>>;
export async function solve(
  choice: GameChoice,
  options?: Options,
  settings?: Solving,
): Promise<Result<Solution>> {
  const asked = pipe(
    checkSettings({ options }, SOLVE_SETTINGS),
    chain(() => chosenGame(choice)),
    chain((game) => map((chosen: Options) => ({ game, chosen }))(parseOptions(game, options ?? {}))),
  );
  return isLeft(asked) ? asked : solutionOf(asked.right.game, asked.right.chosen, settings ?? {});
}

/** Small enough that a page stays responsive between batches. */
const BATCH_SIZE = 10;

async function playAll(
  game: Game,
  plan: Plan,
  settings: SimulateSettings,
): Promise<Standings & { readonly first: number }> {
  const { games = DEFAULT_GAMES, first = 0 } = settings;
  const bots = orRefuse(
    await seatBots(game, plan, { solving: settings, externalBot: ownBots(settings.bots ?? {}) }),
  );
  const tally = emptyTally(plan.players.length);
  const progress = pacer(settings, "Simulating");
  while (tally.seeds < games) {
    await progress(tally.seeds / games);
    const played = await playBatch(game, plan, bots, {
      first: first + tally.seeds,
      count: Math.min(BATCH_SIZE, games - tally.seeds),
    });
    if (played.problem) throw new Refusal(played.problem);
    addTally(tally, played.tally);
  }
  await settings.onProgress?.(1, "Simulating");
  return { ...standingsOf(plan, tally), first };
}

/** Plays many games between bots, and gives what `dicelog simulate --json` does. */
export function simulate<Choice extends GameChoice, const Given extends Options = Options>(
  game: Choice,
  settings: SimulateSettings<TypesOf<Choice>, Given>,
): Promise<Result<Standings & { readonly first: number }>>;
export async function simulate(choice: GameChoice, settings: SimulateSettings): Promise<Result<Standings>> {
  try {
    orRefuse(checkSettings(settings, SIMULATE_SETTINGS));
    const { game, options, players } = orRefuse(seated(choice, settings));
    const seed = orRefuse(checkSeed(String(settings.seed ?? freshSeed())));
    const roundRobin = settings.roundRobin === true;
    const rotate = roundRobin || settings.rotate === true;
    return right(
      await playAll(
        game,
        { game: game.name, options, players, seed, rotate, roundRobin, logged: false },
        settings,
      ),
    );
  } catch (error) {
    return refused(error);
  }
}
