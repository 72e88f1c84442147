import { getOrCreate } from "@dicelog/engine/basics";
import type { BotKind, Strategy } from "@dicelog/engine/game";
import type { YahtzeeContext } from "./context.js";
import type { YahtzeeMove } from "./moves.js";
import type { YahtzeeRules } from "./rules.js";
import type { Joker } from "./scoring.js";
import { Choices } from "./solver/choices.js";
import { limitPassedBy } from "./solver/limits.js";
import { plainlyBest } from "./solver/plain-planner.js";
import { TurnPlanner } from "./solver/turn-planner.js";

/** Hosts seat a bot as often as they like, so its tables are built once for each set of rules. */
const planners = new WeakMap<YahtzeeRules["boxes"], Map<Joker, TurnPlanner | null>>();

function plannerFor({ rules, joker }: YahtzeeContext): TurnPlanner | null {
  const byJoker = getOrCreate(planners, rules.boxes, () => new Map<Joker, TurnPlanner | null>());
  return getOrCreate(byJoker, joker, () =>
    limitPassedBy(rules)
      ? null
      : new TurnPlanner(new Choices(rules, joker), { countsYahtzeeBonus: false, after: () => 0 }),
  );
}

const strategy: Strategy<YahtzeeContext, YahtzeeMove> = {
  choose: (context, legalMoves) => plannerFor(context)?.best(context) ?? plainlyBest(context, legalMoves()),
};

export const greedy: BotKind<YahtzeeContext, YahtzeeMove> = {
  name: "greedy",
  about: "plays for the most points from this turn alone, bonuses aside",
  named: (name) => (name === "greedy" ? strategy : undefined),
};
