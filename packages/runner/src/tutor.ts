import { type Adviser, coachFor, explain, type GoalSettings, hintFor, remarkOn } from "@dicelog/analysis";
import { boardIn, type Match, parseLegalMove } from "@dicelog/engine";
import { problemIn, refuse } from "@dicelog/engine/basics";
import type { ChartState, Move, Opening } from "@dicelog/engine/game";
import { coachLines, explanationLines, hintLines } from "./text/advice-lines.js";
import type { TextLine } from "./text/wrapping.js";

/** The coach at a game's prompts: its remarks, `hint` and `why`.  */
export class Tutor {
  #last: { readonly state: ChartState; readonly move: Move } | undefined;
  /** Whether a plain `why` would follow a remark of the coach's, and so be about the last move. */
  #hasJustRemarked = false;

  constructor(
    readonly opening: Opening,
    readonly settings: GoalSettings,
  ) {}

  /** Nothing is solved until this is first called. */
  open(): Promise<Adviser> {
    return coachFor(this.opening, this.settings);
  }

  /** Takes note of a person's move, and gives the coach's remark on it if one is wanted. */
  async follow(match: Match, move: Move, remarks: boolean): Promise<readonly TextLine[]> {
    const remark = remarks ? await remarkOn(await this.open(), match, move) : undefined;
    const lines = remark ? coachLines(remark) : [];
    this.#last = { state: match.state, move };
    this.#hasJustRemarked = lines.length > 0 && !remark?.finalHand;
    return lines;
  }

  async hint(state: ChartState, wantsAll: boolean): Promise<readonly TextLine[]> {
    if (state.awaits !== "move") refuse("illegal", "there is no move to choose just now");
    const { advice, points } = await hintFor(await this.open().catch(excused("there is no hint")), state);
    this.#hasJustRemarked = false;
    return hintLines(advice, points, wantsAll);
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
      .then((coach) => explain(coach, state, move))
      .catch(excused("there are no reasons to give"));
    const isOther = move && explanation.other?.move === match.game.notation.format(move);
    return [
      ...(isOfLast
        ? [{ text: `  The last move, with ${boardIn({ game: match.game, state }).caption}:` }]
        : []),
      ...explanationLines(explanation, isOther ? (isOfLast ? "Played" : "Against") : undefined),
    ];
  }
}

function excused(excuse: string): (error: unknown) => never {
  return (error) => refuse("unsupported", `${excuse}: ${problemIn(error).message}`);
}
