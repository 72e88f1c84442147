import { botPick } from "../dice/seed.js";
import type { ChartState } from "../game/chart-state.js";
import type { Game } from "../game/game.js";
import type { Move } from "../game/move.js";
import type { Strategy } from "../game/strategy.js";
import { itemAt } from "../result/lists.js";
import { refuse } from "../result/refusal.js";
import { legalMovesIn, type Match } from "./match.js";

/** `seq` is the number of events so far, and `seed` is empty if the game has none. */
export type Chooser = (state: ChartState, seq: number, seed: string) => Move;

export function randomChooser(game: Game): Chooser {
  return (state, seq, seed) => {
    const moves = legalMovesIn(game, state);
    if (moves.length === 0)
      refuse("illegal", `the game ${game.name} is faulty: it awaits a move, and none is legal`);
    return itemAt(moves, botPick(seed, seq - 1, moves.length));
  };
}

export function strategyChooser(game: Game, strategy: Strategy): Chooser {
  return (state) => strategy.choose(state.context, () => legalMovesIn(game, state));
}

export function moveBy(choose: Chooser, { state, seq, header: { dice } }: Match): Move {
  return choose(state, seq, dice.source === "seed" ? dice.seed : "");
}
