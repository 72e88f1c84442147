import {
  type ChartState,
  type EventBody,
  type Game,
  type GameStarted,
  itemAt,
  type Line,
  legalMovesIn,
  type Step,
} from "@dicelog/engine";
import { drawDice, drawOffers, drawStanding } from "./text/drawing.js";

/** A game in words, as a fold over its steps. Live play, scripts and replays all print this. */
export class Transcript {
  readonly names: readonly string[];
  #cardIsDue = false;
  #hadDecision = false;

  constructor(
    readonly game: Game,
    readonly header: GameStarted,
    readonly drawsPips: boolean,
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
  answerIn({ input, before }: Step): readonly Line[] {
    if (input.kind !== "move" || !this.isPersonsMove(before)) return [];
    return [{ text: this.promptIn(before) + this.game.notation.formatAnswer(input.move) }];
  }

  linesFor({ input, before, after, emitted }: Step): readonly Line[] {
    if (input.kind === "undo" || input.kind === "retract")
      return [{ text: "  Undone.", tone: "bad" }, ...this.recap(after)];
    const isBots = input.kind === "move" && !this.isPersonsMove(before);
    const announcement = isBots ? this.game.view.announce(input.move) : undefined;
    this.#hadDecision ||= input.kind === "move";
    const lines = [...(announcement ? [{ text: `  ${announcement}` }] : []), ...this.narrate(emitted, after)];
    if (!this.isPersonsMove(after)) return lines;

    const board = this.game.view.board(after.context);
    if (!board.sheet) return lines;
    const dice = this.drawsPips ? drawDice(board.dice) : [];
    if (!this.#cardIsDue) return [...lines, ...dice, ...drawOffers(board)];
    this.#cardIsDue = false;
    // The card goes first, so that the dice stand next to the prompt.
    return [...this.standing(after), ...lines, ...dice];
  }

  narrate(events: readonly EventBody[], after: ChartState): readonly Line[] {
    return events.flatMap((event) => {
      if (event.type === "GameStarted") return [];
      this.#cardIsDue ||= event.type === "TurnStarted";
      const finalCard =
        event.type === "GameEnded" && this.#hadDecision ? [{ text: "" }, ...this.standing(after)] : [];
      return [...finalCard, ...this.game.view.narrate(event, after.context, this.names)];
    });
  }

  standing({ context }: ChartState): readonly Line[] {
    return drawStanding(this.game.view.board(context), this.names, this.game.standing(context).seat);
  }

  /** Where the game stands, for someone who has lost the thread. */
  recap(state: ChartState): readonly Line[] {
    this.#cardIsDue = state.awaits === "dice";
    if (state.awaits === "nothing") return this.standing(state);
    const board = this.game.view.board(state.context);
    const mover = itemAt(this.names, this.game.standing(state.context).seat);
    const dice = this.drawsPips && board.sheet && state.awaits === "move" ? drawDice(board.dice) : [];
    return [
      ...this.standing(state),
      { text: `${mover}'s turn: ${board.caption}.`, tone: "heading" },
      ...dice,
    ];
  }

  /** How a resumed game opens. `owed` are the events that its log had been cut off before. */
  resumption(state: ChartState, owed: readonly EventBody[]): readonly Line[] {
    if (state.awaits !== "nothing") return [{ text: `Resuming ${this.game.name}.` }, ...this.recap(state)];
    const ending = this.narrate(owed, state);
    return [...this.recap(state), ...(ending.length > 0 ? ending : [{ text: "This game is already over." }])];
  }

  scoreLine(scores: readonly number[]): string {
    return this.names.map((name, seat) => `${name} ${scores[seat]}`).join(", ");
  }
}
