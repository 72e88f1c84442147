import { type CatalogGame, needsSolver, seatPlayers } from "@dicelog/analysis";
import {
  type DiceOrigin,
  freshSeed,
  type Game,
  type GameStarted,
  headerFor,
  orRefuse,
  parseOptions,
  type Result,
  refused,
  type Seat,
} from "@dicelog/engine";
import { right } from "fp-ts/lib/Either.js";
import { startLocalGame } from "../game/local-game.js";
import { hasRealDice } from "../game/replay.js";
import { createRoom } from "../rooms/requests.js";
import { keepRoom } from "../rooms/visited.js";
import { redirect } from "../route.js";
import type { SeatChoice } from "../store/preferences.js";
import { askWorker } from "../worker/client.js";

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
export async function begin({ game, way, options: typed, seats }: NewGame): Promise<Result<void>> {
  try {
    const options = orRefuse(parseOptions(game, typed));
    const named = seats.map(({ name, bot }, seat): Seat => {
      const shown = name.trim() || usualName(seats, seat);
      return bot === "" ? { name: shown } : { name: shown, bot };
    });
    if (way === "room") {
      const wanted = named.map(({ name, bot }) => (bot === undefined ? "person" : `${name}=bot:${bot}`));
      const room = orRefuse(await createRoom({ game: game.name, options, seats: wanted }));
      keepRoom(room, {});
      return right(redirect(`room/${room}`));
    }
    const header = headerFor(game, options, orRefuse(seatPlayers(game, named)), originFor(way === "real"));
    if (header.players.some(({ bot }) => needsSolver(game, bot ?? "")))
      orRefuse(await askWorker<void>((worker) => worker.checkBots(header)));
    return right(redirect(`game/${await startLocalGame(game, header)}`));
  } catch (error) {
    return refused(error);
  }
}

/** The same game again, with the next player going first. */
export async function playAgain(game: Game, header: GameStarted): Promise<void> {
  const players = [...header.players.slice(1), ...header.players.slice(0, 1)];
  redirect(
    `game/${await startLocalGame(game, { ...header, players, dice: originFor(hasRealDice({ header })) })}`,
  );
}
