import { createInterface, type Interface } from "node:readline";
import { type RawLine, TOO_LONG } from "@dicelog/engine";
import { isTooLong, printable } from "@dicelog/engine/basics";
import type { Question } from "@dicelog/runner";
import { pluginFiles } from "../catalog.js";
import { interrupt } from "../exit.js";
import { answers, type Keyboard } from "./piped-keyboard.js";
import { write } from "./standard-output.js";

/** Line editing, history and Tab. Lines typed or pasted ahead of their prompts are kept. */
export class TerminalKeyboard implements Keyboard {
  #editor: Interface | undefined;
  #question: Question | undefined;
  #wake: (() => void) | undefined;
  #ended = false;
  readonly #typed: string[] = [];

  async ask(question: Question): Promise<RawLine | undefined> {
    const editor = this.#editor ?? this.#open();
    this.#question = question;
    for (;;) {
      const wasPrompted = this.#typed.length === 0 && !this.#ended;
      if (wasPrompted) await this.#prompt(editor, question.prompt);
      const line = this.#typed.shift();
      if (line === undefined) {
        await write(`${wasPrompted ? "" : question.prompt}\n`);
        return undefined;
      }
      if (!answers(question, line)) continue;
      if (!wasPrompted) await write(`${question.prompt}${printable(line)}\n`);
      return isTooLong(line) ? TOO_LONG : line;
    }
  }

  echo(): void {}

  close(): void {
    this.#editor?.close();
  }

  async #prompt(editor: Interface, prompt: string): Promise<void> {
    process.stdin.setRawMode(true);
    editor.setPrompt(prompt);
    editor.prompt(true);
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
    });
    editor.setPrompt("");
    // In raw mode Ctrl-C is only a key, which a plugin that loops would never let be read.
    if (pluginFiles().length > 0) process.stdin.setRawMode(false);
  }

  #open(): Interface {
    const completer = (line: string): [string[], string] => {
      const start = line.trimStart().toLowerCase();
      return [(this.#question?.completions ?? []).filter((whole) => whole.startsWith(start)), start];
    };
    const editor = createInterface({ input: process.stdin, output: process.stdout, completer, prompt: "" });
    editor.on("line", (line) => {
      this.#typed.push(line);
      this.#wake?.();
    });
    editor.on("close", () => {
      this.#ended = true;
      this.#wake?.();
    });
    editor.on("SIGINT", interrupt);
    editor.on("SIGCONT", () => editor.prompt(true));
    this.#editor = editor;
    return editor;
  }
}
