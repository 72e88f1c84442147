import { type Match, NO_PEEKING, type RawLine, TOO_LONG } from "@dicelog/engine";
import { type Awaitable, amending, didYouMean, nearest, refuse, tidyTyped } from "@dicelog/engine/basics";
import type { Input } from "@dicelog/engine/game";
import { askUntil, confirm, echoOf, textOf } from "./answers.js";
import type { GameConsole } from "./console.js";
import { closingExchange, diceExchange, type Exchange, moveExchange } from "./exchanges.js";
import { plainLines, tabulate } from "./text/columns.js";
import { helpOn, ruleLines } from "./text/rule-lines.js";
import { prose, type TextLine } from "./text/wrapping.js";
import type { Transcript } from "./transcript.js";
import type { Tutor } from "./tutor.js";

const COMMANDS: Readonly<Record<string, string>> = {
  card: "show the scores",
  look: "show what only you may see",
  hint: "show the moves worth knowing",
  "hint all": "show every move",
  why: "explain the best move; also why last, or why MOVE",
  undo: "take back the last entry; undo to SEQ goes back to that event",
  redo: "enter again what was undone",
  "redo all": "go on so for as long as it is legal",
  rules: "show how the game is played",
  help: "show this list",
  quit: "stop here; a recorded game can be resumed",
};

function commandsIn({ mayUndo, game }: Match): readonly [string, string][] {
  return Object.entries(COMMANDS).filter(([name]) =>
    name === "look" ? game.secrets : mayUndo || !/^(un|re)do/.test(name),
  );
}

const SYNONYMS: Readonly<Record<string, string>> = { "?": "help", "why?": "why", exit: "quit" };

export interface DialogueHost {
  readonly console: GameConsole;
  readonly transcript: Transcript;
  readonly tutor: Tutor;
  /** Runs before anyone is prompted. */
  secureLog(): Awaitable<void>;
}

/** What a line leads to: an input for the game, lines to show before asking again, or nothing to stop. */
type Reply = Input | TextLine[] | undefined;

/** All that people type during a game. Players share one keyboard, so answers typed ahead are shared too. */
export class Dialogue {
  hasQuit = false;
  /** The next answer is last. */
  #typedAhead: Input[] = [];
  /** Entries are redone without asking until the game has more events than this. */
  #redoThrough = -1;

  constructor(readonly host: DialogueHost) {}

  /** Asks for a move or some faces. Once the game is over, it asks whether to undo. */
  async ask(match: Match): Promise<Input | undefined> {
    const { console } = this.host;
    const exchange = this.#exchangeFor(match);
    const ready = await this.#withoutAsking(match, exchange);
    if (ready) return ready;
    await this.host.secureLog();
    const moves = this.host.transcript.isShared ? [] : (exchange.completions ?? []);
    const completions = [...moves, ...commandsIn(match).map(([name]) => name)];
    return askUntil(console, { ...exchange, completions }, (line) => this.#replyTo(line, match, exchange));
  }

  #exchangeFor(match: Match): Exchange {
    const { transcript, console } = this.host;
    if (match.state.awaits === "move") return moveExchange(match, transcript.promptIn(match.state));
    return match.state.awaits === "dice" ? diceExchange(match) : closingExchange(console);
  }

