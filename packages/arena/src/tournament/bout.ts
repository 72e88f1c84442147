// One game between two bots, either of which may fail.

import { judge, kindOfMistake } from "@dicelog/coach";
import { Match, outcomeOf, play } from "@dicelog/engine";
import { addTo, groupDigits, itemsOf, poppedTo, problemIn, quote, range } from "@dicelog/engine/basics";
import { type Game, headerFor, type Options, type Player } from "@dicelog/engine/game";
import { computerOf, movesOf, type SeatedBot, type Solving, seatBots, type Valuation } from "@dicelog/solver";

/** A game is given up at 25 times the length of one between the game's usual computers, within these bounds on its events. */
const PATIENCE = { times: 25, least: 5000, most: 900_000, gamesTimed: 3 };

export interface Ring {
  readonly game: Game;
  readonly options: Options;
  readonly mostEvents: number;
  /** The game's usual computer. */
  readonly sparring: { readonly player: Player; readonly bot: SeatedBot | undefined };
}

export type Bout = { readonly match: Match } & (
  | { readonly end: "finished"; readonly winners: readonly number[] }
  | { readonly end: "endless" }
  | { readonly end: "forfeit"; readonly seat: number; readonly message: string }
);

export async function playBout(
  { game, options, mostEvents }: Ring,
  players: readonly Player[],
  bots: readonly (SeatedBot | undefined)[],
  seed: string,
): Promise<Bout> {
  let match = Match.start(game, headerFor(game, options, players, { source: "seed", seed }));
  const moves = movesOf(bots);
  try {
    await play(
      match,
      (now) => (now.seq < mostEvents ? moves(now) : undefined),
      (next) => (match = next),
    );
  } catch (error) {
    const { kind, message } = problemIn(error);
    if (kind !== "bot") throw error;
    return { end: "forfeit", match, seat: match.seat, message };
  }
  const { finished, winners } = outcomeOf(match.with({ logged: match.seq }));
  if (finished) return { end: "finished", match, winners };
  // A game that runs out of events is one bot's doing if its rival had no part in all the second half.
  const { seat, player } = match;
  const since = poppedTo(match.steps, (step) => step.seat !== seat)?.top.seq ?? 0;
  if (since > match.seq / 2) return { end: "endless", match };
  const message = `bot ${quote(player.name)} stalled: its turn had not ended after ${groupDigits(match.seq - since)} events`;
  return { end: "forfeit", match, seat, message };
}

export async function ringFor(game: Game, options: Options, solving: Solving): Promise<Ring> {
  const bot = computerOf(game);
  const players = ["A", "B"].map((name) => ({ name, bot }));
  const bots = await seatBots(game, { players, options }, { solving });
  const sparring = { player: { name: `bot:${bot} (standing in)`, bot }, bot: bots[0] };
  const trial = { game, options, sparring, mostEvents: PATIENCE.most / PATIENCE.times };
  let events = 0;
  for (const seed of range(PATIENCE.gamesTimed))
    events += (await playBout(trial, players, bots, `${seed}`)).match.seq;
  const mostEvents = Math.round((PATIENCE.times * events) / PATIENCE.gamesTimed);
  return { ...trial, mostEvents: Math.min(PATIENCE.most, Math.max(PATIENCE.least, mostEvents)) };
}

/** What each kind of mistake cost this seat. */
export function mistakesIn(
  { game, steps }: Match,
  valuation: Valuation,
  seat: number,
): ReadonlyMap<string, number> {
  const costs = new Map<string, number>();
  for (const { input, before, seat: mover } of itemsOf(steps)) {
    if (input.kind !== "move" || mover !== seat) continue;
    const { cost } = judge(game, valuation, before, input.move);
    const kind = cost > 0 ? kindOfMistake(game, valuation, before, input.move) : undefined;
    if (kind) addTo(costs, kind, cost);
  }
  return costs;
}
