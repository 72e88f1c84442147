import { refuse } from "../basics/refusal.js";
import { itemsOf } from "../basics/stack.js";
import type { LogEvent } from "../game/events.js";
import type { Game } from "../game/game.js";
import type { Input } from "../game/input.js";
import type { Opening } from "../game/opening.js";
import { eventsOf, type Step } from "../game/step.js";
import { Match } from "./match.js";
import type { StandIn } from "./stand-in.js";

/** A checked game, boiled down to the inputs after its start. Its events and states are worked out again on demand. */
export interface Recording<G extends Game = Game> extends Opening<G> {
  readonly inputs: readonly Input[];
  /** How many events the log holds. It may stop among those of the last input. */
  readonly events: number;
  readonly standIns?: readonly StandIn[];
}

/** The match must have kept its past. A move whose dice have not fallen has no event, and is no part of a recording. */
export function recordingOf<G extends Game>({ game, header, steps, seq }: Match<G>): Recording<G> {
  return {
    game,
    header,
    inputs: itemsOf(steps)
      .slice(1)
      .map(({ input }) => input),
    events: seq,
  };
}

export function cutAfter<G extends Game>(recording: Recording<G>, seq: number | undefined): Recording<G> {
  if (seq === undefined) return recording;
  if (Number.isInteger(seq) && seq >= 0 && seq < recording.events) return { ...recording, events: seq + 1 };
  return refuse("usage", `there is no seq ${seq}; this game's events run from 0 to ${recording.events - 1}`);
}

/** The match after each step, from the start. If the log was cut within a step, the last match has the missing events unsaved. */
export function* matchesIn<G extends Game>(
  { game, header, inputs, events }: Recording<G>,
  keepsPast = false,
): Generator<Match<G>> {
  let match = Match.start(game, header);
  for (let next = 0; ; next++) {
    match = match.with({ logged: Math.min(events, match.seq) });
    yield match;
    const input = inputs[next];
    if (!input || match.seq >= events) return;
    match = (keepsPast ? match : match.withoutPast()).apply(input);
  }
}

/** The game where its log stops. */
export function matchOf<G extends Game>(recording: Recording<G>, keepsPast = false): Match<G> {
  let last: Match<G> | undefined;
  for (last of matchesIn(recording, keepsPast));
  return last ?? Match.start(recording.game, recording.header);
}

/** The steps, with only the events that the log holds. */
export function* loggedSteps(recording: Recording): Generator<Step> {
  for (const { steps, logged } of matchesIn(recording))
    yield { ...steps.top, emitted: steps.top.emitted.slice(0, logged - steps.top.seq) };
}

export function* loggedEvents(recording: Recording): Generator<LogEvent> {
  for (const step of loggedSteps(recording)) yield* eventsOf(step);
}
