import {
  type Answer,
  type Awaitable,
  didYouMean,
  fail,
  type Input,
  itemAt,
  LINE_LIMIT_MESSAGE,
  type Match,
  nearest,
  type RawLine,
  type RedoStack,
  type Result,
  type Source,
  type Stop,
  stop,
  TOO_LONG,
  tidyTyped,
} from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { confirm, echoOf, showRefusal } from "./answers.js";
import type { GameConsole } from "./console.js";
import { closingExchange, diceExchange, type Exchange, moveExchange } from "./exchanges.js";
import { plainLines, tabulate } from "./text/columns.js";
import type { TextLine } from "./text/wrapping.js";
import type { Transcript } from "./transcript.js";
import type { Tutor } from "./tutor.js";

const COMMANDS: Readonly<Record<string, string>> = {
  card: "show the scores",
  hint: "show the moves worth knowing",
  "hint all": "show every move",
  why: "explain the best move; also why last, or why MOVE",
  undo: "take back the last entry; undo to SEQ goes back to that event",
  redo: "enter again what was undone",
  "redo all": "go on so for as long as it is legal",
  help: "show this list",
  quit: "stop here; a recorded game can be resumed",
};

const SYNONYMS: Readonly<Record<string, string>> = { "?": "help", "why?": "why", exit: "quit" };

export interface DialogueHost {
  readonly console: GameConsole;
  readonly transcript: Transcript;
  readonly redo: RedoStack;
  readonly tutor: Tutor;
  /** Runs before anyone is prompted. */
  secureLog(): Awaitable<Result<void>>;
}

/** What a command leads to: an answer for the game, lines to show, or the reason why not. */
type Reply = Answer | readonly TextLine[] | string;

/** All that people type during a game. They share one keyboard, so answers typed ahead are shared too. */
export class Dialogue {
  readonly #host: DialogueHost;
  /** The next answer is last. */
  #typedAhead: (Input | Stop)[] = [];
  /** Entries are redone without asking until the game has more events than this. */
  #redoThrough = -1;

  constructor(host: DialogueHost) {
    this.#host = host;
  }

  readonly move: Source = (match) =>
    this.#ask(match, moveExchange(match, this.#host.transcript.promptIn(match.state)));
  readonly dice: Source = (match) => this.#ask(match, diceExchange(match));
  readonly afterwards: Source = (match) => this.#ask(match, closingExchange(this.#host.console));

  async #ask(match: Match, exchange: Exchange): Promise<Answer> {
    const { console } = this.#host;
    const ready = await this.#withoutAsking(match, exchange);
    if (ready) return ready;
    const secured = await this.#host.secureLog();
    if (isLeft(secured)) return secured;
    const completions = [...(exchange.completions ?? []), ...Object.keys(COMMANDS)];
    for (;;) {
      const line = await console.ask({ ...exchange, completions });
      if (line === undefined) return stop("input-ended");
      const reply = await this.#replyTo(line, match, exchange);
      if (typeof reply === "string") await showRefusal(console, reply);
      else if ("_tag" in reply) return reply;
      else await console.show(reply);
    }
  }

  /** An answer that was typed ahead, or that a redo is entering again. */
  async #withoutAsking(match: Match, exchange: Exchange): Promise<Answer | undefined> {
    const { console, redo } = this.#host;
    const isRedoing = match.seq <= this.#redoThrough;
    const typedAhead = match.state.awaits === "move" ? this.#typedAhead.pop() : undefined;
    const input = isRedoing ? redo.next : typedAhead;
    if (input && input.kind !== "stop" && match.takes(input)) {
      await console.show([{ text: exchange.prompt + exchange.format(input) }]);
      return right(input);
    }
    if (typedAhead) this.#typedAhead = [];
    this.#redoThrough = -1;
    if (isRedoing && redo.size > 0 && match.state.awaits !== "nothing")
      await console.show([{ text: `  Redo stops here: ${redo.whyNotIn(match)}.`, tone: "bad" }]);
    return undefined;
  }

  async #replyTo(line: RawLine, match: Match, exchange: Exchange): Promise<Reply> {
    const { console } = this.#host;
    const text = line === TOO_LONG ? "" : tidyTyped(line);
    const command = Object.hasOwn(SYNONYMS, text) ? (SYNONYMS[text] ?? text) : text;
    // A game may have a move called card, say, and its moves come first.
    if (
      (Object.hasOwn(COMMANDS, command) || /^(undo to \d{1,9}|why .+)$/.test(text)) &&
      !exchange.completions?.includes(text)
    ) {
      console.echo(echoOf(text));
      return this.#obey(command, match, exchange);
    }
    const understood = line === TOO_LONG ? fail("limit", LINE_LIMIT_MESSAGE) : exchange.understand(text);
    if (isLeft(understood)) {
      console.echo(echoOf(line));
      const { message, suggestion } = understood.left;
      const hint = suggestion === undefined ? didYouMean(nearest(text, Object.keys(COMMANDS))) : "";
      return hint ? `${message.replace(/\.$/, "")}.${hint}` : message;
    }
    const input = itemAt(understood.right, 0);
    console.echo(exchange.format(input));
    const doubt =
      console.isInteractive && input.kind === "move"
        ? match.game.notation.doubt(text, match.state.context, input.move)
        : undefined;
    const isMeant = doubt === undefined || (await confirm(console, doubt));
    if (!isMeant) return isMeant === undefined ? stop("input-ended") : [];
    if (input.kind === "move") this.#typedAhead = understood.right.slice(1).reverse();
    return right(input);
  }

  async #obey(command: string, match: Match, exchange: Exchange): Promise<Reply> {
    const isManual = match.header.dice.source === "manual";
    if (command === "quit") return stop("quit");
    if (command === "card") return this.#host.transcript.recap(match.state);
    if (command.startsWith("hint")) return this.#host.tutor.hint(match.state, command === "hint all");
    if (command.startsWith("why")) return this.#host.tutor.why(match, command.slice("why ".length));
    if (command === "help") {
      const commands = Object.entries(COMMANDS).filter(([name]) => isManual || !/^(un|re)do/.test(name));
      return plainLines(tabulate([...exchange.help, ...commands], "ll").map((row) => `  ${row}`));
    }
    if (!isManual) return `only a game with --dice manual can ${command.slice(0, 4)}; these dice stand`;
    this.#typedAhead = [];
    return command.startsWith("undo") ? this.#undo(command, match) : this.#redo(command, match, exchange);
  }

  #undo(command: string, match: Match): Reply {
    const to = command === "undo" ? undefined : Number(command.split(" ")[2]);
    const input: Input | undefined = to === undefined ? match.takeBack() : { kind: "undo", to };
    if (!input) return "there is nothing to undo";
    return match.takes(input)
      ? right(input)
      : `the game cannot go back to seq ${to}: that is no standing event after which input was awaited`;
  }

  async #redo(command: string, match: Match, exchange: Exchange): Promise<Reply> {
    const { next, size } = this.#host.redo;
    if (size === 0) return "there is nothing to redo";
    if (!next || !match.takes(next)) return `this cannot be redone: ${this.#host.redo.whyNotIn(match)}`;
    // One redo goes on to the first event, so that a keep brings back its dice, as undo took both.
    this.#redoThrough = command === "redo" ? match.seq : Number.POSITIVE_INFINITY;
    return (await this.#withoutAsking(match, exchange)) ?? [];
  }
}
