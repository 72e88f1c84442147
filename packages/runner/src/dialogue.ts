import { adviceFor } from "@dicelog/analysis";
import {
  type Answer,
  type Awaitable,
  counted,
  didYouMean,
  fail,
  type Input,
  LINE_LIMIT_MESSAGE,
  type Line,
  type Match,
  type Move,
  nearest,
  parseTypedFaces,
  printable,
  type Result,
  range,
  stop,
  TOO_LONG,
  tidyTyped,
  type Valuation,
} from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import type { Console, Question } from "./console.js";
import { adviceLines } from "./text/advice-lines.js";
import { plainLines, tabulate } from "./text/columns.js";
import type { Transcript } from "./transcript.js";

const HINTS_IN_FULL = 5;
const LONGEST_ECHO = 200;

const COMMANDS: Readonly<Record<string, string>> = {
  card: "show the scores",
  hint: "list the moves, best first",
  undo: "take back the last entry",
  help: "show this list",
  quit: "stop here; a recorded game can be resumed",
};

/** What a line was taken to mean, and how to echo it. */
interface Understood {
  readonly answer: Answer;
  readonly echo: string;
}

interface Exchange extends Question {
  readonly help: readonly (readonly [string, string])[];
  understand(text: string): Result<Understood>;
}

export interface DialogueHost {
  readonly console: Console;
  readonly transcript: Transcript;
  valuation(): Promise<Result<Valuation>>;
  /** Runs before anyone is prompted. */
  secureLog(): Result<void>;
}

/** A refusal's reason, as a line of dialogue. */
export function refusalLine(reason: string): Line {
  const sentence = printable(reason.replace(/^(?!\S+ (?:is|needs) )./u, (first) => first.toUpperCase()));
  return { text: `  ${sentence}${/[.?]$/.test(sentence) ? "" : "."}`, tone: "bad" };
}

export function echoOf(line: string | typeof TOO_LONG): string {
  return line === TOO_LONG ? "…" : printable(line.trim().slice(0, LONGEST_ECHO));
}

/** All that people type during a game. They share one keyboard, so answers typed ahead are shared too. */
export class Dialogue {
  readonly #host: DialogueHost;
  /** The next answer is last. */
  #typedAhead: Move[] = [];

  constructor(host: DialogueHost) {
    this.#host = host;
  }

