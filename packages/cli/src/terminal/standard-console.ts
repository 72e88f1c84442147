import { setTimeout as sleep } from "node:timers/promises";
import { printable, printableLines } from "@dicelog/engine/basics";
import type { GameConsole, TextLine } from "@dicelog/runner";
import { onTerminal, screenSize, show } from "./output.js";
import { pipedKeyboard } from "./piped-keyboard.js";
import { write } from "./standard-output.js";

const OTHER_SCREEN = { enter: "\x1b[?1049h\x1b[2J\x1b[H", leave: "\x1b[2J\x1b[?1049l" };

/** Runs `use` on standard input and output, and lets go of the input afterwards. */
export async function withConsole<A>(paceMs: number, use: (console: GameConsole) => Promise<A>): Promise<A> {
  const isInteractive = onTerminal && process.stdin.isTTY === true;
  const keyboard = isInteractive
    ? new (await import("./terminal-keyboard.js")).TerminalKeyboard()
    : pipedKeyboard();
  /** The other screen has no scrollback. */
  async function peek(lines: readonly TextLine[]): Promise<void> {
    const leave = (): unknown => process.stdout.write(OTHER_SCREEN.leave);
    process.once("exit", leave);
    await write(OTHER_SCREEN.enter);
    await show(lines);
    await keyboard.ask({ prompt: "  Press Enter to hide this. ", takesBlank: true });
    process.off("exit", leave);
    leave();
  }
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
      ...(isInteractive && { peek }),
      pause: () => (onTerminal && paceMs > 0 ? sleep(paceMs) : undefined),
    });
  } finally {
    keyboard.close();
  }
}
