import { type CatalogGame, seatPlayers } from "@dicelog/analysis";
import { counted, listWords, problemIn, tidyTyped } from "@dicelog/engine/basics";
import { checkPlayers, type Player, parseSeat } from "@dicelog/engine/game";
import { confirm, echoOf, showRefusal, textOf } from "./answers.js";
import type { GameConsole } from "./console.js";
import { prose } from "./text/wrapping.js";

const HELP =
  "Type your name, to play against the computer. Names with commas between them seat several people, and quit leaves.";

/** Piped input is always a name, as released. At a terminal, a few answers are more likely meant otherwise. */
async function playersMeant(
  name: string,
  game: CatalogGame,
  console: GameConsole,
): Promise<readonly Player[] | undefined> {
  const seats = name
    .split(/[,;]/)
    .filter((seat) => seat.trim() !== "")
    .map(parseSeat);
  if (console.isInteractive && seats.length > 1) {
    const players = seatPlayers(game, seats);

    const names = listWords(players.map((player) => player.name));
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
    try {
      const players = line === undefined ? undefined : await playersMeant(textOf(line).trim(), game, console);
      if (!players) await console.show([{ text: "Input ended before the game began." }]);
      return players;
    } catch (error) {
      await showRefusal(console, `${problemIn(error).message}. Type another name`);
    }
  }
}
