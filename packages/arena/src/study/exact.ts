// What the solvers can say of a game between bots, with no sampling.

import type { CatalogGame, Options, Unit } from "@dicelog/engine/game";
import {
  isChancy,
  needsSolver,
  openingOf,
  type Solving,
  solvedValuationFor,
  strategyFor,
} from "@dicelog/solver";
import { isLeft } from "fp-ts/lib/Either.js";

interface Seated {
  readonly game: CatalogGame;
  readonly options: Options;
  readonly bots: readonly string[];
}

/** What the game is worth to each seat in this unit, if all play as its solver does and that is exact. */
export async function solvedValues(
  { game, options, bots }: Seated,
  unit: Unit,
  solving: Solving,
): Promise<readonly number[] | undefined> {
  if (game.secrets || !bots.every((bot) => bot === "optimal" && needsSolver(game, bot))) return undefined;
  const setup = { seats: bots.length, options };
  const valuation = await solvedValuationFor(game, setup, solving);
  if ("refusal" in valuation) return undefined;
  const started = openingOf(game, setup);
  const isExact = valuation.unit === unit && valuation.isExact(started);
  return isExact ? bots.map((_, seat) => valuation.value(started, seat)) : undefined;
}

/** Each seat's share of wins. */
export async function exactShares(seated: Seated, solving: Solving): Promise<readonly number[] | undefined> {
  const { game, options, bots } = seated;
  const solved = await solvedValues(seated, "win-chance", solving);
  if (solved || !game.odds || bots.length !== 2 || bots.some((bot) => isChancy(game, bot))) return solved;
  const setup = { seats: bots.length, options };
  // Odds try a bot in every position that there is, which takes too long past the solver's own reach.
  if ("refusal" in (await solvedValuationFor(game, setup, solving))) return undefined;
  const strategies = [];
  for (const bot of bots) strategies.push(await strategyFor(game, setup, bot, solving));
  const odds = await game.odds(setup, strategies);
  return !isLeft(odds) ? odds.right : undefined;
}
