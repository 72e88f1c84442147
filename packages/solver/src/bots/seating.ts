import { type Chooser, type Match, moveBy, parseLegalMove, type Source, seenByMover } from "@dicelog/engine";
import { type Awaitable, amending, quote, refuse } from "@dicelog/engine/basics";
import {
  type Game,
  type GameStarted,
  type GameTypes,
  type Input,
  type OptionsIn,
  type Player,
  type PositionIn,
  playersIn,
  type Seat,
} from "@dicelog/engine/game";
import type { Solving } from "../cache/tables.js";
import { builtInBot, checkBot } from "./bots.js";

/** All that someone else's bot is told. It holds no seed. */
export interface Turn<Types = GameTypes> {
  readonly game: string;
  readonly options: OptionsIn<Types>;
  readonly seat: number;
  readonly position: PositionIn<Types>;
  /** The legal moves, as they are typed, in the game's fixed order. */
  readonly moves: readonly string[];
}

export type ExternalBot = (turn: Turn) => Awaitable<string>;

export interface SeatedBot {
  move(match: Match): Awaitable<Input>;
  /** Present if it is built in, and so needs no match and never waits. */
  readonly choose?: Chooser;
}

async function askExternal(name: string, bot: ExternalBot, match: Match): Promise<Input> {
  const { game, header, seat } = match;
  const state = seenByMover(game, match.state);
  const moves = match.legalMoves().map((move) => game.notation.format(move));
  const text = await bot({
    game: game.name,
    options: header.options,
    seat,
    position: game.position(state.context),
    moves,
  });
  return amending(
    ({ message }) => ({
      kind: "bot",
      message: `bot ${quote(name)} played ${quote(text)}, which is illegal: ${message}`,
    }),
    () => ({ kind: "move", move: parseLegalMove(match, text) }),
  );
}

export interface SeatSuppliers {
  readonly solving: Solving;
  externalBot?(name: string): ExternalBot;
}

/** The bot in each seat, or nothing for a person. `seats` differs from their number when they play in pairs. */
export async function seatBots(
  game: Game,
  { players, options }: Pick<GameStarted, "players" | "options">,
  { solving, externalBot }: SeatSuppliers,
  seats = players.length,
): Promise<readonly (SeatedBot | undefined)[]> {
  async function seated({ name, bot, external }: Player): Promise<SeatedBot | undefined> {
    if (bot === undefined) return undefined;
    if (external) {
      const program =
        externalBot?.(bot) ?? refuse("bot", `${quote(name)} is a program, and none can be run here`);
      return { move: (match) => askExternal(bot, program, match) };
    }
    const { choose, prepare } = await builtInBot(game, { seats, options }, bot, solving);
    const move = (match: Match): Input => ({ kind: "move", move: moveBy(choose, match) });
    return {
      choose,
      move: prepare
        ? (match) =>
            match.legalMoves().length > 1
              ? prepare(match.state, solving).then(() => move(match))
              : move(match)
        : move,
    };
  }
  const bots: (SeatedBot | undefined)[] = [];
  for (const player of players) bots.push(await seated(player));
  return bots;
}

/** Supplies the bots' moves, and nothing else. */
export function movesOf(bots: readonly (SeatedBot | undefined)[]): Source {
  return (match) => (match.state.awaits === "move" ? bots[match.seat]?.move(match) : undefined);
}

/** How many may meet in a round robin or a tournament. */
const MOST_IN_PAIRS = 128;

/** The players in these seats. Bots that the game does not have are refused. */
export function seatPlayers(
  game: Game,
  seats: readonly Seat[],
  externalBots: readonly string[] = [],
  inPairs = false,
): readonly Player[] {
  const players = playersIn(seats, externalBots, inPairs ? MOST_IN_PAIRS : undefined);
  for (const { bot, external } of players) if (bot !== undefined && !external) checkBot(game, bot);
  return players;
}
