import { legalMovesIn } from "@dicelog/engine";
import { refuse, sameValue } from "@dicelog/engine/basics";
import {
  type Account,
  bestAmong,
  type ChartState,
  direction,
  type Move,
  scoringOf,
  type Unit,
} from "@dicelog/engine/game";
import { explainerFor, type Outlook, outlookOf } from "@dicelog/solver";
import type { Adviser } from "./advice.js";

export interface MoveAccount extends Account {
  readonly move: string;
  readonly value: number;
}

/** Why one move is better than another. */
export interface Explanation extends Outlook {
  readonly unit: Unit;
  readonly exact: boolean;
  readonly best: MoveAccount;
  /** The move that was asked about, or else the runner-up. Absent if there is only one. */
  readonly other?: MoveAccount;
  readonly position: Account;
  /** The one difference that decides between the two, as a sentence about the best. */
  readonly difference?: string;
  readonly lowestWins?: true;
}

const NO_REASONS: Account = { figures: {}, words: [] };

/** For the figures that any chart has. */
function contrastIn(
  lowestWins: boolean | undefined,
  { figures: better }: Account,
  { figures: worse }: Account,
): string {
  const gain = ((better.gain ?? 0) - (worse.gain ?? 0)) * (lowestWins ? -1 : 1);
  if (gain > 0) return "It does more for your score at once.";
  if (better.endChance === 1 && worse.endChance !== 1)
    return "Going on would risk more than it is likely to bring.";
  if ((better.endChance ?? 0) >= (worse.endChance ?? 0))
    return "It leaves you better placed for what follows.";
  return worse.endChance === 1
    ? "Going on is likely to bring more than it risks."
    : "The next throw is less likely to end the turn.";
}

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
  const [better, worse] = [account(best), other && account(other)];
  const difference =
    worse &&
    (valuation.accountOf
      ? contrastIn(scoringOf(game, setup.seats).lowestWins, better, worse)
      : explainer?.contrast?.(better, worse));
  return {
    unit: valuation.unit,
    ...outlookOf(valuation),
    exact: valuation.isExact(state),
    ...direction(valuation),
    best: better,
    ...(worse && { other: worse }),
    ...(difference && { difference }),
    position: explainer?.ofPosition(context) ?? NO_REASONS,
  };
}
