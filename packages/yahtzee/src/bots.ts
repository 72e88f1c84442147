import { remembered } from "@dicelog/engine/basics";
import type { BotKind, Strategy } from "@dicelog/engine/game";
import type { YahtzeeContext } from "./context.js";
import type { YahtzeeMove } from "./moves.js";
import { Choices } from "./solver/choices.js";
import { TurnPlanner } from "./solver/turn-planner.js";

/** Hosts seat a bot as often as they like, so its tables are built once for each set of rules. */
const planners = new Map<string, TurnPlanner>();

function greedyStrategy(): Strategy<YahtzeeContext, YahtzeeMove> {
  let planner: TurnPlanner | undefined;
  return {
    choose(context) {
      const { rules, joker } = context;
      const plan = (): TurnPlanner =>
        new TurnPlanner(new Choices(rules, joker), { countsYahtzeeBonus: false, after: () => 0 });
      planner ??= remembered(planners, `${rules.name} ${joker}`, plan);
      return planner.best(context);
    },
  };
}

export const greedy: BotKind<YahtzeeContext, YahtzeeMove> = {
  name: "greedy",
  about: "plays for the most points from this turn alone, bonuses aside",
  named: (name) => (name === "greedy" ? greedyStrategy() : undefined),
};
