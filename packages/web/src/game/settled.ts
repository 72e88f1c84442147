import { outcomeOf, withoutCorrection } from "@dicelog/engine";
import { attempt } from "@dicelog/engine/basics";
import { formatLog, splitLines } from "@dicelog/engine/game";
import { valueIn } from "../parts/use-result.js";
import type { KeptGame } from "../store/games.js";
import { openGame } from "./open-game.js";

/** An open correction has undone the later turns. Whatever leaves the table has them back, as if it had been cancelled. */
export function settled(game: KeptGame): KeptGame {
  const { log, correction } = game;
  if (!correction) return game;
  const match = valueIn(attempt(() => withoutCorrection(openGame(splitLines(log)).with({ correction }))));
  return match
    ? { ...game, log: formatLog(match.eventsFrom(0)), summary: outcomeOf(match.with({ logged: match.seq })) }
    : game;
}
