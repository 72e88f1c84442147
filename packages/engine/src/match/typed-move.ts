import { isLeft, right } from "fp-ts/lib/Either.js";
import type { Move } from "../game/move.js";
import { fail, type Result } from "../result/problem.js";
import { quote, tidyTyped } from "../result/text.js";
import type { Match } from "./match.js";

export function parseLegalMove(match: Match, text: string): Result<Move> {
  const { awaits, context } = match.state;
  if (awaits !== "move") return fail("illegal", match.refusalOf({ type: "" }) ?? "");
  const moves = match.game.notation.parse(tidyTyped(text), context);
  if (isLeft(moves)) return moves;
  const [move, another] = moves.right;
  if (!move || another) return fail("illegal", `expected one move, found ${quote(text)}`);
  const refusal = match.refusalOf(move);
  return refusal === undefined ? right(move) : fail("illegal", refusal);
}
