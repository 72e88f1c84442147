import { LineSplitter, type RawLine, TOO_LONG } from "@dicelog/engine";
import type { Question } from "@dicelog/runner";
import { write } from "./standard-output.js";

export interface Keyboard {
  ask(question: Question): Promise<RawLine | undefined>;
  echo(answer: string): void;
  close(): void;
}

export function answers({ takesBlank }: Question, line: RawLine): boolean {
  return takesBlank === true || line === TOO_LONG || line.trim() !== "";
}

async function* pipedLines(): AsyncGenerator<RawLine> {
  const splitter = new LineSplitter();
  const chunks: AsyncIterable<Uint8Array> = process.stdin;
  try {
    for await (const chunk of chunks) yield* splitter.push(chunk);
  } catch {
    // Input that is closed or cannot be read has ended.
  }
  const last = splitter.end();
  if (last !== "") yield last;
}

/** Standard input is not touched until the first question, so games with none leave it alone. */
export function pipedKeyboard(): Keyboard {
  let lines: AsyncGenerator<RawLine> | undefined;
  const echo = (answer: string): void => void write(`${answer}\n`);
  return {
    async ask(question) {
      await write(question.prompt);
      lines ??= pipedLines();
      for (let next = await lines.next(); !next.done; next = await lines.next()) {
        if (answers(question, next.value)) return next.value;
      }
      echo("");
      return undefined;
    },
    echo,
    close: () => void (lines && process.stdin.destroy()),
  };
}
