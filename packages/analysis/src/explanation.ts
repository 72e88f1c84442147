import { legalMovesIn } from "@dicelog/engine";
import { refuse, sameValue } from "@dicelog/engine/basics";
import type { Account, ChartState, Move, Unit } from "@dicelog/engine/game";
import { type Adviser, exactness } from "./advice.js";
import { explainerFor } from "./valuation.js";
import { bestAmong, type Outlook, outlookOf } from "./values.js";

export interface MoveAccount extends Account {
  readonly move: string;
  readonly value: number;
}

/** Why one move is better than another. */
export interface Explanation extends Outlook {
  readonly unit: Unit;
  readonly exact?: boolean;
  readonly best: MoveAccount;
  /** The move that was asked about, or else the runner-up. Absent if there is only one. */
  readonly other?: MoveAccount;
  readonly position: Account;
}

const NO_REASONS: Account = { figures: {}, words: [] };

/** The state must await a move. A game whose own solver has no explainer gets the values alone. */
export async function explain(
  { game, setup, valuation, settings }: Adviser,
  state: ChartState,
  asked?: Move,
): Promise<Explanation> {
  if (state.awaits !== "move")
    refuse("unsupported", "there is no move to choose just now, and so none to explain");
  const { context } = state;
  await valuation.prepare?.(state, settings);
  const legal = legalMovesIn(game, state);
  const best = bestAmong(valuation, state, legal);
  const rest = legal.filter((move) => move !== best);
  let other = asked && !sameValue(asked, best) ? asked : undefined;
  if (!other && rest.length > 0) other = bestAmong(valuation, state, rest);
  const explainer = valuation.accountOf ? undefined : await explainerFor(game, setup, settings);
  const account = (move: Move): MoveAccount => ({
    move: game.notation.format(move),
    value: valuation.moveValue(context, move, state),
    ...(explainer?.ofMove(context, move, valuation) ?? valuation.accountOf?.(state, move) ?? NO_REASONS),
  });
  return {
    unit: valuation.unit,
    ...outlookOf(valuation),
    ...exactness(valuation, state),
    best: account(best),
    ...(other && { other: account(other) }),
    position: explainer?.ofPosition(context) ?? NO_REASONS,
  };
}
