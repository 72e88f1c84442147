import { itemAt } from "../basics/lists.js";
import type { Awaitable } from "../basics/problem.js";
import { botChance, botPick, freshDice, freshSeed } from "../dice/seed.js";
import type { ChartState } from "../game/chart-state.js";
import { blame } from "../game/checking/fault.js";
import type { Game } from "../game/game.js";
import type { Input } from "../game/input.js";
import type { Move } from "../game/move.js";
import type { Strategy } from "../game/solving/strategy.js";
import { legalMovesIn, parseLegalMove } from "./legal-moves.js";
import type { Match } from "./match.js";
import { seenByMover } from "./veil.js";

/** Supplies what a match awaits, or nothing to stop it there. */
export type Source = (match: Match) => Awaitable<Input | undefined>;

/** A bot that needs no match and never waits. `seq` is the number of events so far, and `seed` is empty if the game has none. */
export type Chooser = (state: ChartState, seq: number, seed: string) => Move;

export function randomChooser(game: Game): Chooser {
  return (state, seq, seed) => {
    const moves = legalMovesIn(game, state);
    if (moves.length === 0) blame(game, "it awaits a move, and none is legal");
    return itemAt(moves, botPick(seed, seq - 1, moves.length));
  };
}

export function strategyChooser(game: Game, strategy: Strategy): Chooser {
  return (whole, seq, seed) => {
    const state = seenByMover(game, whole);
    return strategy.choose(state.context, () => legalMovesIn(game, state), state, botChance(seed, seq - 1));
  };
}

/** Where the dice are listed, a game must go the same way each time. Where they cannot be foreseen, nor can a bot. */
export function moveBy(choose: Chooser, { game, state, seq, dice, header }: Match): Move {
  if (header.dice.source === "seed") return choose(state, seq, header.dice.seed);
  return choose(state, seq, dice === freshDice || (game.secrets && !dice) ? freshSeed() : "");
}

/**
 * The one play loop: the match's own dice, and then whatever `ask` supplies, until it supplies nothing.
 * `keep` sees each step before the next is taken, and gives the match to go on from.
 * Only real promises are awaited, so that bots are not held up.
 */
export async function play<G extends Game>(
  start: Match<G>,
  ask?: Source,
  keep?: (match: Match<G>) => Awaitable<Match<G>>,
): Promise<Match<G>> {
  for (let match = start; ; ) {
    let next = match.unasked();
    if (!next) {
      const asked = ask?.(match);
      const input = asked instanceof Promise ? await asked : asked;
      if (!input) return match;
      next = match.apply(input);
    }
    const kept = keep?.(next) ?? next;
    match = kept instanceof Promise ? await kept : kept;
  }
}

/** The match after a move as it is typed. */
export function afterMove<G extends Game>(match: Match<G>, text: string): Match<G> {
  return match.apply({ kind: "move", move: parseLegalMove(match, text) });
}
