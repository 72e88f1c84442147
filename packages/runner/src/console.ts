import type { RawLine } from "@dicelog/engine";
import type { Awaitable } from "@dicelog/engine/basics";
import type { ScreenSize } from "./text/columns.js";
import type { TextLine } from "./text/wrapping.js";

export interface Question {
  readonly prompt: string;
  /** Whole lines that Tab may complete. */
  readonly completions?: readonly string[];
  /** Whether Enter alone answers the question. Otherwise blank lines are skipped. */
  readonly takesBlank?: boolean;
}

/** Where a game is shown and answered: a terminal, a pipe or a script. */
export interface GameConsole {
  /** Gives nothing unless the output is a terminal. A window may be resized at any time. */
  size(): ScreenSize | undefined;
  /** Whether someone is typing at a terminal. */
  readonly isInteractive: boolean;
  show(lines: readonly TextLine[]): Awaitable<void>;
  /** The next line, or nothing at the end of input. */
  ask(question: Question): Promise<RawLine | undefined>;
  /** Ends the prompt's line with the answer, unless a terminal has already shown it. */
  echo(answer: string): void;
  /** Told of each answer that is refused, after the reason has been shown. */
  refused?(reason: string): void;
  /** Shows these lines to one of the people who share the screen, and then takes them away, if it can. */
  peek?(lines: readonly TextLine[]): Promise<void>;
  /** Gives a person time to read a bot's move. */
  pause(): Awaitable<void>;
}
