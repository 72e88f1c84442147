import { join, parse } from "node:path";
import { freshSeed, type LogStore } from "@dicelog/engine";
import { unlessRefused } from "@dicelog/engine/basics";
import { joinLines, type LogEvent, linesOf } from "@dicelog/engine/game";
import { LogWriter } from "./log-writer.js";
import { LOG_EXTENSION, newLogPath } from "./paths.js";

/** The log of a game at the terminal. If its file is changed or removed, it saves the whole game to a new one and goes on there. */
export class FileStore implements LogStore {
  #writer: LogWriter;
  readonly #firstPath: string;

  /** `lines` are those of the game that the file holds already. */
  constructor(
    writer: LogWriter,
    readonly lines: string[],
    readonly game: string,
    readonly say: (message: string) => void,
  ) {
    this.#writer = writer;
    this.#firstPath = writer.path;
  }

  get path(): string {
    return this.#writer.path;
  }

  read(from: number): readonly string[] {
    return this.lines.slice(from);
  }

  async append(expectedSeq: number, events: readonly LogEvent[]): Promise<boolean> {
    if (!this.#writer.isIntact()) await this.#rescue();
    if (expectedSeq !== this.lines.length) return false;
    const lines = linesOf(events);
    this.#writer.write(joinLines(lines));
    this.lines.push(...lines);
    return true;
  }

  async sync(): Promise<void> {
    if (!this.#writer.isIntact()) await this.#rescue();
    this.#writer.sync();
  }

  close(): void {
    this.#writer.close();
  }

  async #rescue(): Promise<void> {
    const { dir, name } = parse(this.#firstPath);
    const beside = await unlessRefused(
      LogWriter.create(join(dir, `${name}-rescued-${freshSeed().slice(0, 6)}${LOG_EXTENSION}`)),
    );
    const lost = this.#writer;
    this.#writer = beside ?? (await LogWriter.create(newLogPath(this.game)));
    lost.close();
    this.#writer.write(joinLines(this.lines));
    this.#writer.sync();
    this.say(`${lost.path} was changed or removed by something else. The whole game is now in ${this.path}`);
  }
}
