import {
  eventsOf,
  type Game,
  type GameStarted,
  type Input,
  Match,
  playOn,
  type Recording,
  replayed,
  type Step,
  stepsOf,
} from "@dicelog/engine";
import type { Bots } from "./bots.js";
import { secureDice } from "./dice.js";
import { orReject } from "./rejection.js";

/** A game as far as it has gone. It never changes, so a move that cannot be stored leaves no trace. */
export interface RoomGame {
  readonly match: Match;
  readonly inputs: readonly Input[];
  /** The log's lines, without their endings. */
  readonly lines: readonly string[];
}

function after({ inputs, lines }: Omit<RoomGame, "match">, match: Match, steps: readonly Step[]): RoomGame {
  return {
    match,
    inputs: inputs.concat(steps.map(({ input }) => input)),
    lines: lines.concat(steps.flatMap(eventsOf).map((event) => JSON.stringify(event))),
  };
}

export function unstarted(game: Game, header: GameStarted): RoomGame {
  return { match: new Match(game, header), inputs: [], lines: [] };
}

/** With all the events of its last input, though the log may have been cut among them. */
export function recorded(recording: Recording): RoomGame {
  const start = unstarted(recording.game, recording.header);
  return after(start, start.match, [...stepsOf(recording, start.match)]);
}

/** Applies the move, if there is one, and then the dice and the bots' turns that follow. */
export async function playedOn(before: RoomGame, bots: Bots, move?: Input): Promise<RoomGame> {
  const match = before.match.fork();
  const own = move ? [orReject(422, match.apply(move))] : [];
  const game = after(before, match, [...own, ...orReject(500, await playOn(match, secureDice))]);
  if (match.state.awaits !== "move" || match.player.bot === undefined) return game;
  const inputs = await bots.play(match.game, match.header, game.inputs);
  return after(
    game,
    match,
    inputs.map((input) => replayed(match, input)),
  );
}

export function textOf(lines: readonly string[]): string {
  return lines.length === 0 ? "" : `${lines.join("\n")}\n`;
}
