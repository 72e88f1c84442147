import type { ChildProcessByStdio } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Turn } from "@dicelog/analysis";
import {
  counted,
  fail,
  LineSplitter,
  MAX_LINE_BYTES,
  parseJson,
  quote,
  type Result,
  TOO_LONG,
} from "@dicelog/engine";
import { right } from "fp-ts/lib/Either.js";
import * as t from "io-ts";

const Reply = t.type({ move: t.string });

/** How long a bot has to tidy up once its input is closed. */
const GRACE_MS = 500;

/** Someone else's bot: a process that is sent one line of JSON and answers with one. */
export class BotProcess {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #exited: Promise<void>;
  readonly #lines = new LineSplitter();
  #answer: ((move: Result<string>) => void) | undefined;
  #failure: Result<never> | undefined;
  #bytesSinceAsked = 0;
  #killed = false;

  constructor(
    readonly name: string,
    command: string,
    readonly timeoutSeconds: number,
  ) {
    // Its own process group lets one signal end the shell and all that it started.
    const detached = process.platform !== "win32";
    this.#child = process
      .getBuiltinModule("node:child_process")
      .spawn(command, { shell: true, detached, stdio: ["pipe", "pipe", "inherit"] });
    this.#exited = new Promise((resolve) => this.#child.once("exit", resolve).once("error", () => resolve()));
    this.#child.on("error", (error) => this.#fail(`could not start: ${error.message}`));
    // Whatever it left running may hold its output open, and "close" waits for that.
    this.#child.on("exit", () => this.kill());
    this.#child.on("close", (status, signal) =>
      this.#fail(signal ? `was ended by ${signal}` : `exited with status ${status} before the game was over`),
    );
    // A write to a bot that has gone fails; "close" says why.
    this.#child.stdin.on("error", () => {});
    this.#child.stdout.on("data", (chunk: Buffer) => this.#hear(chunk));
  }

  ask(turn: Turn): Promise<Result<string>> {
    if (this.#failure) return Promise.resolve(this.#failure);
    this.#bytesSinceAsked = 0;
    this.#child.stdin.write(`${JSON.stringify(turn)}\n`);
    const late = `timed out: no answer within ${counted(this.timeoutSeconds, "second")}. Does it flush each line?`;
    const timer = setTimeout(() => this.#fail(late), this.timeoutSeconds * 1000);
    return new Promise((resolve) => {
      this.#answer = (move) => {
        clearTimeout(timer);
        this.#answer = undefined;
        resolve(move);
      };
    });
  }

  async close(): Promise<void> {
    this.#child.stdin.end();
    await Promise.race([this.#exited, sleep(GRACE_MS, undefined, { ref: false })]);
    this.#fail("was stopped");
    await this.#exited;
  }

  kill(): void {
    const { pid } = this.#child;
    // Once only: the number may be given to another process afterwards.
    if (this.#killed) return;
    this.#killed = true;
    try {
      if (pid !== undefined) process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
    } catch {
      // It has already gone.
    }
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
    else this.#answer?.(right(reply.move));
  }

  #fail(what: string): void {
    if (this.#failure) return;
    this.#failure = fail("bot", `bot ${quote(this.name)} ${what}`);
    this.kill();
    this.#child.stdin.destroy();
    this.#child.stdout.destroy();
    this.#answer?.(this.#failure);
  }
}
