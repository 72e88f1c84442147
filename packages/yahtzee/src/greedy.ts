import type { BotKind, Strategy } from "@dicelog/engine";
import { Appraiser } from "./appraiser.js";
import { Choices } from "./choices.js";
import type { YahtzeeContext } from "./context.js";
import type { YahtzeeMove } from "./moves.js";

function greedyStrategy(): Strategy<YahtzeeContext, YahtzeeMove> {
  let appraiser: Appraiser | undefined;
  return {
    choose(context) {
      appraiser ??= new Appraiser(new Choices(context.rules, context.joker), {
        countsYahtzeeBonus: false,
        after: () => 0,
      });
      return appraiser.best(context);
    },
  };
}

export const greedy: BotKind<YahtzeeContext, YahtzeeMove> = {
  name: "greedy",
  about: "plays for the most points from this turn alone, bonuses aside",
  named: (name) => (name === "greedy" ? greedyStrategy() : undefined),
};
