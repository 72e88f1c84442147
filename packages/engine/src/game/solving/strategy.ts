import { firstFound } from "../../basics/lists.js";
import { refuse } from "../../basics/refusal.js";
import { quote } from "../../basics/text.js";
import type { ChartState } from "../chart-state.js";
import type { Move } from "../move.js";

/** Gives a number from 0 up to 1. In a seeded game it follows from the seed, and otherwise nobody can foresee it. */
export type Chance = () => number;

/** A way to play. It sees the position as its seat may, and nothing else. */
export interface Strategy<Context = unknown, M extends Move = Move> {
  choose(context: Context, legalMoves: () => readonly M[], state?: ChartState<Context>, chance?: Chance): M;
}

/** A bot with one name and one way to play. */
export interface SimpleBot<Context = unknown, M extends Move = Move> {
  readonly name: string;
  readonly about: string;
  choose(context: Context, legalMoves: readonly M[], chance: Chance): M | undefined;
}

/** A family of bots, such as `hold-at-N`. */
export interface BotKind<Context = unknown, M extends Move = Move> {
  /** As people write it, with N for a number. */
  readonly name: string;
  readonly about: string;
  /** The strategy, if `name` is of this kind. */
  named(name: string): Strategy<Context, M> | undefined;
}

export function botKindOf(bot: SimpleBot | BotKind): BotKind {
  if ("named" in bot) return bot;
  const { name, about } = bot;
  const strategy: Strategy = {
    choose: (context, legalMoves, _, chance = () => 0.5) =>
      bot.choose(context, legalMoves(), chance) ?? refuse("bot", `bot ${quote(name)} chose no move`),
  };
  return { name, about, named: (typed) => (typed === name ? strategy : undefined) };
}

/** A game's own bots, with one of each family. */
export function ownBotNames({ bots }: { readonly bots: readonly BotKind[] }): readonly string[] {
  return bots.map(({ name }) => name.replace("N", "20")).filter((name) => strategyNamed(bots, name));
}

export function strategyNamed(bots: readonly BotKind[], name: string): Strategy | undefined {
  return firstFound(bots, (kind) => kind.named(name));
}
