import type { ChildProcess } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { LineSplitter, TOO_LONG } from "@dicelog/engine";
import {
  counted,
  formatJson,
  MAX_LINE_BYTES,
  type ProblemKind,
  parseJson,
  quote,
  Refusal,
} from "@dicelog/engine/basics";
import type { Turn } from "@dicelog/solver";
import * as t from "io-ts";
import { codeOf, fileProblem } from "./files.js";
import { type Command, killCommand, startCommand } from "./shell.js";

const Reply = t.type({ move: t.string });

/** How long a bot has to tidy up once its input is closed. */
const GRACE_MS = 500;

/** A suspension of dicelog can cost a bot at most one tick. */
const LONGEST_TICK_MS = 100;

/** Room for an error's message and the long stack trace that may follow it. */
const LAST_WORDS_LENGTH = 16_384;

/** What the system may run out of when it starts a process, and what to do about it. None is a bot's fault. */
const SHORTAGES: Readonly<Record<string, string>> = {
  EMFILE: "Raise the limit with ulimit -n, or run fewer bots at once",
  ENFILE: "Close some programs, or run fewer bots at once",
  EAGAIN: "Raise the limit with ulimit -u, or run fewer bots at once",
  ENOMEM: "Free some memory, or run fewer bots at once",
};

export interface Patience {
  readonly timeoutSeconds: number;
  /** Counted from a program's start. The time for its first answer begins only after that. */
  readonly startupSeconds: number;
}

/** Someone else's bot: a process that is sent one line of JSON and answers with one. */
export class BotProcess {
  /** The end of its standard error, where that is piped. */
  lastWords = "";
  hasHung = false;
  readonly #child: ChildProcess | undefined;
  readonly #exited: Promise<void> | undefined;
  readonly #lines = new LineSplitter();
  #answer: ((move: string | Refusal) => void) | undefined;
  #failure: Refusal | undefined;
  #bytesSinceAsked = 0;
  #killed = false;
  /** Absent once it has answered. */
  #startedAt: number | undefined = performance.now();

  constructor(
    readonly name: string,
    command: Command,
    readonly patience: Patience,
  ) {
    const couldNotStart = (error: unknown): void => {
      const isOurs = typeof command !== "string" && command.isInterpreter;
      const remedy = SHORTAGES[codeOf(error)] ?? (isOurs && `It needs ${command.program}`);
      const { message } = fileProblem(name, "start", error);
      if (remedy) this.#fail(`${message}, which is no fault of the bot's. ${remedy}`, "limit");
      else this.#fail(message);
    };
    try {
      this.#child = startCommand(command);
    } catch (error) {
      couldNotStart(error);
      return;
    }
    const child = this.#child;
    this.#exited = new Promise((resolve) => child.once("exit", resolve).once("error", () => resolve()));
    child.on("error", couldNotStart);
    // Whatever it left running may hold its output open, and "close" waits for that.
    child.on("exit", () => this.kill());
    child.on("close", (status, signal) =>
      this.#fail(signal ? `was ended by ${signal}` : `exited with status ${status} before the game was over`),
    );
    // A process that could not start has no streams. A write to one that has gone fails, and "close" says why.
    child.stdin?.on("error", () => {});
    child.stdout?.on("data", (chunk: Buffer) => this.#hear(chunk));
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.lastWords = (this.lastWords + text).slice(-LAST_WORDS_LENGTH);
    });
  }

  async ask(turn: Turn): Promise<string> {
    if (this.#failure) throw this.#failure;
    this.#bytesSinceAsked = 0;
    this.#child?.stdin?.write(`${formatJson(turn)}\n`);
    const { timeoutSeconds, startupSeconds } = this.patience;
    const startupMs =
      this.#startedAt === undefined
        ? 0
        : Math.max(0, this.#startedAt + 1000 * startupSeconds - performance.now());
    const starting = startupMs > 0 ? `, after ${counted(startupSeconds, "second")} to start` : "";
    // Time is counted in ticks, so that none passes while dicelog itself is suspended.
    const tickMs = Math.min(LONGEST_TICK_MS, timeoutSeconds * 500);
    let ticksLeft = Math.ceil((startupMs + timeoutSeconds * 1000) / tickMs);
    const timer = setInterval(() => {
      this.hasHung = ticksLeft-- === 0;
      if (this.hasHung)
        this.#fail(
          `timed out: no answer within ${counted(timeoutSeconds, "second")}${starting}. Does it flush each line?`,
        );
    }, tickMs);
    return new Promise((resolve, reject) => {
      this.#answer = (move) => {
        clearInterval(timer);
        this.#answer = undefined;
        this.#startedAt = undefined;
        if (move instanceof Refusal) reject(move);
        else resolve(move);
      };
    });
  }

  async close(): Promise<void> {
    this.#child?.stdin?.end();
    await Promise.race([this.#exited, sleep(GRACE_MS, undefined, { ref: false })]);
    this.#fail("was stopped");
    await this.#exited;
  }

  kill(): void {
    // Once only: the number may be given to another process afterwards.
    if (this.#child && !this.#killed) killCommand(this.#child);
    this.#killed = true;
  }

  #hear(chunk: Buffer): void {
    this.#bytesSinceAsked += chunk.length;
    const [line, another] = this.#lines.push(chunk).filter((text) => text === TOO_LONG || text.trim() !== "");
    const flooded = line === TOO_LONG || another === TOO_LONG || this.#bytesSinceAsked > 2 * MAX_LINE_BYTES;
    if (flooded)
      this.#fail(`flooded its output, past the limit of ${MAX_LINE_BYTES / 1024} KiB for an answer`);
    else if (line !== undefined) this.#take(line, another);
  }

  #take(line: string, another: string | undefined): void {
    const reply = parseJson(line);
    const unasked = this.#answer ? another : line;
    if (!Reply.is(reply)) this.#fail(`wrote ${quote(line)}, which is not an answer such as {"move":"roll"}`);
    else if (unasked !== undefined) this.#fail(`wrote ${quote(unasked)} without being asked`);
    else this.#answer?.(reply.move);
  }

  #fail(what: string, kind: ProblemKind = "bot"): void {
    if (this.#failure) return;
    this.#failure = new Refusal({ kind, message: `bot ${quote(this.name)} ${what}` });
    this.kill();
    this.#child?.stdin?.destroy();
    this.#child?.stdout?.destroy();
    this.#child?.stderr?.destroy();
    this.#answer?.(this.#failure);
  }
}
