import type { BotKind, Strategy } from "@dicelog/engine";
import type { YahtzeeContext } from "./context.js";
import type { YahtzeeMove } from "./moves.js";
import { Choices } from "./solver/choices.js";
import { TurnPlanner } from "./solver/turn-planner.js";

function greedyStrategy(): Strategy<YahtzeeContext, YahtzeeMove> {
  let planner: TurnPlanner | undefined;
  return {
    choose(context) {
      planner ??= new TurnPlanner(new Choices(context.rules, context.joker), {
        countsYahtzeeBonus: false,
        after: () => 0,
      });
      return planner.best(context);
    },
  };
}

export const greedy: BotKind<YahtzeeContext, YahtzeeMove> = {
  name: "greedy",
  about: "plays for the most points from this turn alone, bonuses aside",
  named: (name) => (name === "greedy" ? greedyStrategy() : undefined),
};
