import { type Input, Match, playOn, type Recording, replayed, type Step, stepsOf } from "@dicelog/engine";
import type { Bots } from "./bots.js";
import { secureDice } from "./dice.js";
import { orReject } from "./rejection.js";

/** A match, and the lines that took it there, without their endings. */
export interface RoomGame {
  readonly match: Match;
  readonly lines: readonly string[];
}

/** The events are not kept, so this spares the freezing that `eventsOf` does. */
function linesOf(steps: readonly Step[]): readonly string[] {
  const lines: string[] = [];
  for (const { seq, emitted } of steps)
    emitted.forEach((body, offset) => void lines.push(JSON.stringify({ seq: seq + offset, ...body })));
  return lines;
}

export function textOf(lines: readonly string[]): string {
  return lines.length === 0 ? "" : `${lines.join("\n")}\n`;
}

/** With all the events of its last input, though the log may have been cut among them. */
export function recorded(recording: Recording): RoomGame {
  const match = new Match(recording.game, recording.header);
  return { match, lines: linesOf([...stepsOf(recording, match)]) };
}

/**
 * Applies the move, if there is one, and then the dice and the bots' turns that follow. It gives only the new lines,
 * and leaves `before` as it was, so that a move that cannot be stored leaves no trace.
 */
export async function playedOn(before: RoomGame, bots: Bots, move?: Input): Promise<RoomGame> {
  const match = before.match.fork();
  const own = move ? [orReject(422, match.apply(move))] : [];
  const lines = linesOf([...own, ...orReject(500, await playOn(match, secureDice))]);
  if (match.state.awaits !== "move" || match.player.bot === undefined) return { match, lines };
  const inputs = await bots.play(match.game, match.header, textOf([...before.lines, ...lines]));
  return { match, lines: [...lines, ...linesOf(inputs.map((input) => replayed(match, input)))] };
}
