import { legalMovesIn } from "@dicelog/engine";
import { refuse, unlessRefused } from "@dicelog/engine/basics";
import {
  bestAmong,
  type ChartState,
  direction,
  type Game,
  hasDecisions,
  type Move,
  type Setup,
  signOf,
  TOLERANCE,
  type Unit,
} from "@dicelog/engine/game";
import {
  coachsGoalOf,
  type GoalSettings,
  hasBothGoals,
  type Outlook,
  outlookOf,
  SERIOUS_COST,
  type Valuation,
  valuationFor,
} from "@dicelog/solver";

export interface Advice extends Outlook {
  readonly unit: Unit;
  /** Whether the values are exact, or estimates. */
  readonly exact: boolean;
  readonly lowestWins?: true;
  /** Best first. */
  readonly moves: readonly { readonly move: string; readonly value: number }[];
}

export function adviceFor(game: Game, valuation: Valuation, state: ChartState): Advice {
  const about = {
    unit: valuation.unit,
    ...outlookOf(valuation),
    exact: valuation.isExact(state),
    ...direction(valuation),
  };
  const noBetter = valuation.lowestWins ? Math.max : Math.min;
  const { seat } = game.standing(state.context);
  if (state.awaits === "dice")
    return { ...about, moves: [{ move: "roll", value: valuation.value(state, seat) }] };
  const left = legalMovesIn(game, state);
  const moves: { move: string; value: number }[] = [];
  // Picking as the optimal bot does keeps the two in agreement on ties.
  while (left.length > 0) {
    const best = bestAmong(valuation, state, left);
    left.splice(left.indexOf(best), 1);
    const value = noBetter(
      valuation.moveValue(state.context, best, state),
      ...moves.slice(-1).map((last) => last.value),
    );
    moves.push({ move: game.notation.format(best), value });
  }
  return { ...about, moves };
}

export interface Verdict {
  readonly best: string;
  /** How much better the best move's value is. It is 0 where learned values cannot tell the two apart. */
  readonly cost: number;
  readonly exact: boolean;
}

export function judge(game: Game, valuation: Valuation, state: ChartState, chosen: Move): Verdict {
  const worth = (move: Move): number => signOf(valuation) * valuation.moveValue(state.context, move, state);
  const best = bestAmong(valuation, state, legalMovesIn(game, state));
  const cost = worth(best) - worth(chosen);
  return {
    best: game.notation.format(best),
    cost: cost > (valuation.margin ?? 0) + TOLERANCE ? cost : 0,
    exact: valuation.isExact(state),
  };
}

/** A few words that are the same for all mistakes of one kind. */
export function kindOfMistake(game: Game, valuation: Valuation, state: ChartState, chosen: Move): string {
  const best = bestAmong(valuation, state, legalMovesIn(game, state));
  return valuation.kindOfMistake?.(chosen, best) ?? `${chosen.type} when ${best.type} was best`;
}

/** Where the best move for points gives up a real chance of winning. */
export interface Disagreement {
  readonly forPoints: string;
  readonly forWinning: string;
  /** The chance of winning that playing for points gives up. */
  readonly gap: number;
  readonly exact: boolean;
}

/** With `isCoach`, the default goal is winning wherever there is a rival. */
export type Judging = GoalSettings & { readonly isCoach?: boolean };

/** A game, solved for one goal. */
export interface Adviser {
  readonly game: Game;
  readonly setup: Setup;
  readonly settings: GoalSettings;
  readonly valuation: Valuation;
}

export async function adviserFor(game: Game, setup: Setup, settings: Judging): Promise<Adviser> {
  if (!hasDecisions(game)) refuse("unsupported", `${game.name} has no decisions to judge`);
  const preferred = settings.isCoach ? coachsGoalOf(game, setup.seats) : undefined;
  return {
    game,
    setup,
    settings,
    valuation: await valuationFor(game, setup, settings, { goal: settings.goal, preferred }),
  };
}

/** The valuation for the other goal, where the game has both. */
export async function otherValuation({
  game,
  setup,
  settings,
  valuation,
}: Adviser): Promise<Valuation | undefined> {
  const goal = valuation.unit === "points" ? "win" : "points";
  return hasBothGoals(game, setup.seats) && valuation.horizon !== "turn" && valuation.method === "solved"
    ? unlessRefused(valuationFor(game, setup, settings, { goal }))
    : undefined;
}

/** No move changes a chance by more than this from certain. */
const DECIDED = 5e-5;

/** Once a game is won or lost whatever is played, a person is better served by points. `notes` then says so. */
export async function adviserForPerson(
  adviser: Adviser,
  state: ChartState,
): Promise<Adviser & { readonly notes: readonly string[] }> {
  const { game, setup, settings, valuation } = adviser;
  const chances =
    valuation.unit === "points"
      ? []
      : legalMovesIn(game, state).map((move) => valuation.moveValue(state.context, move, state));
  const isWon = chances.every((chance) => chance > 1 - DECIDED);
  if (
    valuation.method === "learned" ||
    chances.length < 2 ||
    !(isWon || chances.every((chance) => chance < DECIDED))
  )
    return { ...adviser, notes: [] };
  const points =
    (await otherValuation(adviser)) ?? (await valuationFor(game, setup, settings, { goal: "turn" }));
  const sureness = valuation.isExact(state) ? "" : "as good as ";
  return {
    ...adviser,
    valuation: points,
    notes: [`The game is ${sureness}${isWon ? "won" : "lost"}, so this goes by points.`],
  };
}

/** A gap under `least` is passed over. */
export async function disagreementAt(
  adviser: Adviser,
  state: ChartState,
  least = SERIOUS_COST["win-chance"],
): Promise<Disagreement | undefined> {
  const { game, valuation } = adviser;
  const other = state.awaits === "move" && (await otherValuation(adviser));
  if (!other) return undefined;
  const [points, winning] = valuation.unit === "points" ? [valuation, other] : [other, valuation];
  const forPoints = bestAmong(points, state, legalMovesIn(game, state));
  const { best: forWinning, cost: gap, ...rest } = judge(game, winning, state, forPoints);
  return gap >= least ? { forPoints: game.notation.format(forPoints), forWinning, gap, ...rest } : undefined;
}

export async function adviceOf({ game, valuation, settings }: Adviser, state: ChartState): Promise<Advice> {
  await valuation.prepare?.(state, settings);
  return adviceFor(game, valuation, state);
}

/** The advice, and beside that for winning, the advice for points. */
export async function hintFor(
  adviser: Adviser,
  state: ChartState,
): Promise<{ advice: Advice; points?: Advice }> {
  const points = adviser.valuation.unit === "points" ? undefined : await otherValuation(adviser);
  return { advice: await adviceOf(adviser, state), points: points && adviceFor(adviser.game, points, state) };
}
