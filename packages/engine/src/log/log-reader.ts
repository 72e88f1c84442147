import { isTooLong, MAX_LINE_BYTES } from "../basics/limits.js";
import { refuse } from "../basics/refusal.js";
import { groupDigits } from "../basics/text.js";
import { isEvent, loggedFields } from "../game/events.js";
import type { Game } from "../game/game.js";
import type { Match } from "../match/match.js";
import type { Recording } from "../match/recording.js";
import type { AbsentGames } from "./absent-game.js";
import { checkTorn, parseObject, refuseBroken, refuseOverlong } from "./event-text.js";
import { Header, matchStartedBy } from "./header.js";
import { type GameLabel, labelIn } from "./label.js";
import { afterSeq, type LineCache, lineCacheFor } from "./line-cache.js";
import { type Encoding, TextStream } from "./lines.js";
import { atLogLine, LogVerifier } from "./verifier.js";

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

/** A line this short is within the limit, whatever its characters. */
const SURELY_SHORT = MAX_LINE_BYTES / 3;

/** What stands between events. It takes in the byte-order marks that `cat` leaves between joined logs. */
const GAP = /\s*/y;

/** Where the text that starts here ends: an object at its closing brace, and anything else with its line. */
function endOfPiece(text: string, start: number): number | undefined {
  const marks = text[start] === "{" ? /"(?:[^"\\\n]|\\.?)*["\n]?|[{}]/g : /(?=\n)/g;
  marks.lastIndex = start;
  for (let depth = 0, mark = marks.exec(text); mark; mark = marks.exec(text)) {
    depth += mark[0] === "{" ? 1 : mark[0] === "}" ? -1 : 0;
    // No string holds a line ending, so such a piece is already broken.
    if (depth === 0 || mark[0].endsWith("\n")) return marks.lastIndex;
  }
  return undefined;
}

/**
 * Checks a log as its bytes arrive, holding one game's state and no more. Events may be laid out as other
 * tools save JSON: one to a line, several, over many lines, or in a JSON array.
 */
export class LogReader<G extends Game> {
  /** The games that were wanted and are now whole, each with its number, for the caller to take. */
  readonly recordings: (Recording<G> & { readonly number: number; readonly label?: GameLabel })[] = [];
  readonly #text = new TextStream();
  #verifier: LogVerifier<G> | undefined;
  #cache: LineCache | undefined;
  /** The labels of the game being read, and of the next game. */
  #label: GameLabel | undefined;
  #nextLabel: GameLabel | undefined;
  #games = 0;
  #events = 0;
  /** The start of a piece that the next bytes may complete. */
  #rest = "";
  #line = 1;
  #lineOfLastEvent = 0;
  #isJsonLines = true;
  #openArrays = 0;
  /** The brackets and commas since the last event. */
  #marks = 0;

  /** `wants` says whether to keep the game with this number, from 1. Games that are not known go to `absent`, or without it are refused. */
  constructor(
    readonly games: readonly G[],
    readonly wants: (gameNumber: number) => boolean = () => false,
    readonly absent?: AbsentGames,
  ) {}

