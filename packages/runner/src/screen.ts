import { boardIn, type RawLine } from "@dicelog/engine";
import { type Awaitable, sameValue } from "@dicelog/engine/basics";
import { type ChartState, describeDice, type Game } from "@dicelog/engine/game";
import type { GameConsole, Question } from "./console.js";
import { plainLines, SCREEN_WIDTH, type ScreenSize, shorten, widthOf } from "./text/columns.js";
import { drawChoices } from "./text/drawing.js";
import { type Fact, heightOf, proseList, rowsOf, showing, type TextLine } from "./text/wrapping.js";

/** From the top of the screen down, when several must be shown again. */
const FACTS: readonly Fact[] = ["coach", "totals", "boxes", "dice"];

/** Below this many columns, names are shortened to leave room for the scores. */
const NARROW = 60;

/** A console that counts rows. Before each prompt it shows again, in brief, whatever a player needs that has scrolled away. */
export class Screen implements GameConsole {
  readonly isInteractive: boolean;
  readonly size: GameConsole["size"];
  /** How many rows have been printed. */
  #row = 0;
  readonly #facts = new Map<Fact, { readonly lines: readonly TextLine[]; row?: number }>();

  constructor(
    readonly console: GameConsole,
    readonly game: Game,
    readonly names: readonly string[],
  ) {
    this.isInteractive = console.isInteractive;
    this.size = console.size;
  }

  /** Call it before showing anything of a new state. `isRerolling` keeps the last dice in view while the next are awaited. */
  follow(state: ChartState, isRerolling = false): void {
    const { context, awaits } = state;
    const size = this.size();
    if (!size) return;
    const board = boardIn({ game: this.game, state });
    const { seat, scores } = this.game.standing(context);
    const names = this.names.map((name) =>
      shorten(name, size.columns < NARROW && scores.length > 3 ? 6 : 14),
    );
    const totals = proseList(
      "Totals:",
      names.map((name, place) => `${name} ${scores[place]}`),
    );
    const dice = awaits === "move" || isRerolling ? board.dice : [];
    const isOver = awaits === "nothing";
    this.#update("totals", isOver ? [] : [{ ...totals, tone: "quiet" }]);
    this.#update("boxes", isOver ? [] : drawChoices(board, this.names, seat));
    this.#update("dice", dice.length > 0 ? [{ text: `  Dice: ${describeDice(dice)}` }] : []);
  }

  /** The coach's last word, which stands until a person moves again. */
  coached(lines: readonly TextLine[]): readonly TextLine[] {
    this.#facts.set("coach", { lines });
    return showing(["coach"], lines);
  }

  show(lines: readonly TextLine[]): Awaitable<void> {
    const size = this.size();
    for (const line of size ? lines : []) {
      for (const fact of (line.shows ?? []).map((name) => this.#facts.get(name)))
        if (fact) fact.row = this.#row;
      this.#row += heightOf([line], size?.columns ?? SCREEN_WIDTH);
    }
    return this.console.show(lines);
  }

  async ask(question: Question): Promise<RawLine | undefined> {
    const size = this.size();
    if (!size) return this.console.ask(question);
    // A prompt that is too long has all but its last row printed first, so that no word of it is broken.
    const rows = rowsOf({ text: question.prompt.trimEnd() }, size.columns - 2);
    await this.show([...this.#missing(size, rows.length), ...plainLines(rows.slice(0, -1))]);
    const prompt = `${rows.at(-1)} `;
    const answer = await this.console.ask({ ...question, prompt });
    this.#row += Math.ceil(
      (widthOf(prompt) + (typeof answer === "string" ? widthOf(answer) : 0) + 1) / size.columns,
    );
    return answer;
  }

  echo(answer: string): void {
    this.console.echo(answer);
  }

  async peek(lines: readonly TextLine[]): Promise<void> {
    await (this.console.peek?.(lines) ?? this.show(lines));
  }

  refused(reason: string): void {
    this.console.refused?.(reason);
  }

  pause(): Awaitable<void> {
    return this.console.pause();
  }

  #update(fact: Fact, lines: readonly TextLine[]): void {
    if (!sameValue(this.#facts.get(fact)?.lines, lines)) this.#facts.set(fact, { lines });
  }

  /** Showing one fact again may push another off, so this goes on until none is. */
  #missing({ columns, rows }: ScreenSize, promptRows: number): readonly TextLine[] {
    let again: readonly TextLine[] = [];
    for (let known = -1; again.length > known; ) {
      known = again.length;
      const top = this.#row + heightOf(again, columns) + promptRows - rows;
      again = FACTS.flatMap((name) => {
        const { lines = [], row = -Infinity } = this.#facts.get(name) ?? {};
        return row < top ? showing([name], lines) : [];
      });
    }
    return again;
  }
}
