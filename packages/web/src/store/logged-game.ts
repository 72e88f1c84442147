import { formatLog, loggedEvents, type Outcome, outcomeOf, type Recording } from "@dicelog/engine";

/** What a list needs of a game. It is worked out from the log, and is never the truth itself. */
export interface GameSummary extends Outcome {
  readonly players: readonly string[];
}

export interface LoggedGame {
  readonly summary: GameSummary;
  /** Format 1, as dicelog writes it. */
  readonly log: string;
}

export function loggedGameOf(
  recording: Recording,
  log: string = formatLog([...loggedEvents(recording)]),
): LoggedGame {
  return {
    log,
    summary: { ...outcomeOf(recording), players: recording.header.players.map(({ name }) => name) },
  };
}
