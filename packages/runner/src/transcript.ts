import { legalMovesIn } from "@dicelog/engine";
import { itemAt } from "@dicelog/engine/basics";
import type { Board, ChartState, EventBody, Game, GameStarted, Step } from "@dicelog/engine/game";
import type { GameConsole } from "./console.js";
import { SCREEN_WIDTH, type ScreenSize } from "./text/columns.js";
import { drawDice, drawOpenBoxes, drawStanding } from "./text/drawing.js";
import { heightOf, showing, type TextLine } from "./text/wrapping.js";

/** The prompt, and a few rows for the totals or the coach. */
const ROWS_FOR_PROMPT = 3;

const ON_PAPER: ScreenSize = { columns: SCREEN_WIDTH, rows: Number.POSITIVE_INFINITY };

/** A game in words, as a fold over its steps. Live play, scripts and replays all print this. */
export class Transcript {
  readonly names: readonly string[];
  #cardIsDue = false;
  #hadDecision = false;

  constructor(
    readonly game: Game,
    readonly header: GameStarted,
    readonly size: GameConsole["size"],
  ) {
    this.names = header.players.map(({ name }) => name);
  }

  isPersonsMove({ awaits, context }: ChartState): boolean {
    return (
      awaits === "move" && itemAt(this.header.players, this.game.standing(context).seat).bot === undefined
    );
  }

  promptIn(state: ChartState): string {
    return `  ${this.game.notation.prompt(state.context, legalMovesIn(this.game, state))} `;
  }

  /** The prompt and its answer, which live play shows as they are typed. */
  answerIn({ input, before, isEntry }: Step): readonly TextLine[] {
    if (input.kind !== "move" || !isEntry) return [];
    return [{ text: this.promptIn(before) + this.game.notation.formatAnswer(input.move) }];
  }

  linesFor({ input, isEntry, after, emitted }: Step): readonly TextLine[] {
    if (input.kind === "undo" || input.kind === "retract")
      return [{ text: "  Undone.", tone: "bad" }, ...this.recap(after)];
    const isBots = input.kind === "move" && !isEntry;
    const announcement = isBots ? this.game.view.announce(input.move) : undefined;
    this.#hadDecision ||= input.kind === "move";
    const lines = [...(announcement ? [{ text: `  ${announcement}` }] : []), ...this.narrate(emitted, after)];
    if (!this.isPersonsMove(after)) return lines;

    const board = this.game.view.board(after.context);
    if (!board.sheet) return lines;
    const boxes = drawOpenBoxes(board, this.game.standing(after.context).seat);
    const card = this.#cardIsDue ? this.standing(after) : undefined;
    const pips = this.#pips(board);
    this.#cardIsDue = false;
    // The card goes first, so that the dice stand next to the prompt.
    const withCard = card
      ? [
          [...card, ...lines, ...pips],
          [...card, ...lines],
        ]
      : [];
    return this.#firstThatFits([...withCard, [...lines, ...pips, ...boxes], [...lines, ...boxes]]);
  }

  #pips({ dice }: Board): readonly TextLine[] {
    return showing(["dice"], drawDice(dice, this.size()?.columns ?? 0));
  }

  /** The last is the one to fall back on. */
  #firstThatFits(layouts: readonly (readonly TextLine[])[]): readonly TextLine[] {
    const size = this.size();
    const fitting = layouts.find(
      (layout) => !size || heightOf(layout, size.columns) + ROWS_FOR_PROMPT <= size.rows,
    );
    return fitting ?? itemAt(layouts, layouts.length - 1);
  }

  narrate(events: readonly EventBody[], after: ChartState): readonly TextLine[] {
    return events.flatMap((event) => {
      if (event.type === "GameStarted") return [];
      this.#cardIsDue ||= event.type === "TurnStarted";
      const finalCard =
        event.type === "GameEnded" && this.#hadDecision ? [{ text: "" }, ...this.standing(after)] : [];
      const told = this.game.view.narrate(event, after.context, this.names);
      return [...finalCard, ...("dice" in event ? showing(["dice"], told) : told)];
    });
  }

  standing({ context }: ChartState): readonly TextLine[] {
    return drawStanding(
      this.game.view.board(context),
      this.names,
      this.game.standing(context).seat,
      this.size() ?? ON_PAPER,
    );
  }

  /** Where the game stands, for someone who has lost the thread. */
  recap(state: ChartState): readonly TextLine[] {
    this.#cardIsDue = state.awaits === "dice";
    if (state.awaits === "nothing") return this.standing(state);
    const board = this.game.view.board(state.context);
    const mover = itemAt(this.names, this.game.standing(state.context).seat);
    const dice = board.sheet && state.awaits === "move" ? this.#pips(board) : [];
    const summary: readonly TextLine[] = [
      ...this.standing(state),
      { text: `${mover}'s turn: ${board.caption}.`, tone: "heading" },
    ];
    return this.#firstThatFits([[...summary, ...dice], summary]);
  }

  /** How a resumed game opens. `owed` are the events that its log had been cut off before. */
  resumption(state: ChartState, owed: readonly EventBody[]): readonly TextLine[] {
    if (state.awaits !== "nothing") return [{ text: `Resuming ${this.game.name}.` }, ...this.recap(state)];
    const ending = this.narrate(owed, state);
    return [...this.recap(state), ...(ending.length > 0 ? ending : [{ text: "This game is already over." }])];
  }

  scoreLine(scores: readonly number[]): string {
    return this.names.map((name, seat) => `${name} ${scores[seat]}`).join(", ");
  }
}
