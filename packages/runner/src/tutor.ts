import { adviceFor, type CatalogGame, Coach, explain, type GoalSettings } from "@dicelog/analysis";
import {
  type ChartState,
  type Match,
  type Move,
  parseLegalMove,
  type Result,
  type Setup,
} from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { coachLines, explanationLines, hintLines } from "./text/advice-lines.js";
import type { TextLine } from "./text/wrapping.js";

/** The coach at a game's prompts: its remarks, `hint` and `why`. A string is the reason why there is nothing to show. */
export class Tutor {
  #coach: Coach | undefined;
  #last: { readonly state: ChartState; readonly move: Move } | undefined;
  /** Whether a plain `why` would follow a remark of the coach's, and so be about the last move. */
  #hasJustRemarked = false;

  constructor(
    readonly game: CatalogGame,
    readonly setup: Setup,
    readonly settings: GoalSettings,
  ) {}

  /** Nothing is solved until this is first called. */
  async open(): Promise<Result<Coach>> {
    const coach = this.#coach ? right(this.#coach) : await Coach.open(this.game, this.setup, this.settings);
    if (!isLeft(coach)) this.#coach = coach.right;
    return coach;
  }

  /** Takes note of a person's move, and gives the coach's remark on it if one is wanted. */
  follow(state: ChartState, move: Move, remarks: boolean): readonly TextLine[] {
    const lines = remarks && this.#coach ? coachLines(this.#coach.remarkOn(state, move)) : [];
    this.#last = { state, move };
    this.#hasJustRemarked = lines.length > 0;
    return lines;
  }

  async hint(state: ChartState, wantsAll: boolean): Promise<readonly TextLine[] | string> {
    if (state.awaits !== "move") return "there is no move to choose just now";
    const coach = await this.open();
    if (isLeft(coach)) return `there is no hint: ${coach.left.message}`;
    const { valuation, points } = coach.right;
    this.#hasJustRemarked = false;
    return hintLines(
      adviceFor(this.game, valuation, state),
      points && adviceFor(this.game, points, state),
      wantsAll,
    );
  }

  /** `about` is empty, `last`, or a move. */
  async why(match: Match, about: string): Promise<readonly TextLine[] | string> {
    const isOfLast =
      about === "last" || (about === "" && (this.#hasJustRemarked || match.state.awaits !== "move"));
    this.#hasJustRemarked = false;
    const asked = isOfLast || about === "" ? right(undefined) : parseLegalMove(match, about);
    if (isLeft(asked)) return asked.left.message;
    const subject = isOfLast ? this.#last : { state: match.state, move: asked.right };
    if (!subject) return "there is no move to explain yet";
    const coach = await this.open();
    const explanation = isLeft(coach)
      ? coach
      : await explain(
          this.game,
          this.setup,
          subject.state,
          coach.right.valuation,
          this.settings,
          subject.move,
        );
    if (isLeft(explanation)) return `there are no reasons to give: ${explanation.left.message}`;
    const isOther = subject.move && explanation.right.other?.move === this.game.notation.format(subject.move);
    const heading = isOfLast
      ? [{ text: `  The last move, with ${this.game.view.board(subject.state.context).caption}:` }]
      : [];
    return [
      ...heading,
      ...explanationLines(explanation.right, isOther ? (isOfLast ? "Played" : "Against") : undefined),
    ];
  }
}
