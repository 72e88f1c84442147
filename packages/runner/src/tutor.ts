import {
  type Adviser,
  adviserForPerson,
  type Counselling,
  coachFor,
  counselAt,
  explain,
  hintFor,
  judgeBy,
  remarkOn,
} from "@dicelog/coach";
import { boardIn, type Match, parseLegalMove } from "@dicelog/engine";
import { problemIn, refuse } from "@dicelog/engine/basics";
import { type ChartState, type Move, type Opening, setupOf } from "@dicelog/engine/game";
import type { GoalSettings } from "@dicelog/solver";
import { coachLines, explanationLines, hintLines } from "./text/advice-lines.js";
import { counselLines } from "./text/counsel-lines.js";
import { prose, type TextLine } from "./text/wrapping.js";

/** The coach at a game's prompts: its remarks, `hint` and `why`.  */
export class Tutor {
  #last: { readonly state: ChartState; readonly move: Move } | undefined;
  /** Whether a plain `why` would follow a remark of the coach's, and so be about the last move. */
  #hasJustRemarked = false;

  constructor(
    readonly opening: Opening,
    readonly settings: GoalSettings,
  ) {}

  /** No table is solved until this is first called. */
  open(): Promise<Adviser> {
    return coachFor(this.opening, this.settings);
  }

  async #coachAt(state: ChartState): ReturnType<typeof adviserForPerson> {
    return adviserForPerson(await this.open(), state);
  }

  #counselAt(state: ChartState): Promise<Counselling> {
    return counselAt(this.opening.game, setupOf(this.opening.header), state, this.settings);
  }

  /** Takes note of a person's move, and gives the coach's remark on it if one is wanted. */
  async follow(match: Match, move: Move, remarks: boolean): Promise<readonly TextLine[]> {
    if (match.game.secrets) {
      const verdict = remarks ? judgeBy(match.game, await this.#counselAt(match.state), move) : undefined;
      return verdict?.lesson ? [{ text: `  Coach: ${verdict.lesson}`, tone: "bad" }] : [];
    }
    const coach = remarks ? await this.#coachAt(match.state) : undefined;
    const remark = coach && (await remarkOn(coach, match, move));
    const said = remark ? coachLines(match.game, remark) : [];
    const lines = coach && said.length > 0 ? [...said, ...notesOf(coach)] : [];
    this.#last = { state: match.state, move };
    this.#hasJustRemarked = lines.length > 0 && !remark?.finalHand;
    return lines;
  }

  async hint(state: ChartState, wantsAll: boolean): Promise<readonly TextLine[]> {
    if (state.awaits !== "move") refuse("illegal", "there is no move to choose just now");
    const { game } = this.opening;
    if (game.secrets)
      return counselLines(game, await this.#counselAt(state).catch(excused("there is no hint")), wantsAll);
    const coach = await this.#coachAt(state).catch(excused("there is no hint"));
    const { advice, points } = await hintFor(coach, state);
    this.#hasJustRemarked = false;
    return [...notesOf(coach), ...hintLines(coach.game, advice, points, wantsAll)];
  }

  /** `about` is empty, `last`, or a move. */
  async why(match: Match, about: string): Promise<readonly TextLine[]> {
    if (match.game.secrets) return this.hint(match.state, false);
    const isOfLast =
      about === "last" || (about === "" && (this.#hasJustRemarked || match.state.awaits !== "move"));
    this.#hasJustRemarked = false;
    const { state, move } = isOfLast
      ? (this.#last ?? refuse("illegal", "there is no move to explain yet"))
      : { state: match.state, move: about === "" ? undefined : parseLegalMove(match, about) };
    const noReasons = excused("there are no reasons to give");
    const coach = await this.#coachAt(state).catch(noReasons);
    const explanation = await explain(coach, state, move).catch(noReasons);
    const isOther = move && explanation.other?.move === match.game.notation.format(move);
    return [
      ...(isOfLast
        ? [{ text: `  The last move, with ${boardIn({ game: match.game, state }).caption}:` }]
        : []),
      ...notesOf(coach),
      ...explanationLines(match.game, explanation, isOther ? (isOfLast ? "Played" : "Against") : undefined),
    ];
  }
}

function notesOf({ notes }: { readonly notes: readonly string[] }): readonly TextLine[] {
  return notes.map((note) => prose(note, "  "));
}

function excused(excuse: string): (error: unknown) => never {
  return (error) => refuse("unsupported", `${excuse}: ${problemIn(error).message}`);
}
