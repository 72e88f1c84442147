import {
  boardIn,
  isSealed,
  legalMovesIn,
  notationIn,
  stateSeenBy,
  stepSeenBy,
  turnOfAnother,
} from "@dicelog/engine";
import { itemAt } from "@dicelog/engine/basics";
import type { Board, ChartState, EventBody, Game, GameStarted, Notation, Step } from "@dicelog/engine/game";
import { describeDice, HAS_CHOSEN, isSecretMove, type Viewer } from "@dicelog/engine/game";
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

  /** What bots have said in a step in which everyone chooses, until all have. */
  #unopened: TextLine[] = [];

  /** With no `viewer` it tells everything, as for a game that is over. */
  constructor(
    readonly game: Game,
    readonly header: GameStarted,
    readonly size: GameConsole["size"],
    readonly viewer?: Viewer,
  ) {
    this.names = header.players.map(({ name }) => name);
  }

  /** Whether several people with secrets from each other are at this screen. */
  get isShared(): boolean {
    return this.viewer === null && this.game.secrets !== undefined;
  }

  seen(state: ChartState): ChartState {
    return this.viewer === undefined ? state : stateSeenBy(this.game, state, this.viewer);
  }

  /** What the mover may see, and the others may not. The state must be as the mover sees it. */
  secretsIn(state: ChartState): readonly TextLine[] {
    const [board, { seat }] = [this.#boardIn(state), this.game.standing(state.context)];
    const dice = board.dice.length > 0 ? [{ text: `  Dice: ${describeDice(board.dice)}` }] : [];
    return [
      { text: `For ${this.names[seat]} alone.`, tone: "heading" },
      ...drawChoices(board, this.names, seat),
      ...dice,
    ];
  }

  isPersonsMove({ awaits, context }: ChartState): boolean {
    return (
      awaits === "move" && itemAt(this.header.players, this.game.standing(context).seat).bot === undefined
    );
  }

  promptIn(whole: ChartState): string {
    const state = this.seen(whole);
    // Even the legal moves may give a secret away.
    if (this.isShared) return `  ${this.names[this.game.standing(state.context).seat]}, your move, or look? `;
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
  answerIn(step: Step): readonly TextLine[] {
    const { input, before, isEntry } = this.#stepSeen(step);
    if (input.kind !== "move" || !isEntry) return [];
    if (isSecretMove(input.move)) return [{ text: `  ${HAS_CHOSEN}.` }];
    return [{ text: this.promptIn(before) + this.#notationIn(before).formatAnswer(input.move) }];
  }

  #stepSeen(step: Step): Step {
    return this.viewer === undefined ? step : stepSeenBy(this.game, step, this.viewer);
  }

  /** What bots say as they move. */
  #announcements(step: Step): readonly TextLine[] {
    const { input, isEntry, before } = step;
    if (input.kind === "move" && !isEntry) {
      const { move } = input;
      const said = isSecretMove(move)
        ? `${HAS_CHOSEN}.`
        : this.game.view.announce(move, this.#notationIn(before).format(move));
      if (said) this.#unopened.push({ text: `  ${this.#decider(before)}${said}` });
    }
    return isSealed(this.game, step) ? [] : this.#unopened.splice(0);
  }

  linesFor(whole: Step): readonly TextLine[] {
    const step = this.#stepSeen(whole);
    const { input, after, emitted } = step;
    if (input.kind === "undo" || input.kind === "retract") {
      this.#unopened = [];
      return [{ text: "  Undone.", tone: "bad" }, ...this.recap(after)];
    }
    this.#hadDecision ||= input.kind === "move";
    const lines = [...this.#announcements(step), ...this.narrate(emitted, after)];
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
      // The scores go before the mover's own throw, and after anything else.
      const isOwnThrow = input.kind === "dice" && step.seat === seat && !this.game.secrets;
      return this.#firstThatFits([
        [...(isOwnThrow ? [...scores, ...lines] : [...lines, ...scores]), ...pips, ...boxes],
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
  recap(whole: ChartState): readonly TextLine[] {
    const state = this.seen(whole);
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

  scoreLine(state: ChartState): string {
    const { scores } = this.game.standing(this.seen(state).context);
    return this.names.map((name, seat) => `${name} ${scores[seat]}`).join(", ");
  }
}
