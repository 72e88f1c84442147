// Programs as they could be written against the first release. They must go on compiling.

import {
  type Advice,
  type Bot,
  formatLog,
  type Game,
  type GameState,
  type LogEvent,
  type Problem,
  type Result,
  replayLog,
  type StartSettings,
  solve,
  startGame,
  type Turn,
  turnEventFields,
  unwrap,
} from "dicelog";
import { createMachine } from "xstate";

const first: Bot = ({ moves }: Turn) => moves[0] ?? "";
const settings: StartSettings = { players: ["bot:first"], bots: { first }, options: { target: 50 } };
const pass = (state: GameState): GameState => unwrap(state.move("pass"));
declare const typed: string;

let game = unwrap(startGame("pig", settings));
game = pass(game);
game = unwrap(replayLog(formatLog(game.events)));
game = unwrap(startGame(typed, { players: ["Ann"], options: { anything: 1 } }));
export const loose: unknown[] = [game.events[0]?.dice, game.position.anything, game.options.anything];
export const events: readonly LogEvent[] = game.events;
export const advice: Promise<Result<Advice>> = game.advise();
startGame("pig", { players: ["Ann"], options: { target: "50" } });
startGame("yahtzee", { players: ["Ann"], options: { joker: typed } });
solve("yahtzee", { joker: "FREE" });
solve("yacht", {});

export function statusFor({ kind }: Problem): number {
  return { usage: 2, unsupported: 2, illegal: 1, log: 1, script: 1, file: 1, bot: 1, limit: 1 }[kind];
}

const plain: Game<{ seat: number }, { type: "go" }, { type: "Went"; player: number }> = {
  name: "plain",
  options: [],
  machine: createMachine({}),
  events: turnEventFields,
  opening: () => ({ seat: 0 }),
  seat: ({ seat }) => seat,
  diceWanted: () => 1,
  scores: () => [0],
  position: (context) => context,
  candidates: () => [{ type: "go" }],
  moveIn: () => ({ type: "go" }),
  scoreIn: ({ player }) => player,
  parseMoves: () => ({ _tag: "Right", right: [{ type: "go" }] }),
  formatMove: ({ type }) => type,
};
game = unwrap(startGame(plain, { players: ["Ann"] }));
replayLog("", { games: [plain] });
