import type { CatalogGame } from "@dicelog/analysis";
import { checkPlayers, fail, LINE_LIMIT_MESSAGE, type Player, TOO_LONG } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import type { Console } from "./console.js";
import { echoOf, refusalLine } from "./dialogue.js";

/** Who plays when nobody was named. Gives nothing if the input ends first. */
export async function defaultPlayers(
  { seating }: CatalogGame,
  console: Console,
): Promise<readonly Player[] | undefined> {
  if (!seating.asksName) return seating.players;
  for (;;) {
    const line = await console.ask({ prompt: "Player's name? " });
    if (line === undefined) {
      await console.show([{ text: "Input ended before the game began." }]);
      return undefined;
    }
    console.echo(echoOf(line));
    const players =
      line === TOO_LONG
        ? fail("limit", LINE_LIMIT_MESSAGE)
        : checkPlayers([{ name: line.trim() }, ...seating.players]);
    if (!isLeft(players)) return players.right;
    await console.show([refusalLine(`${players.left.message}. Type another name`)]);
  }
}
