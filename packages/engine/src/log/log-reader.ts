import { isLeft, left, right } from "fp-ts/lib/Either.js";
import type { Game } from "../game/game.js";
import type { Recording } from "../match/recording.js";
import { isRecord, parseJson } from "../result/json.js";
import { LINE_LIMIT_MESSAGE } from "../result/limits.js";
import { fail, type Problem, type Result } from "../result/problem.js";
import { quote, showValue } from "../result/text.js";
import { decodeHeader } from "./header.js";
import { afterSeq, NEWLINE } from "./line-cache.js";
import { type Encoding, LineSplitter, type RawLine, TOO_LONG } from "./lines.js";
import { LogVerifier } from "./verifier.js";

const SHORTEST_EVENT_BYTES = 16;

export interface LogSummary {
  readonly games: number;
  readonly events: number;
  readonly encoding: Encoding;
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
  readonly #splitter = new LineSplitter();
  #verifier: LogVerifier<G> | undefined;
  #line = 0;
  #gameCount = 0;
  #eventCount = 0;

  constructor(games: readonly G[], sink?: RecordingSink<G>) {
    this.#games = games;
    this.#sink = sink;
  }

  push(bytes: Uint8Array): Problem | undefined {
    for (let start = 0; start < bytes.length; ) {
      const verifier = this.#splitter.isBetweenUtf8Lines ? this.#verifier : undefined;
      const rest = verifier && afterSeq(bytes, start, verifier.events);
      const known = rest === undefined ? undefined : verifier?.lineCache.recall(bytes, rest);
      if (verifier && rest && known) {
        this.#line++;
        this.#eventCount++;
        const failure = verifier.accept(known.event);
        if (failure) return this.#located(failure);
        start = rest + known.rest.length;
        continue;
      }
      const lineEnd = bytes.indexOf(NEWLINE, start) + 1;
      // With no line ending left, or from a blank line on (there may be millions), the rest is read at once.
      const end = lineEnd - start < SHORTEST_EVENT_BYTES ? bytes.length : lineEnd;
      const linesBefore = this.#line;
      const problem = this.#readLines(bytes.subarray(start, end));
      if (problem) return problem;
      if (rest && end === lineEnd && this.#line === linesBefore + 1 && verifier?.lastDecoded) {
        verifier.lineCache.remember(bytes.subarray(rest, end), verifier.lastDecoded);
      }
      start = end;
    }
    return undefined;
  }

  end(): Result<LogSummary> {
    const last = this.#splitter.end();
    const torn = isTornWrite(last);
    const problem = torn ? undefined : this.#readLine(last);
    if (problem) return left(problem);
    if (!this.#verifier) {
      const message = `expected GameStarted, found ${torn ? "only an incomplete line" : "an empty log"}`;
      return left({ kind: "log", message, line: torn ? this.#line + 1 : 1 });
    }
    this.#handOver();
    const { encoding } = this.#splitter;
    return right({
      games: this.#gameCount,
      events: this.#eventCount,
      encoding,
      tornLine: torn ? this.#line + 1 : undefined,
    });
  }

  #readLines(bytes: Uint8Array): Problem | undefined {
    for (const line of this.#splitter.push(bytes)) {
      const problem = this.#readLine(line);
      if (problem) return problem;
    }
    return undefined;
  }

  #readLine(raw: RawLine): Problem | undefined {
    this.#line++;
    return this.#located(raw === TOO_LONG ? fail("limit", LINE_LIMIT_MESSAGE) : this.#readText(raw));
  }

  #located(failure: Result<never> | undefined): Problem | undefined {
    if (!failure || !isLeft(failure)) return undefined;
    return { ...failure.left, kind: failure.left.kind === "limit" ? "limit" : "log", line: this.#line };
  }

  #readText(raw: string): Result<never> | undefined {
    // trim() also drops the byte-order marks that `cat` leaves between joined logs.
    const text = raw.trim();
    if (text === "") return undefined;
    this.#eventCount++;
    const record = parseJson(text);
    if (!isRecord(record)) return fail("log", `expected an event as one JSON object, found ${quote(text)}`);
    if (record.type !== "GameStarted") {
      return this.#verifier
        ? this.#verifier.check(record)
        : fail("log", `expected GameStarted, found ${showValue(record.type ?? record)}`);
    }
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

/** The start of an object that never closes, or what a crash leaves: zeros, or half a character. */
function isTornWrite(line: string): boolean {
  const text = line.trim();
  if (!text.startsWith("{")) return text !== "" && text.replaceAll("\0", "").replaceAll("\ufffd", "") === "";
  let depth = 0;
  for (const character of text.replace(/"(?:[^"\\]|\\.?)*(?:"|$)/g, "")) {
    if (character === "{") depth++;
    if (character === "}" && --depth === 0) return false;
  }
  return true;
}
