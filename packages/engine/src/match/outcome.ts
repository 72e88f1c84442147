import { distinct } from "../basics/lists.js";
import { itemsOf } from "../basics/stack.js";
import { scoringOf } from "../game/game.js";
import { winnersIn } from "../game/step.js";
import type { Match } from "./match.js";
import { matchOf, type Recording } from "./recording.js";
import { standInsThatMoved } from "./stand-in.js";

export interface Outcome {
  readonly players: readonly string[];
  readonly game: string;
  readonly finished: boolean;
  readonly winners: readonly number[];
  readonly scores: readonly number[];
  readonly events: number;
  readonly lowestWins?: true;
  /** The people's seats in which a bot made moves, where that is known. */
  readonly stoodIn?: readonly number[];
}

/** How a recorded game stands, with the seats in which a bot stood in. `replayed` is its match with its past, if that is at hand. */
export function outcomeOfRecording(recording: Recording, replayed?: Match): Outcome {
  const { standIns = [] } = recording;
  const match = replayed ?? matchOf(recording, standIns.length > 0);
  const stoodIn = distinct(standInsThatMoved(standIns, itemsOf(match.steps)).map(({ seat }) => seat));
  return { ...outcomeOf(match), ...(stoodIn.length > 0 && { stoodIn }) };
}

/** How the game stands after the last event that its log holds. */
export function outcomeOf({ game, header, steps, logged }: Match): Outcome {
  const { before, after, emitted, seq } = steps.top;
  const shown = emitted.slice(0, logged - seq);
  const isWhole = shown.length === emitted.length;
  const scores = [...game.standing((isWhole ? after : before).context).scores];
  for (const event of isWhole ? [] : shown) {
    const score = event === header ? undefined : game.scoreIn?.(event);
    if (score !== undefined && typeof event.player === "number") scores[event.player] = score;
  }
  return {
    players: header.players.map(({ name }) => name),
    game: game.name,
    finished: shown.at(-1)?.type === "GameEnded",
    winners: winnersIn(shown),
    scores,
    events: logged,
    ...scoringOf(game, scores.length),
  };
}