  push(bytes: Uint8Array): void {
    const text = this.#rest + this.#text.push(bytes);
    let at = 0;
    atLogLine(
      () => this.#line,
      () => {
        for (let next = this.#read(text, at); next !== undefined; next = this.#read(text, at)) at = next;
      },
    );
    this.#rest = text.slice(at);
    if (isTooLong(this.#rest)) refuseOverlong(this.#rest, this.#line);
  }

  end(): LogSummary {
    const { encoding } = this.#text;
    const line = this.#line;
    // Half a UTF-16 unit after a whole event is a line ending that was cut.
    const isCutEnding = encoding !== "utf-8" && this.#rest === "" && line === this.#lineOfLastEvent;
    const rest = this.#rest + (isCutEnding ? "" : this.#text.end());
    const fields = { ...loggedFields(this.#verifier?.match.game.events ?? {}), GameStarted: Header.props };
    if (!this.#isAbsent) checkTorn(rest, line, fields, this.#verifier?.events ?? 0);
    if (this.#openArrays > 0)
      refuse("log", "the file ends before its array of events is closed with ]", { line });
    if (this.#games === 0)
      refuse("log", `expected GameStarted, found ${rest ? "only an incomplete line" : "an empty log"}`, {
        line: rest ? line : 1,
      });
    this.#endGame();
    return {
      games: this.#games,
      events: this.#events,
      encoding,
      isJsonLines: this.#isJsonLines,
      tornLine: rest ? line : undefined,
    };
  }

  /** Reads whatever starts here, and gives where it ends. It gives nothing if that needs more text. */
  #read(text: string, start: number): number | undefined {
    const first = text[start];
    if (first === undefined) return undefined;
    if (first === "{" && this.#line !== this.#lineOfLastEvent) {
      const end = text.indexOf("\n", start);
      if (end >= 0 && end - start < SURELY_SHORT && this.#readWholeLine(text, start, end)) return end + 1;
    }
    if (first === "[" || (this.#openArrays > 0 && ",]".includes(first))) {
      if (++this.#marks > MAX_LINE_BYTES)
        refuse("limit", `expected an event, found over ${groupDigits(MAX_LINE_BYTES)} brackets and commas`);
      this.#openArrays += first === "[" ? 1 : first === "]" ? -1 : 0;
      this.#isJsonLines = false;
      return start + 1;
    }
    GAP.lastIndex = start;
    const isGap = GAP.test(text) && GAP.lastIndex > start;
    const end = isGap ? GAP.lastIndex : endOfPiece(text, start);
    if (end === undefined) return undefined;
    const piece = text.slice(start, end);
    if (!isGap) {
      if (isTooLong(piece)) refuseOverlong(piece, this.#line);
      this.#isJsonLines &&= this.#line !== this.#lineOfLastEvent && !piece.includes("\n");
      this.#take(parseObject(piece) ?? refuseBroken(piece, this.#line));
    }
    for (let at = piece.indexOf("\n"); at >= 0; at = piece.indexOf("\n", at + 1)) this.#line++;
    if (!isGap) this.#lineOfLastEvent = this.#line;
    return end;
  }

  /** The quick way, for a line that is one event. It says whether this is one. */
  #readWholeLine(text: string, start: number, end: number): boolean {
    const verifier = this.#verifier;
    const restStart = verifier && afterSeq(text, start, verifier.events);
    const rest = restStart === undefined ? undefined : text.slice(restStart, end);
    const known = rest === undefined ? undefined : this.#cache?.recall(rest);
    if (known) {
      this.#events++;
      verifier?.accept(known);
    } else {
      const record = parseObject(text.slice(start, end));
      if (!record) return false;
      this.#take(record);
      if (rest !== undefined && isEvent(record)) this.#cache?.remember(rest, record);
    }
    this.#line++;
    return true;
  }

  #take(record: Readonly<Record<string, unknown>>): void {
    const label = labelIn(record);
    if (label) {
      this.#nextLabel = label;
      return;
    }
    this.#events++;
    this.#marks = 0;
    if (this.#verifier && record.type !== "GameStarted") this.#verifier.check(record);
    else if (!this.#passOver(record)) this.#startGame(matchStartedBy(record, this.games));
  }

  get #isAbsent(): boolean {
    return this.#games > 0 && !this.#verifier;
  }

  #passOver(record: Readonly<Record<string, unknown>>): boolean {
    const isNext = this.#isAbsent && record.type !== "GameStarted";
    const isKnown = !isNext && this.games.some(({ name }) => name === record.game);
    if (isKnown || !this.absent?.take(record, isNext, this.#nextLabel)) return false;
    this.#endGame();
    this.#verifier = undefined;
    if (isNext) return true;
    this.#games++;
    this.#nextLabel = undefined;
    return true;
  }

  #startGame(match: Match<G>): void {
    this.#endGame();
    this.#verifier = new LogVerifier(match, this.wants(++this.#games) ? "inputs" : "nothing");
    this.#cache = lineCacheFor(match.game);
    [this.#label, this.#nextLabel] = [this.#nextLabel, undefined];
  }

  #endGame(): void {
    if (this.#verifier?.keeps !== "inputs") return;
    const { match, inputs, events } = this.#verifier;
    this.recordings.push({
      game: match.game,
      header: match.header,
      inputs,
      events,
      number: this.#games,
      label: this.#label,
      standIns: this.#label?.standIns,
    });
  }
}

/** Keeps one game of a log: the one with this number, or else the last. */
export class GamePicker<G extends Game> extends LogReader<G> {
  constructor(
    games: readonly G[],
    readonly gameNumber: number | undefined,
  ) {
    super(games, (number) => number === (gameNumber ?? number));
  }

  override push(bytes: Uint8Array): void {
    super.push(bytes);
    this.recordings.splice(0, this.recordings.length - 1);
  }

  /** Call it after the end. */
  pick({ games }: LogSummary): Recording<G> {
    return (
      this.recordings.at(-1) ?? refuse("usage", `there is no game ${this.gameNumber}; the log holds ${games}`)
    );
  }
}

/** Checks a log that is already in memory, and gives the game with this number, or else the last. */
export function parseRecording<G extends Game>(
  log: string | Uint8Array,
  games: readonly G[],
  gameNumber?: number,
): Recording<G> {
  const picker = new GamePicker(games, gameNumber);
  picker.push(typeof log === "string" ? new TextEncoder().encode(log) : log);
  return picker.pick(picker.end());
}
