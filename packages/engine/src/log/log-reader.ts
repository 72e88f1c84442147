import { isLeft, left, right } from "fp-ts/lib/Either.js";
import { isEvent } from "../game/events.js";
import { Count } from "../game/fields.js";
import type { Game } from "../game/game.js";
import type { Recording } from "../match/recording.js";
import { isTooLong, LINE_LIMIT_MESSAGE, MAX_LINE_BYTES } from "../result/limits.js";
import { fail, type Problem, type Result } from "../result/problem.js";
import { showValue } from "../result/text.js";
import { problemIn, problemInLast } from "./broken-text.js";
import { EventScanner, type Piece } from "./event-scanner.js";
import { decodeHeader, HEADER_FIELDS } from "./header.js";
import { diagnose, parseObject } from "./json-syntax.js";
import { afterSeq } from "./line-cache.js";
import { type Encoding, StreamDecoder } from "./lines.js";
import { LogVerifier } from "./verifier.js";

/** A line this short is within the limit, whatever its characters. */
const SURELY_SHORT = MAX_LINE_BYTES / 3;

export const TORN_LINE_MESSAGE = "the last line is incomplete (a torn write), and is left out";

export interface LogSummary {
  readonly games: number;
  readonly events: number;
  readonly encoding: Encoding;
  /** Whether each event has a line to itself, so that more can be appended. */
  readonly isJsonLines: boolean;
  /** The number of a last line that was cut off, and left out. */
  readonly tornLine: number | undefined;
}

export interface RecordingSink<G extends Game> {
  /** Whether to keep the game with this number, from 1. */
  wants(gameNumber: number): boolean;
  take(recording: Recording<G>): void;
}

/** Checks a log as its bytes arrive, holding one game's state and no more. */
export class LogReader<G extends Game> {
  readonly #games: readonly G[];
  readonly #sink: RecordingSink<G> | undefined;
  readonly #decoder = new StreamDecoder();
  readonly #scanner = new EventScanner();
  #verifier: LogVerifier<G> | undefined;
  #gameCount = 0;
  #eventCount = 0;

  constructor(games: readonly G[], sink?: RecordingSink<G>) {
    this.#games = games;
    this.#sink = sink;
  }

  push(bytes: Uint8Array): Problem | undefined {
    const text = this.#decoder.push(bytes);
    for (let start = 0; start < text.length; ) {
      const newline = text.indexOf("\n", start);
      const end = newline < 0 ? text.length : newline + 1;
      const isPlain = newline >= 0 && end - start < SURELY_SHORT && this.#scanner.isAtLineStart;
      const outcome = isPlain ? this.#readLine(text, start, newline) : "unread";
      if (outcome === undefined) this.#scanner.skipLine();
      const problem = outcome === "unread" ? this.#scan(text.slice(start, end)) : outcome;
      if (problem) return problem;
      start = end;
    }
    return undefined;
  }

  end(): Result<LogSummary> {
    const scanner = this.#scanner;
    const cut = this.#decoder.end();
    // Half a UTF-16 unit after a whole event is a line ending that was cut.
    const flaw =
      this.#decoder.encoding !== "utf-8" && !scanner.isAtLineStart && scanner.rest.text === ""
        ? undefined
        : this.#scan(cut);
    const { rest } = scanner;
    const isTorn = rest.text !== "";
    const problem =
      flaw ??
      (isTorn ? problemInLast(rest, shapesOf(this.#verifier?.game), this.#verifier?.events ?? 0) : undefined);
    if (problem) return left(problem);
    if (scanner.arrays > 0)
      return left({
        kind: "log",
        line: scanner.line,
        message: "the file ends before its array of events is closed with ]",
      });
    if (!this.#verifier) {
      const message = `expected GameStarted, found ${isTorn ? "only an incomplete line" : "an empty log"}`;
      return left({ kind: "log", message, line: isTorn ? rest.line : 1 });
    }
    this.#handOver();
    return right({
      games: this.#gameCount,
      events: this.#eventCount,
      encoding: this.#decoder.encoding,
      isJsonLines: scanner.isJsonLines,
      tornLine: isTorn ? rest.line : undefined,
    });
  }

  /** The quick way, for a line that is one event. */
  #readLine(text: string, start: number, end: number): Problem | "unread" | undefined {
    const verifier = this.#verifier;
    const { line } = this.#scanner;
    const restStart = verifier && afterSeq(text, start, verifier.events);
    const rest = restStart === undefined ? undefined : text.slice(restStart, end);
    const known = rest === undefined ? undefined : verifier?.lineCache.recall(rest);
    if (verifier && known) {
      this.#eventCount++;
      return located(verifier.accept(known), line);
    }
    const record = text[start] === "{" ? parseObject(text.slice(start, end)) : undefined;
    if (!record) return "unread";
    const problem = located(this.#readRecord(record), line);
    if (!problem && rest !== undefined && isEvent(record)) verifier?.lineCache.remember(rest, record);
    return problem;
  }

  #scan(text: string): Problem | undefined {
    for (const piece of this.#scanner.push(text)) {
      if (isTooLong(piece.text)) return overlong(piece);
      const record = parseObject(piece.text);
      const problem = record ? located(this.#readRecord(record), piece.line) : problemIn(piece);
      if (problem) return problem;
    }
    return undefined;
  }

  #readRecord(record: Readonly<Record<string, unknown>>): Result<never> | undefined {
    this.#eventCount++;
    if (record.type !== "GameStarted")
      return this.#verifier
        ? this.#verifier.check(record)
        : fail("log", `expected GameStarted, found ${showValue(record.type ?? record)}`);
    const opening = decodeHeader(record, this.#games);
    if (isLeft(opening)) return opening;
    this.#handOver();
    this.#gameCount++;
    this.#verifier = new LogVerifier(opening.right, this.#sink?.wants(this.#gameCount) ?? false);
    return this.#verifier.start();
  }

  #handOver(): void {
    const recording = this.#verifier?.recording;
    if (recording) this.#sink?.take(recording);
  }
}

function located(failure: Result<never> | undefined, line: number): Problem | undefined {
  if (!failure || !isLeft(failure)) return undefined;
  return { ...failure.left, kind: failure.left.kind === "limit" ? "limit" : "log", line };
}

/** A line that lacks its closing brace swallows those after it, and that is then the cause to name. */
function overlong(piece: Piece): Problem {
  const isBroken = /[\r\n]/.test(piece.text) && diagnose(piece.text).flaw !== undefined;
  return isBroken ? problemIn(piece) : { kind: "limit", line: piece.line, message: LINE_LIMIT_MESSAGE };
}

function shapesOf(game: Game | undefined): ReadonlyMap<string, readonly string[]> {
  const own = Object.entries({ ...game?.events, Undone: { to: Count } }).map(
    ([type, fields]): [string, string[]] => [type, ["seq", "type", ...Object.keys(fields)]],
  );
  return new Map([["GameStarted", HEADER_FIELDS], ...own]);
}
