import { join, parse } from "node:path";
import { type Awaitable, formatLog, freshSeed, type LogEvent, type Result } from "@dicelog/engine";
import { chain, isLeft, right } from "fp-ts/lib/Either.js";
import { LogWriter } from "./log-writer.js";
import { LOG_EXTENSION, newLogPath } from "./paths.js";

const PIECES_JOINED = 1000;

/** The log of a game in play. If its file is changed or removed, it saves the whole game to a new one and goes on there. */
export class GameLog {
  #writer: LogWriter;
  /** The game so far, outside the heap. */
  readonly #joined: Buffer[] = [];
  readonly #latest: Buffer[] = [];
  readonly #firstPath: string;

  /** `earlier` gives the events that the file held already. */
  constructor(
    writer: LogWriter,
    readonly game: string,
    readonly earlier: () => Iterable<LogEvent>,
    readonly say: (message: string) => void,
  ) {
    this.#writer = writer;
    this.#firstPath = writer.path;
  }

  get path(): string {
    return this.#writer.path;
  }

  get isEmpty(): boolean {
    return this.#writer.isEmpty;
  }

  record(events: readonly LogEvent[]): Awaitable<Result<void>> {
    if (events.length === 0) return right(undefined);
    this.#remember(Buffer.from(formatLog(events)));
    return this.#orRescue(this.#writer.record(events));
  }

  sync(): Awaitable<Result<void>> {
    return this.#orRescue(this.#writer.sync());
  }

  close(): void {
    this.#writer.close();
  }

  /** Pieces are joined now and then, since a game may have a million. */
  #remember(bytes: Buffer): void {
    if (this.#latest.push(bytes) === PIECES_JOINED) this.#joined.push(Buffer.concat(this.#latest.splice(0)));
  }

  #orRescue(result: Result<void>): Awaitable<Result<void>> {
    return this.#writer.isSpoilt ? this.#rescue() : result;
  }

  async #rescue(): Promise<Result<void>> {
    const { dir, name } = parse(this.#firstPath);
    const beside = await LogWriter.create(
      join(dir, `${name}-rescued-${freshSeed().slice(0, 6)}${LOG_EXTENSION}`),
    );
    const home = isLeft(beside) ? newLogPath(this.game) : undefined;
    const created = home ? (isLeft(home) ? home : await LogWriter.create(home.right)) : beside;
    if (isLeft(created)) return created;
    const lost = this.#writer;
    lost.close();
    this.#writer = created.right;
    const whole = Buffer.concat([
      Buffer.from(formatLog([...this.earlier()])),
      ...this.#joined,
      ...this.#latest,
    ]);
    const saved = chain(() => this.#writer.sync())(this.#writer.append(whole));
    if (!isLeft(saved))
      this.say(
        `${lost.path} was changed or removed by something else. The whole game is now in ${this.path}`,
      );
    return saved;
  }
}
