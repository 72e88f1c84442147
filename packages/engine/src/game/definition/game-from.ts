import { isRecord } from "../../basics/json.js";
import { refuse } from "../../basics/refusal.js";
import { showValue } from "../../basics/text.js";
import type { Game } from "../game.js";

/** A plugin may have its own copy of the library, so a game is known by its shape. */
function isGame(value: unknown): value is Game {
  return isRecord(value) && typeof value.standing === "function" && "recordsMoves" in value;
}

/** Takes a game from `defineGame` or `variantOf`, and says what is wrong with anything else. */
export function gameFrom(value: unknown): Game {
  if (isGame(value)) return value;
  if (isRecord(value) && "initialContext" in value)
    refuse("usage", "this is a definition, not a game; pass it to defineGame");
  return refuse(
    "usage",
    `a game must be made with defineGame, and ${isRecord(value) ? "this object" : showValue(value)} was not`,
  );
}
