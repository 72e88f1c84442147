import { type CatalogGame, MOST_PAGE_EVENTS } from "@dicelog/analysis";
import { builtInGames } from "@dicelog/api";
import {
  eventsOf,
  fail,
  formatLog,
  groupDigits,
  type Input,
  type LogEvent,
  Match,
  orRefuse,
  parseLegalMove,
  parseRecording,
  type Recording,
  type Result,
  type Step,
  standingSteps,
  stepsOf,
} from "@dicelog/engine";
import { map } from "fp-ts/lib/Either.js";

/** A log, checked and played out. All that a screen shows of a game comes from one of these. */
export interface Replay {
  readonly log: string;
  readonly recording: Recording<CatalogGame>;
  /** Where the game stands. Fork it before applying anything. */
  readonly match: Match;
  readonly steps: readonly Step[];
  /** The steps that no undo took back. */
  readonly standing: readonly Step[];
  /** What the last input caused and the log lacks, if it was cut among the events of one move. */
  readonly owed: readonly LogEvent[];
}

export function recordingOf(log: string): Result<Recording<CatalogGame>> {
  return parseRecording(log, builtInGames);
}

export function replayOf(log: string): Result<Replay> {
  // Counting lines first refuses a huge game without a pause.
  if (log.split("\n", MOST_PAGE_EVENTS + 2).length > MOST_PAGE_EVENTS + 1)
    return fail(
      "limit",
      `a page is limited to ${groupDigits(MOST_PAGE_EVENTS)} events; this game can go on in a terminal`,
    );
  return map((recording: Recording<CatalogGame>): Replay => {
    const match = new Match(recording.game, recording.header);
    const steps = [...stepsOf(recording, match)];
    const owed = steps
      .slice(-1)
      .flatMap(eventsOf)
      .filter(({ seq }) => seq >= recording.events);
    return { log, recording, match, steps, standing: standingSteps(recording), owed };
  })(recordingOf(log));
}

export function moveInput(match: Match, text: string): Input {
  return { kind: "move", move: orRefuse(parseLegalMove(match, text)) };
}

export function linesOf(steps: readonly Step[]): string {
  return formatLog(steps.flatMap(eventsOf));
}

/** The log up to, but not including, this seq. */
export function logBefore(log: string, seq: number): string {
  return log
    .split("\n", seq)
    .map((line) => `${line}\n`)
    .join("");
}

export function hasRealDice({ header }: Pick<Recording, "header">): boolean {
  return header.dice.source === "manual";
}
