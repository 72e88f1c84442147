import { type Awaitable, itemAt } from "@dicelog/engine/basics";
import type { GameConsole, Question } from "../console.js";
import { formatLine, type TextLine } from "../text/wrapping.js";
import type { Statement } from "./statements.js";

/** A transcript is joined up in runs of this many lines, which takes far less room than the lines. */
const LINES_JOINED = 2000;

/** Answers from a script's typed lines. */
export class ScriptConsole implements GameConsole {
  readonly isInteractive = false;
  readonly size = (): undefined => undefined;
  /** Each typed line that was refused, with the reason. */
  readonly refusals: { readonly line: number; readonly reason: string }[] = [];
  read = 0;
  #prompt = "";
  readonly #joined: string[] = [];
  readonly #latest: string[] = [];

  constructor(
    readonly typed: readonly Statement[],
    readonly keepsOutput: boolean,
    readonly onLines: GameConsole["show"] | undefined,
  ) {}

  get output(): string {
    return [...this.#joined, ...this.#latest].join("\n");
  }

  show(lines: readonly TextLine[]): Awaitable<void> {
    for (const line of this.keepsOutput ? lines : [])
      if (this.#latest.push(formatLine(line)) === LINES_JOINED)
        this.#joined.push(this.#latest.splice(0).join("\n"));
    return this.onLines?.(lines);
  }

  async ask({ prompt }: Question): Promise<string | undefined> {
    this.#prompt = prompt;
    if (this.read < this.typed.length) return itemAt(this.typed, this.read++).text;
    this.echo("");
    return undefined;
  }

  echo(answer: string): void {
    void this.show([{ text: this.#prompt + answer }]);
  }

  refused(reason: string): void {
    this.refusals.push({ line: itemAt(this.typed, this.read - 1).line, reason });
  }

  pause(): void {}
}
