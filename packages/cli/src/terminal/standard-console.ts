import { setTimeout as sleep } from "node:timers/promises";
import { printable, printableLines } from "@dicelog/engine/basics";
import type { GameConsole } from "@dicelog/runner";
import { onTerminal, screenSize, show } from "./output.js";
import { pipedKeyboard } from "./piped-keyboard.js";

/** Runs `use` on standard input and output, and lets go of the input afterwards. */
export async function withConsole<A>(paceMs: number, use: (console: GameConsole) => Promise<A>): Promise<A> {
  const isInteractive = onTerminal && process.stdin.isTTY === true;
  const keyboard = isInteractive
    ? new (await import("./terminal-keyboard.js")).TerminalKeyboard()
    : pipedKeyboard();
  try {
    return await use({
      size: screenSize,
      isInteractive,
      show,
      ask: (question) =>
        keyboard.ask({
          ...question,
          prompt: printableLines(question.prompt),
          completions: question.completions?.map(printable),
        }),
      echo: (answer) => keyboard.echo(printable(answer)),
      pause: () => (onTerminal && paceMs > 0 ? sleep(paceMs) : undefined),
    });
  } finally {
    keyboard.close();
  }
}
