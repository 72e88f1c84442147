import { legalMovesIn, type Match } from "@dicelog/engine";
import {
  bestAmong,
  catalogued,
  direction,
  hasRealDice,
  type Move,
  type Opening,
  setupOf,
  signOf,
  strategyNamed,
  type Unit,
} from "@dicelog/engine/game";
import { type GoalSettings, type Outlook, outlookOf, SERIOUS_COST } from "@dicelog/solver";
import { entersFinalHands } from "../review/final-hands.js";
import { type Adviser, adviserFor, judge, otherValuation, type Verdict } from "./advice.js";

/** A choice is hard if the obvious move would have cost this share of a serious mistake. */
const HARD_SHARE = 0.5;

/** What a coach says of one move. */
export interface Remark extends Verdict, Outlook {
  readonly unit: Unit;
  readonly lowestWins?: true;
  /** When judging by winning: the points that the move gave up against the best, or with a minus, gained. */
  readonly pointsCost?: number;
  /** When the move was right: the obvious move, and what that would have cost. */
  readonly temptation?: { readonly move: string; readonly cost: number };
  /** Present if the player seems to enter only each turn's last dice. The move then costs nothing. */
  readonly finalHand?: true;
}

/** Judges by winning wherever there is a rival, with the points beside it. */
export function coachFor({ game, header }: Opening, settings: GoalSettings): Promise<Adviser> {
  return adviserFor(game, setupOf(header), { ...settings, isCoach: true });
}

export async function remarkOn(coach: Adviser, match: Match, move: Move): Promise<Remark> {
  const { game, valuation } = coach;
  const { state } = match;
  const { context } = state;
  const { unit } = valuation;
  const about = { unit, ...outlookOf(valuation), ...direction(valuation) };
  if (hasRealDice(match.header) && entersFinalHands(match.apply({ kind: "move", move }), match.seat))
    return { ...about, best: game.notation.format(move), cost: 0, exact: false, finalHand: true };
  await valuation.prepare?.(state, coach.settings);
  const points = unit === "points" ? undefined : await otherValuation(coach);
  const verdict = judge(game, valuation, state, move);
  const legal = legalMovesIn(game, state);
  if (verdict.cost > 0) {
    const worth = (one: Move): number =>
      points ? signOf(points) * points.moveValue(context, one, state) : 0;
    return {
      ...about,
      ...verdict,
      ...(points && { pointsCost: worth(bestAmong(valuation, state, legal)) - worth(move) }),
    };
  }
  const novice = strategyNamed(game.bots, catalogued(game).seating.players[0]?.bot ?? "");
  const temptation = [novice?.choose(context, () => legal), points && bestAmong(points, state, legal)]
    .flatMap((other) =>
      other ? [{ move: game.notation.format(other), cost: judge(game, valuation, state, other).cost }] : [],
    )
    .find(({ cost }) => cost >= HARD_SHARE * SERIOUS_COST[unit]);
  return { ...about, ...verdict, ...(temptation && { temptation }) };
}
