import { loggedEvents, openMatch, outcomeOf, parseRecording, type Recording } from "@dicelog/engine";
import { attempt, itemAt, type Result, range, sameValue, showValue } from "@dicelog/engine/basics";
import { ensure, ensureSame, formatLog, type Game, type LogEvent, linesOf } from "@dicelog/engine/game";
import fc from "fast-check";
import { isLeft } from "fp-ts/lib/Either.js";
import type { LawsByName } from "./law.js";

/** Every length is tried for short games; for long ones, that would take the square of their length. */
const MOST_PREFIXES = 6;

const NO_LOG = fc.oneof(
  fc.uint8Array(),
  fc.json(),
  fc
    .dictionary(
      fc.constantFrom("seq", "type", "format", "game", "players", "options", "dice"),
      fc.jsonValue(),
    )
    .map((fields) => JSON.stringify({ seq: 0, type: "GameStarted", ...fields })),
);

function readRecording(game: Game, log: string | Uint8Array): Result<Recording> {
  return attempt(() => parseRecording(log, [game]));
}

function ensureRefusedAt(game: Game, events: readonly LogEvent[], line: number): void {
  const result = readRecording(game, formatLog(events));
  ensureSame(isLeft(result) && result.left.line, line, "the line that is refused");
}

export const logLaws: LawsByName = {
  "encoding round-trips"({ game, events }) {
    const log = formatLog(events);
    ensureSame(formatLog([...loggedEvents(parseRecording(log, [game]))]), log, "the log");
  },

  "every prefix of a log replays"({ game, events, spot }) {
    const stride = Math.ceil(events.length / MOST_PREFIXES);
    for (const last of range(events.length).filter((seq) => seq % stride === spot % stride)) {
      const outcome = outcomeOf(openMatch(linesOf(events.slice(0, last + 1)), [game]));
      ensureSame(
        [outcome.events, outcome.finished],
        [last + 1, events[last]?.type === "GameEnded"],
        "the outcome",
      );
    }
  },

  "a changed derived field is refused"({ game, events, steps, spot }) {
    const event = events[1 + (spot % (events.length - 1))];
    if (!event || event.type === "Undone") return;
    // A field that tells what the move was is an input, and no rule derives it.
    const move = steps.find(({ seq, input }) => seq === event.seq && input.kind === "move");
    const tellsAnotherMove = (other: LogEvent): boolean =>
      move !== undefined &&
      !sameValue(game.moveIn(other, move.before.context), game.moveIn(event, move.before.context));
    for (const [field, value] of Object.entries(event)) {
      const isList = event.type === "GameEnded" && Array.isArray(value);
      const changed = { ...event, [field]: isList ? [...value, 0] : Number(value) + 1 };
      if ((isList || typeof value === "number") && !tellsAnotherMove(changed))
        ensureRefusedAt(game, events.with(event.seq, changed), event.seq + 1);
    }
  },

  "a dropped inner line is refused"({ game, events, steps, spot }) {
    if (events.length < 2) return;
    const index = spot % (events.length - 1);
    const rest = events.toSpliced(index, 1);
    ensureRefusedAt(game, rest, index + 1);
    // Dropping a roll and renumbering may leave another true game, but no game lacks what the rules derive.
    const isDerived = index > 0 && !steps.some(({ seq }) => seq === index);
    if (isDerived && !sameValue({ ...events[index + 1], seq: index }, events[index])) {
      ensureRefusedAt(
        game,
        rest.map((event, seq) => ({ ...event, seq })),
        index + 1,
      );
    }
  },

  "two swapped lines are refused"({ game, events, spot }) {
    if (events.length < 2) return;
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

  "any bytes as a log give a located error"({ game, spot }) {
    for (const log of fc.sample(NO_LOG, { seed: spot, numRuns: 3 })) {
      const result = readRecording(game, log);
      ensure(isLeft(result) && (result.left.line ?? 0) >= 1, `${showValue(log)} is refused with its line`);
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
