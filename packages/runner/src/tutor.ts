import { adviceFor, type CatalogGame, Coach, explain, type GoalSettings } from "@dicelog/analysis";
import { type Match, parseLegalMove } from "@dicelog/engine";
import { problemIn, refuse } from "@dicelog/engine/basics";
import type { ChartState, Move, Setup } from "@dicelog/engine/game";
import { coachLines, explanationLines, hintLines } from "./text/advice-lines.js";
import type { TextLine } from "./text/wrapping.js";

/** The coach at a game's prompts: its remarks, `hint` and `why`.  */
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
  async open(): Promise<Coach> {
    this.#coach ??= await Coach.open(this.game, this.setup, this.settings);
    return this.#coach;
  }

  /** Takes note of a person's move, and gives the coach's remark on it if one is wanted. */
  follow(match: Match, move: Move, remarks: boolean): readonly TextLine[] {
    const remark = remarks ? this.#coach?.remarkOn(match, move) : undefined;
    const lines = remark ? coachLines(remark) : [];
    this.#last = { state: match.state, move };
    this.#hasJustRemarked = lines.length > 0 && !remark?.finalHand;
    return lines;
  }

  async hint(state: ChartState, wantsAll: boolean): Promise<readonly TextLine[]> {
    if (state.awaits !== "move") refuse("illegal", "there is no move to choose just now");
    const { valuation, points } = await this.open().catch(excused("there is no hint"));
    this.#hasJustRemarked = false;
    return hintLines(
      adviceFor(this.game, valuation, state),
      points && adviceFor(this.game, points, state),
      wantsAll,
    );
  }

  /** `about` is empty, `last`, or a move. */
  async why(match: Match, about: string): Promise<readonly TextLine[]> {
    const isOfLast =
      about === "last" || (about === "" && (this.#hasJustRemarked || match.state.awaits !== "move"));
    this.#hasJustRemarked = false;
    const { state, move } = isOfLast
      ? (this.#last ?? refuse("illegal", "there is no move to explain yet"))
      : { state: match.state, move: about === "" ? undefined : parseLegalMove(match, about) };
    const explanation = await this.open()
      .then(({ valuation }) => explain(this.game, this.setup, state, valuation, this.settings, move))
      .catch(excused("there are no reasons to give"));
    const isOther = move && explanation.other?.move === this.game.notation.format(move);
    return [
      ...(isOfLast
        ? [{ text: `  The last move, with ${this.game.view.board(state.context).caption}:` }]
        : []),
      ...explanationLines(explanation, isOther ? (isOfLast ? "Played" : "Against") : undefined),
    ];
  }
}

function excused(excuse: string): (error: unknown) => never {
  return (error) => refuse("unsupported", `${excuse}: ${problemIn(error).message}`);
}
