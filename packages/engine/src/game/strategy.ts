import type { Move } from "./move.js";

/** A deterministic way to play. It sees the position and nothing else. */
export interface Strategy<Context = unknown, M extends Move = Move> {
  choose(context: Context, legalMoves: () => readonly M[]): M;
}

export interface BotKind<Context = unknown, M extends Move = Move> {
  /** As people write it, with N for a number. */
  readonly name: string;
  readonly about: string;
  /** The strategy, if `name` is of this kind. */
  named(name: string): Strategy<Context, M> | undefined;
}

export function strategyNamed(
  { bots = [] }: { readonly bots?: readonly BotKind[] },
  name: string,
): Strategy | undefined {
  for (const kind of bots) {
    const strategy = kind.named(name);
    if (strategy) return strategy;
  }
  return undefined;
}
