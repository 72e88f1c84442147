import { isLeft, right } from "fp-ts/lib/Either.js";
import type { ChartState } from "../game/chart-state.js";
import type { EventBody, LogEvent } from "../game/events.js";
import type { Game } from "../game/game.js";
import type { Input } from "../game/input.js";
import type { Opening } from "../game/opening.js";
import { eventsOf, type Step, winnersIn } from "../game/step.js";
import { fail, type Result } from "../result/problem.js";
import { Match } from "./match.js";

/** A checked game, boiled down to its inputs. Its events and states are worked out again on demand. */
export interface Recording<G extends Game = Game> extends Opening<G> {
  readonly inputs: readonly Input[];
  /** How many events the log holds. It may stop among those of the last input. */
  readonly events: number;
}

export function cutAfter<G extends Game>(
  recording: Recording<G>,
  seq: number | undefined,
): Result<Recording<G>> {
  if (seq === undefined) return right(recording);
  if (Number.isInteger(seq) && seq >= 0 && seq < recording.events)
    return right({ ...recording, events: seq + 1 });
  return fail("usage", `there is no seq ${seq}; this game's events run from 0 to ${recording.events - 1}`);
}

export function replayed(match: Match, input: Input): Step {
  const step = match.apply(input);
  if (isLeft(step)) throw new Error(`a checked recording did not replay: ${step.left.message}`);
  return step.right;
}

/** Plays the recording on `match`. The last step may emit more than the log holds. */
export function* stepsOf(
  recording: Recording,
  match = new Match(recording.game, recording.header),
): Generator<Step> {
  for (const input of recording.inputs) {
    if (match.seq >= recording.events) return;
    yield replayed(match, input);
  }
}

/** The steps, with only the events that the log holds. */
export function* loggedSteps(recording: Recording): Generator<Step> {
  for (const step of stepsOf(recording))
    yield { ...step, emitted: step.emitted.slice(0, recording.events - step.seq) };
}

export function* loggedEvents(recording: Recording): Generator<LogEvent> {
  for (const step of loggedSteps(recording)) yield* eventsOf(step);
}

/** The steps that no undo took back. */
export function standingSteps(recording: Recording): readonly Step[] {
  const standing: Step[] = [];
  for (const step of stepsOf(recording)) {
    const { input } = step;
    if (input.kind !== "undo") standing.push(step);
    else standing.length = standing.findLastIndex(({ seq }) => seq <= input.to) + 1;
  }
  return standing;
}

export function finalState(recording: Recording): ChartState {
  const match = new Match(recording.game, recording.header);
  let { state } = match;
  for (const step of stepsOf(recording, match)) state = step.after;
  return state;
}

export interface Outcome {
  readonly game: string;
  readonly finished: boolean;
  readonly winners: readonly number[];
  readonly scores: readonly number[];
  readonly events: number;
}

/** How the game stands after the last event that the log holds. */
export function outcomeOf(recording: Recording): Outcome {
  const { game, header, events } = recording;
  let scores = header.players.map(() => 0);
  let logged: readonly EventBody[] = [];
  for (const { before, after, emitted, seq } of stepsOf(recording)) {
    logged = emitted.slice(0, events - seq);
    const isWhole = logged.length === emitted.length;
    scores = [...game.standing((isWhole ? after : before).context).scores];
    for (const event of isWhole ? [] : logged) {
      const score = event === header ? undefined : game.scoreIn?.(event);
      if (score !== undefined && typeof event.player === "number") scores[event.player] = score;
    }
  }
  return {
    game: game.name,
    finished: logged.at(-1)?.type === "GameEnded",
    winners: winnersIn(logged),
    scores,
    events,
  };
}
