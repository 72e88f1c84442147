import type { Game, Player, Result, Setup, Source, Strategy, Valuation } from "@dicelog/engine";
import { fail, listWords, quote, randomMove, strategyNamed, suggestion } from "@dicelog/engine";
import { isLeft, map, right } from "fp-ts/lib/Either.js";
import type { TableStore } from "./solving.js";
import { valuationFor } from "./solving.js";
import { bestOf } from "./values.js";

export function botsOf(game: Game): readonly { readonly name: string; readonly about: string }[] {
  return [
    ...(game.bots ?? []),
    ...(game.solver ? [{ name: "optimal", about: "plays the move that the solver values most" }] : []),
    { name: "random", about: "picks any legal move" },
  ].map(({ name, about }) => ({ name, about }));
}

function checkBot(game: Game, name: string): Result<string> {
  const known = name === "random" || (name === "optimal" && game.solver) || strategyNamed(game, name);
  return known ? right(name) : unknownBot(game, name);
}

function unknownBot(game: Game, name: string): Result<never> {
  const names = botsOf(game).map((bot) => bot.name);
  return fail(
    "usage",
    `${game.name} has no bot ${quote(name)}.${suggestion(name, names)} It has ${listWords(names)}`,
  );
}

/** Any built-in bot but `random`. */
export async function strategyFor(
  game: Game,
  setup: Setup,
  name: string,
  tables: TableStore,
): Promise<Result<Strategy>> {
  if (name !== "optimal" || !game.solver) {
    const strategy = strategyNamed(game, name);
    return strategy ? right(strategy) : unknownBot(game, name);
  }
  const valuation = await valuationFor(game, setup, tables);
  return map(bestPlayBy)(valuation);
}

export function bestPlayBy(valuation: Valuation): Strategy {
  return {
    choose: (context, legalMoves) =>
      valuation.bestMove?.(context) ?? bestOf(legalMoves(), (move) => valuation.moveValue(context, move)),
  };
}

export async function builtInBot(
  game: Game,
  setup: Setup,
  name: string,
  tables: TableStore,
): Promise<Result<Source>> {
  if (name === "random") return right((match) => right({ kind: "move", move: randomMove(match) }));
  const strategy = await strategyFor(game, setup, name, tables);
  if (isLeft(strategy)) return strategy;
  return right((match) =>
    right({ kind: "move", move: strategy.right.choose(match.state.context, () => match.legalMoves()) }),
  );
}

/** Refuses the first built-in bot that the game does not have. */
export function checkBots(game: Game, players: readonly Player[]): Result<readonly Player[]> {
  const builtIn = players.flatMap(({ bot, external }) => (bot === undefined || external ? [] : [bot]));
  return builtIn.map((name) => checkBot(game, name)).find(isLeft) ?? right(players);
}