  /** An answer that was typed ahead, or that a redo is entering again. */
  async #withoutAsking(match: Match, exchange: Exchange): Promise<Input | undefined> {
    const { console } = this.host;
    const isRedoing = match.seq <= this.#redoThrough;
    const typedAhead = match.state.awaits === "move" ? this.#typedAhead.pop() : undefined;
    const input = isRedoing ? match.nextRedo() : typedAhead;
    if (input && match.takes(input)) {
      await console.show([{ text: exchange.prompt + exchange.format(input) }]);
      return input;
    }
    if (typedAhead) this.#typedAhead = [];
    this.#redoThrough = -1;
    if (isRedoing && match.undone && match.state.awaits !== "nothing")
      await console.show([{ text: `  Redo stops here: ${match.objectionToRedo()}.`, tone: "bad" }]);
    return undefined;
  }

  async #replyTo(line: RawLine, match: Match, exchange: Exchange): Promise<Reply> {
    const { console } = this.host;
    const text = line === TOO_LONG ? "" : tidyTyped(line);
    const command = Object.hasOwn(SYNONYMS, text) ? (SYNONYMS[text] ?? text) : text;
    // A game may have a move called card, say, and its moves come first.
    if (
      (Object.hasOwn(COMMANDS, command) || /^(undo to \d{1,9}|(why|help) .+)$/.test(text)) &&
      !exchange.completions?.includes(text)
    ) {
      console.echo(echoOf(text));
      const reply = await this.#obey(command, match, exchange);
      if (!this.host.transcript.isShared || !Array.isArray(reply) || !/^(look|hint|why|help$)/.test(command))
        return reply;
      await console.peek?.(reply);
      return [];
    }
    const [input, ...ahead] = amending(
      ({ message, suggestion }) => {
        console.echo(echoOf(line));
        // A line that starts as a move does was meant as one.
        const isMove = exchange.completions?.some((line) => line.split(" ")[0] === text.split(" ")[0]);
        const hint =
          suggestion === undefined && !isMove ? didYouMean(nearest(text, Object.keys(COMMANDS))) : "";
        return hint ? { message: `${message.replace(/\.$/, "")}.${hint}` } : {};
      },
      () => exchange.understand(tidyTyped(textOf(line))),
    );
    console.echo(input ? exchange.format(input) : "");
    if (input?.kind !== "move") return input;
    const doubt = console.isInteractive
      ? match.game.notation.doubt(text, match.state.context, input.move)
      : undefined;
    const isMeant = doubt === undefined || (await confirm(console, doubt));
    if (!isMeant) return isMeant === undefined ? undefined : [];
    this.#typedAhead = ahead.reverse();
    return input;
  }

  async #obey(command: string, match: Match, exchange: Exchange): Promise<Reply> {
    const { transcript, tutor } = this.host;
    const term = Object.keys(match.game.glossary).at(-1);
    const example = term && `help ${term}`;
    this.hasQuit = command === "quit";
    if (this.hasQuit) return undefined;
    if (command === "look" && match.game.secrets) return [...transcript.secretsIn(match.state)];
    if (command === "card" || command === "look") return [...transcript.recap(match.state)];
    if (command.startsWith("hint")) return [...(await tutor.hint(match.state, command === "hint all"))];
    if (command.startsWith("why")) return [...(await tutor.why(match, command.slice("why ".length)))];
    if (command === "rules")
      return [
        ...ruleLines(match.game, match.header.options),
        ...(example ? [{ text: "" }, prose(`Type ${example} to see what that means.`, "  ")] : []),
      ];
    if (command.startsWith("help ")) return [...explained(match, command.slice("help ".length))];
    if (command === "help") {
      return plainLines(
        tabulate(
          [
            ...exchange.help,
            ...commandsIn(match),
            ...(example ? [[example, "explain that, or another of the game's terms"]] : []),
          ],
          "ll",
        ).map((row) => `  ${row}`),
      );
    }
    if (match.game.secrets) refuse("illegal", NO_PEEKING);
    if (!match.mayUndo)
      refuse("illegal", `only a game with --dice manual can ${command.slice(0, 4)}; these dice stand`);
    this.#typedAhead = [];
    if (command.startsWith("undo")) return undoIn(match, command);
    // This refuses a redo that does not fit. The entries then go in one at a time, each after its prompt.
    match.redo();
    this.#redoThrough = command === "redo" ? match.seq : Number.POSITIVE_INFINITY;
    return (await this.#withoutAsking(match, exchange)) ?? [];
  }
}

function explained({ game, state }: Match, typed: string): readonly TextLine[] {
  const parsed = state.awaits === "move" ? game.notation.parse(typed, state.context) : undefined;
  const [move] = parsed && "right" in parsed ? parsed.right : [];
  return helpOn(game, typed, move && game.notation.format(move));
}

function undoIn(match: Match, command: string): Input {
  if (command === "undo") return match.takeBack() ?? refuse("illegal", "there is nothing to undo");
  const to = Number(command.split(" ")[2]);
  if (match.takes({ kind: "undo", to })) return { kind: "undo", to };
  return refuse(
    "illegal",
    `the game cannot go back to seq ${to}: that is no standing event after which input was awaited`,
  );
}
