import { type BotKind, bestOf, type Strategy } from "@dicelog/engine";
import { appraiser } from "./appraiser.js";
import { Choices } from "./choices.js";
import type { YahtzeeContext } from "./context.js";
import type { YahtzeeMove } from "./moves.js";

function greedyStrategy(): Strategy<YahtzeeContext, YahtzeeMove> {
  let worth: ReturnType<typeof appraiser> | undefined;
  return {
    choose(context, legalMoves) {
      const worthOf =
        worth ??
        appraiser(new Choices(context.rules, context.joker), { countsYahtzeeBonus: false, after: () => 0 });
      worth = worthOf;
      return bestOf(legalMoves(), (move) => worthOf(context, move));
    },
  };
}

export const greedy: BotKind<YahtzeeContext, YahtzeeMove> = {
  name: "greedy",
  about: "plays for the most points from this turn alone, bonuses aside",
  named: (name) => (name === "greedy" ? greedyStrategy() : undefined),
};
