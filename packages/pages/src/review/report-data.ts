import type { Die, Panel, Race, SheetRow, Unit } from "@dicelog/engine/game";
import type { Horizon } from "@dicelog/solver";

// All that the page is given. Every judgement and every figure's wording is made here, not there.

export interface Judgement {
  readonly move: string;
  readonly best: string;
  /** Says so where the best move for points is not the best for winning. */
  readonly note?: string;
  /** Absent when the move cost nothing. */
  readonly cost?: string;
  /** The mistake and its cost, in a sentence. */
  readonly lesson?: string;
  /** The cost as a share of a serious mistake's. */
  readonly weight: number;
}

/** The game just after one move or one roll. */
export interface Frame {
  readonly player: number;
  /** Which of the player's turns it is in, from 1. */
  readonly round: number;
  readonly opensTurn: boolean;
  readonly text: string;
  /** Places in the report's `dice`. */
  readonly dice: readonly number[];
  readonly tiles?: readonly number[];
  readonly rollsLeft?: number;
  readonly race?: Race;
  /** Places in the report's `panels`. */
  readonly panels?: readonly number[];
  readonly notes?: readonly string[];
  /** Places in `sheetRows`. */
  readonly sheet?: readonly number[];
  /** What the chart plots for each player, and the same in words. */
  readonly values: readonly number[];
  readonly labels: readonly string[];
  readonly decision?: Judgement;
  /** Present if a bot made the move in its player's place. */
  readonly isStandIns?: true;
  readonly luck?: { readonly change: string; readonly swing?: "good" | "bad" };
}

export interface PlayerSummary {
  readonly name: string;
  readonly role: string;
  readonly score: number;
  readonly won: boolean;
  readonly ledger?: {
    readonly luck: string;
    /** Absent if every move was the best. */
    readonly cost?: string;
    /** Each as a share of the largest figure on the page, from -1 to 1. */
    readonly luckShare: number;
    readonly costShare: number;
    readonly accuracy: string;
  };
}

export interface ReportData {
  readonly title: string;
  readonly headline: string;
  /** Whether luck or skill decided it, in a sentence. Empty with no review. */
  readonly verdict: string;
  readonly players: readonly PlayerSummary[];
  /** The seats, best first. */
  readonly ranking: readonly number[];
  readonly unit: Unit | "score";
  /** With `turn`, the chart plots each score with what the turn in play is expected to add. */
  readonly horizon?: Horizon;
  readonly lowestWins?: true;
  readonly caveat: string;
  // Dice, panels and most rows of a scorecard, recur from frame to frame, so each is stored once.
  readonly dice: readonly Die[];
  readonly sheetRows: readonly SheetRow[];
  readonly panels: readonly Panel[];
  readonly frames: readonly Frame[];
}
