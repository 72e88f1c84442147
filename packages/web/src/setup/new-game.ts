import { freshSeed } from "@dicelog/engine";
import { rotated, unlessRefused } from "@dicelog/engine/basics";
import {
  type CatalogGame,
  checkTellApart,
  type DiceOrigin,
  type Game,
  type GameStarted,
  hasRealDice,
  headerFor,
  parseOptions,
  type Seat,
} from "@dicelog/engine/game";
import { seatPlayers } from "@dicelog/solver";
import { startLocalGame } from "../game/local-game.js";
import { createRoom, deleteRoom, joinRoom } from "../rooms/requests.js";
import { forgetRoom, keepRoom } from "../rooms/visited.js";
import { redirect } from "../route.js";
import { ownName, type SeatChoice } from "../store/preferences.js";
import { botAt } from "./levels.js";

/** Who throws the dice, and where the players are. */
export type Way = "here" | "real" | "room";

export interface NewGame {
  readonly game: CatalogGame;
  readonly way: Way;
  readonly options: Readonly<Record<string, string>>;
  readonly seats: readonly SeatChoice[];
}

function originFor(isReal: boolean): DiceOrigin {
  return isReal ? { source: "manual" } : { source: "seed", seed: freshSeed() };
}

/** The name of a seat that was left blank. */
export function usualName(seats: readonly SeatChoice[], seat: number): string {
  const isBot = seats[seat]?.bot !== "";
  const number = seats.slice(0, seat + 1).filter(({ bot }) => (bot !== "") === isBot).length;
  return isBot ? `Computer${number > 1 ? ` ${number}` : ""}` : `Player ${number}`;
}

/** Starts the game and goes to it. */
export async function begin({ game, way, options: typed, seats }: NewGame): Promise<void> {
  const options = parseOptions(game, typed);
  const named = seats.map(({ name, bot }, seat): Seat => {
    const shown = name.trim() || usualName(seats, seat);
    return bot === "" ? { name: shown } : { name: shown, bot: botAt(game, bot) };
  });
  if (way === "room") {
    const wanted = named.map(({ name, bot }) => (bot === undefined ? "person" : `${name}=bot:${bot}`));
    const { room, hostToken } = await createRoom({ game: game.name, options, seats: wanted });
    // The host's token is her seat's too, so that one link carries both.
    keepRoom(room, { token: hostToken });
    const maker = named.find(({ bot }) => bot === undefined)?.name ?? "";
    await joinRoom(room, maker, hostToken).catch(async (error) => {
      forgetRoom(room);
      await unlessRefused(deleteRoom(room, hostToken));
      throw error;
    });
    ownName.value = maker;
    return redirect(`room/${room}`);
  }
  const header = headerFor(
    game,
    options,
    checkTellApart(seatPlayers(game, named)),
    originFor(way === "real"),
  );
  redirect(`game/${await startLocalGame(game, header)}`);
}

/** Starts a game with the same players and options, with the next player going first. */
export async function playAgain(game: Game, header: GameStarted): Promise<void> {
  const next = { ...header, players: rotated(header.players), dice: originFor(hasRealDice(header)) };
  redirect(`game/${await startLocalGame(game, next)}`);
}
