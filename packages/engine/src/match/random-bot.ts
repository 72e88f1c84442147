import { botPick } from "../dice/seed.js";
import type { Move } from "../game/move.js";
import { itemAt } from "../result/lists.js";
import { refuse } from "../result/refusal.js";
import type { Match } from "./match.js";

export function randomMove(match: Match): Move {
  const { dice } = match.header;
  const moves = match.legalMoves();
  if (moves.length === 0)
    refuse("illegal", `the game ${match.game.name} is faulty: it awaits a move, and none is legal`);
  return itemAt(moves, botPick(dice.source === "seed" ? dice.seed : "", match.seq - 1, moves.length));
}
