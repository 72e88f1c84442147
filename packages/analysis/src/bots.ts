import { type Chooser, randomChooser, strategyChooser } from "@dicelog/engine";
import { listWords, quote, refuse, refuseMisspelt } from "@dicelog/engine/basics";
import {
  type BotKind,
  type Game,
  type Goal,
  type Setup,
  type Strategy,
  strategyNamed,
  type Valuation,
} from "@dicelog/engine/game";
import { isLeft } from "fp-ts/lib/Either.js";
import { coachsGoalOf, defaultGoalOf, hasBothGoals } from "./goals.js";
import { type Solving, valuationFor } from "./solving.js";
import { bestMoveBy } from "./values.js";

type BotListing = Pick<BotKind, "name" | "about">;

const OPTIMAL = { name: "optimal", about: "plays the move that the solver values most" };
const TO_WIN = {
  name: "to-win",
  about: "plays for the best chance of winning, and for points once that is decided",
};
const RANDOM = { name: "random", about: "picks any legal move" };

/** The bots that a game's solvers bring. */
function solverBotsOf(game: Game): readonly BotListing[] {
  return hasBothGoals(game, 2) ? [OPTIMAL, TO_WIN] : defaultGoalOf(game) ? [OPTIMAL] : [];
}

export function botsOf(game: Game): readonly BotListing[] {
  return [...game.bots, ...solverBotsOf(game), RANDOM].map(({ name, about }) => ({ name, about }));
}

export function checkBot(game: Game, name: string): void {
  if (name !== "random" && !needsSolver(game, name) && !strategyNamed(game.bots, name))
    unknownBot(game, name);
}

function unknownBot(game: Game, name: string): never {
  const names = botsOf(game).map((bot) => bot.name);
  const word = (hint: string): string =>
    `${game.name} has no bot ${quote(name)}.${hint} It has ${listWords(names)}`;
  return refuseMisspelt("usage", name, names, word);
}

export function needsSolver(game: Game, name: string): boolean {
  return solverBotsOf(game).some((bot) => bot.name === name);
}

/** Nothing, for a bot that needs no solver. */
function goalOfBot(game: Game, { seats }: Setup, name: string): Goal | undefined {
  if (!needsSolver(game, name)) return undefined;
  return (name === "to-win" && coachsGoalOf(game, seats)) || defaultGoalOf(game);
}

/** Refuses a bot whose solver does not cover this set-up. It solves nothing. */
export async function checkSolvable(game: Game, setup: Setup, bots: readonly string[]): Promise<void> {
  for (const name of new Set(bots)) {
    const goal = goalOfBot(game, setup, name);
    const solver = goal && (await game.solvers[goal]?.(setup));
    if (solver && isLeft(solver))
      refuse("unsupported", `bot ${quote(name)} cannot play: ${solver.left.message}`);
  }
}

/** Any built-in bot but `random`. */
export async function strategyFor(
  game: Game,
  setup: Setup,
  name: string,
  solving: Solving,
): Promise<Strategy> {
  const goal = goalOfBot(game, setup, name);
  if (goal) return bestPlayBy(await valuationFor(game, setup, solving, goal));
  return strategyNamed(game.bots, name) ?? unknownBot(game, name);
}

export function bestPlayBy(valuation: Valuation): Strategy {
  return { choose: (context, legalMoves) => bestMoveBy(valuation, context, legalMoves) };
}

export async function builtInBot(game: Game, setup: Setup, name: string, solving: Solving): Promise<Chooser> {
  return name === "random"
    ? randomChooser(game)
    : strategyChooser(game, await strategyFor(game, setup, name, solving));
}
