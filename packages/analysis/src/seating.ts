import type { Awaitable, Game, GameStarted, Options, Player, Result, Seat, Source } from "@dicelog/engine";
import { fail, type Match, parseLegalMove, playersIn, quote, setupOf } from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { builtInBot, checkBots } from "./bots.js";
import type { TableStore } from "./solving.js";

/** All that someone else's bot is told. It holds no seed. */
export interface Turn {
  readonly game: string;
  readonly options: Options;
  readonly seat: number;
  readonly position: Readonly<Record<string, unknown>>;
  /** The legal moves, as they are typed, in the game's fixed order. */
  readonly moves: readonly string[];
}

export type ExternalBot = (turn: Turn) => Awaitable<Result<string>>;

function turnIn(match: Match): Turn {
  const { game } = match;
  return {
    game: game.name,
    options: match.header.options,
    seat: match.seat,
    position: game.position(match.state.context),
    moves: match.legalMoves().map((move) => game.formatMove(move)),
  };
}

function externalSource(name: string, bot: ExternalBot): Source {
  return async (match) => {
    const text = await bot(turnIn(match));
    if (isLeft(text)) return text;
    const move = parseLegalMove(match, text.right);
    if (!isLeft(move)) return right({ kind: "move", move: move.right });
    return fail(
      "bot",
      `bot ${quote(name)} played ${quote(text.right)}, which is illegal: ${move.left.message}`,
    );
  };
}

export interface SeatSuppliers {
  readonly person: Source;
  readonly tables: TableStore;
  externalBot(name: string): Result<ExternalBot>;
}

/** Who supplies the moves of each seat. */
export async function fillSeats(
  game: Game,
  header: Pick<GameStarted, "players" | "options">,
  suppliers: SeatSuppliers,
): Promise<Result<readonly Source[]>> {
  const seats: Source[] = [];
  for (const { bot, external } of header.players) {
    if (bot === undefined) {
      seats.push(suppliers.person);
    } else if (external) {
      const outside = suppliers.externalBot(bot);
      if (isLeft(outside)) return outside;
      seats.push(externalSource(bot, outside.right));
    } else {
      const source = await builtInBot(game, setupOf(header), bot, suppliers.tables);
      if (isLeft(source)) return source;
      seats.push(source.right);
    }
  }
  return right(seats);
}

/** The players in these seats. Bots that the game does not have are refused. */
export function seatPlayers(
  game: Game,
  seats: readonly Seat[],
  externalBots: readonly string[] = [],
): Result<readonly Player[]> {
  const players = playersIn(seats, externalBots);
  return isLeft(players) ? players : checkBots(game, players.right);
}
