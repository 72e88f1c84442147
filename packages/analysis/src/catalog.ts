import type { Result } from "@dicelog/engine/basics";
import type { ChartState, Game, Options, Player, Setup, Strategy } from "@dicelog/engine/game";

export interface Flag {
  readonly name: string;
  readonly placeholder: string;
  readonly about: string;
}

/** A point in a game, as flags describe it. */
export interface DescribedPosition<Context> {
  readonly seats: number;
  readonly state: ChartState<Context>;
}

/** A game, with what single commands need beyond the contract. */
export interface CatalogGame<Types = unknown> extends Game<Types> {
  /** Who plays when nobody is named. With `asksName`, a person is seated ahead of them. */
  readonly seating: { readonly asksName: boolean; readonly players: readonly Player[] };
  /** For `advise GAME`. */
  readonly positionFlags?: readonly Flag[];
  parsePosition?(flags: Readonly<Record<string, string>>, options: Options): DescribedPosition<unknown>;
  /** For `score`: what a hand scores in each box of an empty card. */
  scoreHand?(faces: readonly number[]): Readonly<Record<string, number>>;
  /** For `odds`: each seat's exact chance of winning when these strategies play. */
  odds?(setup: Setup, strategies: readonly Strategy[]): Promise<Result<readonly number[]>>;
}

export function againstComputer(bot: string): CatalogGame["seating"] {
  return { asksName: true, players: [{ name: "Computer", bot }] };
}

/** Someone's game, in which the computer is its first bot. */
export function catalogued(game: Game): CatalogGame {
  const bot = game.bots.find((kind) => kind.named(kind.name))?.name ?? "random";
  return { seating: againstComputer(bot), ...game };
}
