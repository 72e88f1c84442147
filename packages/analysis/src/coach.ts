import type { Match } from "@dicelog/engine";
import { legalMovesIn } from "@dicelog/engine";
import {
  type Game,
  hasRealDice,
  type Move,
  type Setup,
  type Strategy,
  strategyNamed,
  type Unit,
  type Valuation,
} from "@dicelog/engine/game";
import { type GoalSettings, judge, type Verdict } from "./advice.js";
import type { CatalogGame } from "./catalog.js";
import { entersFinalHands } from "./final-hands.js";
import { coachsGoalOf } from "./goals.js";
import { otherValuation, valuationFor } from "./solving.js";
import { bestAmong, SERIOUS_COST } from "./values.js";

/** A choice is hard if the obvious move would have cost this share of a serious mistake. */
const HARD_SHARE = 0.5;

/** What a coach says of one move. */
export interface Remark extends Verdict {
  readonly unit: Unit;
  /** When judging by winning: the points that the move gave up against the best, or with a minus, gained. */
  readonly pointsCost?: number;
  /** When the move was right: the obvious move, and what that would have cost. */
  readonly temptation?: { readonly move: string; readonly cost: number };
  /** Present if the player seems to enter only each turn's last dice. The move then costs nothing. */
  readonly finalHand?: true;
}

/** Judges by winning wherever there is a rival, with the points beside it. */
export class Coach {
  private constructor(
    readonly game: Game,
    readonly valuation: Valuation,
    readonly points: Valuation | undefined,
    readonly novice: Strategy | undefined,
  ) {}

  static async open(game: CatalogGame, setup: Setup, settings: GoalSettings): Promise<Coach> {
    const valuation = await valuationFor(
      game,
      setup,
      settings,
      settings.goal ?? coachsGoalOf(game, setup.seats),
    );
    const points =
      valuation.unit === "points" ? undefined : await otherValuation(game, setup, settings, "win-chance");
    return new Coach(game, valuation, points, strategyNamed(game.bots, game.seating.players[0]?.bot ?? ""));
  }

  remarkOn(match: Match, move: Move): Remark {
    const { game, valuation, points } = this;
    const { state } = match;
    const { context } = state;
    const { unit } = valuation;
    if (hasRealDice(match.header) && entersFinalHands(match.apply({ kind: "move", move }), match.seat))
      return { unit, best: game.notation.format(move), cost: 0, finalHand: true };
    const verdict = judge(game, valuation, state, move);
    const legal = legalMovesIn(game, state);
    if (verdict.cost > 0) {
      const best = bestAmong(valuation, context, legal);
      return {
        unit,
        ...verdict,
        ...(points && { pointsCost: points.moveValue(context, best) - points.moveValue(context, move) }),
      };
    }
    const obvious = [this.novice?.choose(context, () => legal), points && bestAmong(points, context, legal)];
    const temptation = obvious
      .flatMap((other) =>
        other ? [{ move: game.notation.format(other), cost: judge(game, valuation, state, other).cost }] : [],
      )
      .find(({ cost }) => cost >= HARD_SHARE * SERIOUS_COST[unit]);
    return { unit, ...verdict, ...(temptation && { temptation }) };
  }
}
