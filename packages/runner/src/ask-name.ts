import { type CatalogGame, seatPlayers } from "@dicelog/analysis";
import {
  checkPlayers,
  counted,
  fail,
  LINE_LIMIT_MESSAGE,
  listWords,
  type Player,
  parseSeat,
  type Result,
  TOO_LONG,
  tidyTyped,
} from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import { confirm, echoOf, showRefusal } from "./answers.js";
import type { GameConsole } from "./console.js";
import { prose } from "./text/wrapping.js";

const HELP =
  "Type your name, to play against the computer. Names with commas between them seat several people, and quit leaves.";

/** Piped input is always a name, as released. At a terminal, a few answers are more likely meant otherwise. */
async function playersMeant(
  name: string,
  game: CatalogGame,
  console: GameConsole,
): Promise<Result<readonly Player[]> | undefined> {
  const seats = name
    .split(/[,;]/)
    .filter((seat) => seat.trim() !== "")
    .map(parseSeat);
  if (console.isInteractive && seats.length > 1) {
    const players = seatPlayers(game, seats);
    if (isLeft(players)) return players;
    const names = listWords(players.right.map((player) => player.name));
    const isList = await confirm(console, `Seat ${counted(seats.length, "player")}: ${names}?`);
    if (isList !== false) return isList && players;
  }
  return checkPlayers([{ name }, ...game.seating.players]);
}

/** Who plays when nobody was named. Gives nothing if the input ends first. */
export async function defaultPlayers(
  game: CatalogGame,
  console: GameConsole,
): Promise<readonly Player[] | undefined> {
  if (!game.seating.asksName) return game.seating.players;
  for (;;) {
    const line = await console.ask({ prompt: "Player's name? " });
    const command = console.isInteractive && typeof line === "string" ? tidyTyped(line) : "";
    if (command === "quit" || command === "exit") return undefined;
    if (command === "help" || command === "?") {
      await console.show([prose(HELP, "  ")]);
      continue;
    }
    if (line !== undefined) console.echo(echoOf(line));
    const players =
      line === TOO_LONG
        ? fail("limit", LINE_LIMIT_MESSAGE)
        : line === undefined
          ? undefined
          : await playersMeant(line.trim(), game, console);
    if (!players) {
      await console.show([{ text: "Input ended before the game began." }]);
      return undefined;
    }
    if (!isLeft(players)) return players.right;
    await showRefusal(console, `${players.left.message}. Type another name`);
  }
}
