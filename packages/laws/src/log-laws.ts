import type { Game, LogEvent } from "@dicelog/engine";
import { formatLog, itemAt, loggedEvents, outcomeOf, range } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import { accepted, ensure, ensureSame, type Law, readRecording } from "./law.js";

/** Every length is tried for short games; for long ones, that would take the square of their length. */
const MOST_PREFIXES = 40;

function ensureRefusedAt(game: Game, events: readonly LogEvent[], line: number): void {
  const result = readRecording(game, formatLog(events));
  ensureSame(isLeft(result) && result.left.line, line, "the line that is refused");
}

export const logLaws: Readonly<Record<string, Law>> = {
  "encoding round-trips"({ game, events }) {
    const log = formatLog(events);
    ensureSame(formatLog([...loggedEvents(accepted(readRecording(game, log)))]), log, "the log");
  },

  "every prefix of a log replays"({ game, events, spot }) {
    const stride = Math.ceil(events.length / MOST_PREFIXES);
    for (const last of range(events.length).filter((seq) => seq % stride === spot % stride)) {
      const outcome = outcomeOf(accepted(readRecording(game, formatLog(events.slice(0, last + 1)))));
      ensureSame(
        [outcome.events, outcome.finished],
        [last + 1, events[last]?.type === "GameEnded"],
        "the outcome",
      );
    }
  },

  "a changed derived field is refused"({ game, events, spot }) {
    const event = itemAt(events, 1 + (spot % (events.length - 1)));
    for (const [field, value] of Object.entries(event)) {
      const changed =
        typeof value === "number"
          ? value + 1
          : event.type === "GameEnded" && Array.isArray(value)
            ? [...value, 0]
            : undefined;
      if (changed !== undefined)
        ensureRefusedAt(game, events.with(event.seq, { ...event, [field]: changed }), event.seq + 1);
    }
  },

  "a dropped inner line is refused"({ game, events, spot }) {
    const index = spot % (events.length - 1);
    const rest = events.toSpliced(index, 1);
    ensureRefusedAt(game, rest, index + 1);
    // Dropping a roll and renumbering may leave another true game, but no game lacks what the rules derive.
    if (index > 0 && game.moveIn(itemAt(events, index)) === undefined) {
      ensureRefusedAt(
        game,
        rest.map((event, seq) => ({ ...event, seq })),
        index + 1,
      );
    }
  },

  "two swapped lines are refused"({ game, events, spot }) {
    const index = spot % (events.length - 1);
    ensureRefusedAt(
      game,
      events.toSpliced(index, 2, itemAt(events, index + 1), itemAt(events, index)),
      index + 1,
    );
  },

  "a log with any byte changed gives a result or a located error"({ game, events, spot }) {
    const bytes = new TextEncoder().encode(formatLog(events));
    for (const byte of [spot % 256, 0x0a, 0x22, 0x39]) {
      const result = readRecording(game, bytes.with(spot % bytes.length, byte));
      ensure(
        isLeft(result) ? (result.left.line ?? 0) >= 1 : result.right.events >= 1,
        "an error names its line",
      );
    }
  },

  "events are frozen, all the way down"({ events }) {
    const isFrozen = (value: unknown): boolean =>
      typeof value !== "object" ||
      value === null ||
      (Object.isFrozen(value) && Object.values(value).every(isFrozen));
    ensure(events.every(isFrozen), "every event is frozen");
  },
};
