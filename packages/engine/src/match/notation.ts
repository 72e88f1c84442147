import { isLeft, right } from "fp-ts/lib/Either.js";
import type { Game } from "../game/game.js";
import type { Move } from "../game/move.js";
import type { Result } from "../result/problem.js";
import { fail } from "../result/problem.js";
import { quote } from "../result/text.js";
import type { Match } from "./match.js";

/** Case, spacing and the full-width letters of East Asian keyboards never matter. */
export function tidyTyped(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ");
}

function parseOneMove(game: Game, text: string): Result<Move> {
  const moves = game.parseMoves(tidyTyped(text));
  if (isLeft(moves)) return moves;
  const [move, another] = moves.right;
  return move && !another ? right(move) : fail("illegal", `expected one move, found ${quote(text)}`);
}

export function parseLegalMove(match: Match, text: string): Result<Move> {
  const move = parseOneMove(match.game, text);
  const refusal = isLeft(move) ? undefined : match.refusalOf(move.right);
  return refusal === undefined ? move : fail("illegal", refusal);
}