  readonly move = async (match: Match): Promise<Answer> => {
    const { console, transcript } = this.#host;
    const { game } = transcript;
    const prompt = transcript.promptIn(match.state);
    const ahead = this.#typedAhead.pop();
    if (ahead && match.refusalOf(ahead) === undefined) {
      await console.show([{ text: prompt + game.notation.formatAnswer(ahead) }]);
      return right({ kind: "move", move: ahead });
    }
    return this.#ask(match, {
      prompt,
      completions: game.notation.completions(match.state.context, match.legalMoves()),
      help: game.notation.help(match.legalMoves()),
      understand: (text) => {
        const moves = game.notation.parse(text, match.state.context);
        if (isLeft(moves)) return moves;
        const [move, ...ahead] = moves.right;
        const refusal = move && match.refusalOf(move);
        if (!move || refusal !== undefined) return fail("illegal", refusal ?? "that is no move");
        this.#typedAhead = ahead.reverse();
        return right({ answer: right({ kind: "move", move }), echo: game.notation.formatAnswer(move) });
      },
    });
  };

  readonly dice = (match: Match): Promise<Answer> => {
    const wanted = counted(match.diceWanted, "face");
    const example = range(match.diceWanted)
      .map((die) => [3, 4, 6, 1, 3, 2][die % 6])
      .join(" ");
    return this.#ask(match, {
      prompt: `  ${match.player.name} throws ${counted(match.diceWanted, "die", "dice")}: `,
      help: [[example, `the ${wanted} just thrown`]],
      understand(text) {
        const faces = parseTypedFaces(text);
        if (isLeft(faces) || faces.right.length !== match.diceWanted) {
          const flaw = isLeft(faces) ? faces.left.message : `that is ${counted(faces.right.length, "face")}`;
          return fail("illegal", `${flaw}. Type the ${wanted} just thrown, as in ${example}`);
        }
        return right({ answer: right({ kind: "dice", faces: faces.right }), echo: faces.right.join(" ") });
      },
    });
  };

  readonly afterwards = (match: Match): Promise<Answer> =>
    this.#ask(match, {
      prompt: `Type undo to take back the last entry, or ${this.#host.console.isInteractive ? "press Enter" : "quit"} to finish: `,
      takesBlank: this.#host.console.isInteractive,
      help: [],
      understand: (text) =>
        text === ""
          ? right({ answer: stop("finished"), echo: "" })
          : fail("illegal", "the game is over; type undo or quit"),
    });

  async #ask(match: Match, exchange: Exchange): Promise<Answer> {
    const { console } = this.#host;
    const secured = this.#host.secureLog();
    if (isLeft(secured)) return secured;
    const completions = [...(exchange.completions ?? []), ...Object.keys(COMMANDS)];
    for (;;) {
      const line = await console.ask({ ...exchange, completions });
      if (line === undefined) return stop("input-ended");
      const text = line === TOO_LONG ? "" : tidyTyped(line);
      const to = /^undo to (\d{1,9})$/.exec(text)?.[1];
      if (to !== undefined && match.mayRewindTo(Number(to))) {
        console.echo(text);
        this.#typedAhead = [];
        return right({ kind: "undo", to: Number(to) });
      }
      const command = text === "?" ? "help" : text === "exit" ? "quit" : text;
      if (Object.hasOwn(COMMANDS, command)) {
        console.echo(text);
        const answer = await this.#obey(command, match, exchange);
        if (answer) return answer;
        continue;
      }
      const understood = line === TOO_LONG ? fail("limit", LINE_LIMIT_MESSAGE) : exchange.understand(text);
      console.echo(isLeft(understood) ? echoOf(line) : understood.right.echo);
      if (!isLeft(understood)) return understood.right.answer;
      const { message, suggestion } = understood.left;
      const hint = suggestion === undefined ? didYouMean(nearest(text, Object.keys(COMMANDS))) : "";
      await console.show([refusalLine(hint ? `${message.replace(/\.$/, "")}.${hint}` : message)]);
    }
  }

  async #obey(command: string, match: Match, exchange: Exchange): Promise<Answer | undefined> {
    if (command === "quit") return stop("quit");
    const takeBack: Input | undefined = command === "undo" ? match.takeBack() : undefined;
    if (takeBack) {
      this.#typedAhead = [];
      return right(takeBack);
    }
    await this.#host.console.show(await this.#reply(command, match, exchange));
    return undefined;
  }

  #reply(command: string, match: Match, { help }: Exchange): Awaitable<readonly Line[]> {
    const isManual = match.header.dice.source === "manual";
    if (command === "card") return this.#host.transcript.recap(match.state);
    if (command === "hint") return this.#hint(match);
    if (command === "undo") {
      return [
        refusalLine(
          isManual ? "there is nothing to undo" : "only a game with --dice manual can undo; these dice stand",
        ),
      ];
    }
    const commands = Object.entries(COMMANDS).filter(([name]) => name !== "undo" || isManual);
    return plainLines(tabulate([...help, ...commands], "ll").map((row) => `  ${row}`));
  }

  async #hint({ game, state }: Match): Promise<readonly Line[]> {
    if (state.awaits !== "move") return [refusalLine("there is no move to choose just now")];
    const valuation = await this.#host.valuation();
    if (isLeft(valuation)) return [refusalLine(`there is no hint: ${valuation.left.message}`)];
    return adviceLines(adviceFor(game, valuation.right, state), HINTS_IN_FULL);
  }
}
