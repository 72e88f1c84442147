import {
  type Awaitable,
  fail,
  type Game,
  type GameStarted,
  type GameTypes,
  type Match,
  type OptionsIn,
  type Player,
  type PositionIn,
  parseLegalMove,
  playersIn,
  quote,
  type Result,
  type Seat,
  type Source,
  stop,
} from "@dicelog/engine";
import { isLeft, map, right } from "fp-ts/lib/Either.js";
import { builtInBot, checkBots } from "./bots.js";
import type { Solving } from "./solving.js";

/** All that someone else's bot is told. It holds no seed. */
export interface Turn<Types = GameTypes> {
  readonly game: string;
  readonly options: OptionsIn<Types>;
  readonly seat: number;
  readonly position: PositionIn<Types>;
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
    moves: match.legalMoves().map((move) => game.notation.format(move)),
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
  /** By default, play stops when a person is to move. */
  readonly person?: Source;
  readonly solving: Solving;
  externalBot(name: string): Result<ExternalBot>;
}

/** Who supplies the moves of each player. `seats` differs from their number when they play in pairs. */
export async function fillSeats(
  game: Game,
  { players, options }: Pick<GameStarted, "players" | "options">,
  { person = () => stop("input-ended"), solving, externalBot }: SeatSuppliers,
  seats = players.length,
): Promise<Result<readonly Source[]>> {
  const sources: Source[] = [];
  for (const { bot, external } of players) {
    const source =
      bot === undefined
        ? right(person)
        : external
          ? map((program: ExternalBot) => externalSource(bot, program))(externalBot(bot))
          : await builtInBot(game, { seats, options }, bot, solving);
    if (isLeft(source)) return source;
    sources.push(source.right);
  }
  return right(sources);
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
