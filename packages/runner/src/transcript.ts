import { boardIn, legalMovesIn, notationIn, turnOfAnother } from "@dicelog/engine";
import { itemAt } from "@dicelog/engine/basics";
import type { Board, ChartState, EventBody, Game, GameStarted, Notation, Step } from "@dicelog/engine/game";
import type { GameConsole } from "./console.js";
import { SCREEN_WIDTH, type ScreenSize } from "./text/columns.js";
import { drawChoices, drawDice, drawScores, drawStanding } from "./text/drawing.js";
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
    const question = this.#notationIn(state).prompt(state.context, legalMovesIn(this.game, state));
    return `  ${this.#decider(state)}${question} `;
  }

  /** Names whoever decides in another's turn. */
  #decider(state: ChartState): string {
    const isAnothers = turnOfAnother({ game: this.game, state }) !== undefined;
    return isAnothers ? `${this.names[this.game.standing(state.context).seat]}: ` : "";
  }

  #notationIn(state: ChartState): Notation {
    return notationIn({ game: this.game, state });
  }

  #boardIn(state: ChartState): Board {
    return boardIn({ game: this.game, state });
  }

  /** The prompt and its answer, which live play shows as they are typed. */
  answerIn({ input, before, isEntry }: Step): readonly TextLine[] {
    if (input.kind !== "move" || !isEntry) return [];
    return [{ text: this.promptIn(before) + this.#notationIn(before).formatAnswer(input.move) }];
  }

  linesFor({ input, isEntry, before, after, emitted }: Step): readonly TextLine[] {
    if (input.kind === "undo" || input.kind === "retract")
      return [{ text: "  Undone.", tone: "bad" }, ...this.recap(after)];
    const isBots = input.kind === "move" && !isEntry;
    const announcement = isBots
      ? this.game.view.announce(input.move, this.#notationIn(before).format(input.move))
      : undefined;
    this.#hadDecision ||= input.kind === "move";
    const lines = [
      ...(announcement ? [{ text: `  ${this.#decider(before)}${announcement}` }] : []),
      ...this.narrate(emitted, after),
    ];
    if (!this.isPersonsMove(after)) return lines;

    const board = this.#boardIn(after);
    if (!board.sheet && !board.panels) return lines;
    const { seat } = this.game.standing(after.context);
    const boxes = drawChoices(board, this.names, seat);
    const isCardDue = this.#cardIsDue;
    this.#cardIsDue = false;
    if (board.panels) {
      const scores = isCardDue ? drawScores(board, this.names, seat, this.size() ?? ON_PAPER) : [];
      const pips = input.kind === "dice" ? this.#pips(board) : [];
      return this.#firstThatFits([
        [...scores, ...lines, ...pips, ...boxes],
        [...lines, ...pips, ...boxes],
        [...lines, ...boxes],
      ]);
    }
    const card = isCardDue ? this.standing(after) : undefined;
    const pips = this.#pips(board);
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

  /** The last layout is the one to fall back on. */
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
      const told = this.game.view.narrate(event, after.context, this.names, after.thrown);
      return [...finalCard, ...("dice" in event ? showing(["dice"], told) : told)];
    });
  }

  standing(state: ChartState): readonly TextLine[] {
    return drawStanding(
      this.#boardIn(state),
      this.names,
      this.game.standing(state.context).seat,
      this.size() ?? ON_PAPER,
    );
  }

  /** Where the game stands, for someone who has lost the thread. */
  recap(state: ChartState): readonly TextLine[] {
    this.#cardIsDue = state.awaits === "dice";
    if (state.awaits === "nothing") return this.standing(state);
    const board = this.#boardIn(state);
    const mover = itemAt(this.names, this.game.standing(state.context).seat);
    const turn = turnOfAnother({ game: this.game, state });
    const whose = turn === undefined ? `${mover}'s turn` : `${mover} decides, in ${this.names[turn]}'s turn`;
    const dice = (board.sheet ?? board.panels) && state.awaits === "move" ? this.#pips(board) : [];
    const summary: readonly TextLine[] = [
      ...this.standing(state),
      { text: `${whose}: ${board.caption}.`, tone: "heading" },
    ];
    return this.#firstThatFits([[...summary, ...dice], summary]);
  }

  /** How a resumed game opens. `owed` are the events of the last step that the log was cut off before. */
  resumption(state: ChartState, owed: readonly EventBody[]): readonly TextLine[] {
    if (state.awaits !== "nothing") return [{ text: `Resuming ${this.game.name}.` }, ...this.recap(state)];
    const ending = this.narrate(owed, state);
    return [...this.recap(state), ...(ending.length > 0 ? ending : [{ text: "This game is already over." }])];
  }

  scoreLine(scores: readonly number[]): string {
    return this.names.map((name, seat) => `${name} ${scores[seat]}`).join(", ");
  }
}
