import type { BotKind, Strategy } from "@dicelog/engine/game";
import { bankOf, type PigContext, rivalBankOf } from "./context.js";
import { PASS, type PigMove, ROLL } from "./moves.js";
import { wins } from "./rules.js";

export type PigStrategy = Strategy<PigContext, PigMove>;

function passingWhen(passes: (context: PigContext) => boolean): PigStrategy {
  return { choose: (context) => (passes(context) ? PASS : ROLL) };
}

function passingWins(context: PigContext): boolean {
  return wins(bankOf(context) + context.points, context.target);
}

/** From Neller and Presser's "keep pace and end race". */
const END_RACE_BANK = 71;

function keepsPace(context: PigContext): boolean {
  if (passingWins(context)) return true;
  const own = bankOf(context);
  const rival = rivalBankOf(context);
  return Math.max(own, rival) < END_RACE_BANK && context.points >= 21 + Math.round((rival - own) / 8);
}

function holding(
  name: string,
  about: string,
  passesEarly: (context: PigContext) => boolean,
): BotKind<PigContext, PigMove> {
  const pattern = new RegExp(`^${name.replace("N", "(0*[1-9]\\d{0,8})")}$`);
  return {
    name,
    about,
    named(typed) {
      const limit = Number(pattern.exec(typed)?.[1]);
      return limit ? passingWhen((context) => context.points >= limit || passesEarly(context)) : undefined;
    },
  };
}

export const pigBots: readonly BotKind<PigContext, PigMove>[] = [
  holding("hold-at-N", "passes once the turn has N points (N from 1), and only then", () => false),
  holding("hold-at-N-or-goal", "the same, but also passes when that wins", passingWins),
  {
    name: "keep-pace",
    about: "holds near 21, later when behind, and races once a bank reaches 71",
    named: (typed) => (typed === "keep-pace" ? passingWhen(keepsPace) : undefined),
  },
];
