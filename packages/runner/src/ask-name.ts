import type { RawLine } from "@dicelog/engine";
import { counted, listWords, problemIn, refuse, tidyTyped } from "@dicelog/engine/basics";
import {
  type CatalogGame,
  checkPlayers,
  checkSeats,
  checkTellApart,
  type Player,
  parseSeat,
} from "@dicelog/engine/game";
import { seatPlayers } from "@dicelog/solver";
import { askUntil, confirm, echoOf, textOf } from "./answers.js";
import type { GameConsole } from "./console.js";
import { prose } from "./text/wrapping.js";

const HELP =
  "Type your name, to play against the computer. Names with commas between them seat several people, and quit leaves.";

/** Piped input is always a name, so that a script's answers mean one thing. At a terminal, a few answers are more likely meant otherwise. */
async function playersMeant(
  line: RawLine,
  game: CatalogGame,
  console: GameConsole,
): Promise<readonly Player[] | undefined> {
  const name = textOf(line).trim();
  const seats = name
    .split(/[,;]/)
    .filter((seat) => seat.trim() !== "")
    .map(parseSeat);
  if (console.isInteractive && seats.length > 1) {
    const players = checkTellApart(seatPlayers(game, seats));
    checkSeats(game, players.length);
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
  const answer = await askUntil(console, { prompt: "Player's name? " }, async (line) => {
    const command = console.isInteractive && typeof line === "string" ? tidyTyped(line) : "";
    if (command === "quit" || command === "exit") return "quit";
    if (command === "help" || command === "?") return [prose(HELP, "  ")];
    console.echo(echoOf(line));
    const players = await playersMeant(line, game, console).catch((error) =>
      refuse("usage", `${problemIn(error).message}. Type another name`),
    );
    return players && { players };
  });
  if (!answer) await console.show([{ text: "Input ended before the game began." }]);
  return answer === "quit" ? undefined : answer?.players;
}
