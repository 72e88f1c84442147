import {
  botSource,
  fail,
  type Game,
  type Goal,
  listWords,
  misspelt,
  type Player,
  quote,
  type Result,
  randomChooser,
  type Setup,
  type Source,
  type Strategy,
  strategyChooser,
  strategyNamed,
  type Valuation,
} from "@dicelog/engine";
import { isLeft, map, right } from "fp-ts/lib/Either.js";
import { defaultGoalOf, type Solving, valuationFor } from "./solving.js";
import { bestMoveBy } from "./values.js";

/** The bots that a game's solvers bring. */
function solverBotsOf(game: Game): readonly { readonly name: string; readonly about: string }[] {
  return [
    ...(defaultGoalOf(game)
      ? [{ name: "optimal", about: "plays the move that the solver values most" }]
      : []),
    ...(game.solvers.points && game.solvers.win
      ? [
          {
            name: "to-win",
            about: "plays for the best chance of winning, and for points once that is decided",
          },
        ]
      : []),
  ];
}

export function botsOf(game: Game): readonly { readonly name: string; readonly about: string }[] {
  return [...game.bots, ...solverBotsOf(game), { name: "random", about: "picks any legal move" }].map(
    ({ name, about }) => ({ name, about }),
  );
}

function checkBot(game: Game, name: string): Result<string> {
  const known = name === "random" || needsSolver(game, name) || strategyNamed(game.bots, name);
  return known ? right(name) : unknownBot(game, name);
}

function unknownBot(game: Game, name: string): Result<never> {
  const names = botsOf(game).map((bot) => bot.name);
  return misspelt(
    "usage",
    name,
    names,
    (hint) => `${game.name} has no bot ${quote(name)}.${hint} It has ${listWords(names)}`,
  );
}

export function needsSolver(game: Game, name: string): boolean {
  return solverBotsOf(game).some((bot) => bot.name === name);
}

/** Nothing, for a bot that needs no solver. */
function goalOfBot(game: Game, { seats }: Setup, name: string): Goal | undefined {
  if (!needsSolver(game, name)) return undefined;
  return name === "to-win" && seats > 1 ? "win" : defaultGoalOf(game);
}

/** Refuses a bot whose solver does not cover this set-up. It solves nothing. */
export async function checkSolvable(
  game: Game,
  setup: Setup,
  bots: readonly string[],
): Promise<Result<void>> {
  for (const name of new Set(bots)) {
    const goal = goalOfBot(game, setup, name);
    const solver = goal && (await game.solvers[goal]?.(setup));
    if (solver && isLeft(solver))
      return fail("unsupported", `bot ${quote(name)} cannot play: ${solver.left.message}`);
  }
  return right(undefined);
}

/** Any built-in bot but `random`. */
export async function strategyFor(
  game: Game,
  setup: Setup,
  name: string,
  solving: Solving,
): Promise<Result<Strategy>> {
  const goal = goalOfBot(game, setup, name);
  if (goal) return map(bestPlayBy)(await valuationFor(game, setup, solving, goal));
  const strategy = strategyNamed(game.bots, name);
  return strategy ? right(strategy) : unknownBot(game, name);
}

export function bestPlayBy(valuation: Valuation): Strategy {
  return { choose: (context, legalMoves) => bestMoveBy(valuation, context, legalMoves) };
}

export async function builtInBot(
  game: Game,
  setup: Setup,
  name: string,
  solving: Solving,
): Promise<Result<Source>> {
  if (name === "random") return right(botSource(randomChooser(game)));
  return map((strategy: Strategy) => botSource(strategyChooser(game, strategy)))(
    await strategyFor(game, setup, name, solving),
  );
}

/** Refuses the first built-in bot that the game does not have. */
export function checkBots(game: Game, players: readonly Player[]): Result<readonly Player[]> {
  const builtIn = players.flatMap(({ bot, external }) => (bot === undefined || external ? [] : [bot]));
  return builtIn.map((name) => checkBot(game, name)).find(isLeft) ?? right(players);
}
