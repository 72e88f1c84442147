import {
  type Advice,
  adviceFor,
  Coach,
  catalogued,
  defaultGoalOf,
  type Explanation,
  explain,
  type GoalSettings,
  type Remark,
  valuationAt,
  withExactness,
} from "@dicelog/analysis";
import { fail, type Match, parseLegalMove, type Result, setupOf, type Valuation } from "@dicelog/engine";
import { isLeft, map, right } from "fp-ts/lib/Either.js";

async function valuationOf(
  { game, header, state }: Match,
  settings: GoalSettings,
): Promise<Result<Valuation>> {
  if (state.awaits === "dice" && defaultGoalOf(game))
    return fail("illegal", "dice are awaited, so there is no move to advise on; call roll() first");
  return valuationAt(game, setupOf(header), state, settings);
}

export async function advised(match: Match, settings: GoalSettings): Promise<Result<Advice>> {
  return map((valuation: Valuation) =>
    withExactness(adviceFor(match.game, valuation, match.state), settings.goal),
  )(await valuationOf(match, settings));
}

export async function explained(
  match: Match,
  settings: GoalSettings & { readonly move?: string },
): Promise<Result<Explanation>> {
  const move = settings.move === undefined ? right(undefined) : parseLegalMove(match, String(settings.move));
  if (isLeft(move)) return move;
  const valuation = await valuationOf(match, settings);
  return isLeft(valuation)
    ? valuation
    : explain(match.game, setupOf(match.header), match.state, valuation.right, settings, move.right);
}

export async function judged(match: Match, text: string, settings: GoalSettings): Promise<Result<Remark>> {
  const move = parseLegalMove(match, String(text));
  if (isLeft(move)) return move;
  return map((coach: Coach) => coach.remarkOn(match.state, move.right))(
    await Coach.open(catalogued(match.game), setupOf(match.header), settings),
  );
}
