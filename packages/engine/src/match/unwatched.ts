import { MAX_EVENTS } from "../basics/limits.js";
import { itemAt } from "../basics/lists.js";
import type { EventSink } from "../chart/chart.js";
import { chartOf } from "../chart/compiled.js";
import { diceStream, drawFaces } from "../dice/seed.js";
import type { ChartState } from "../game/chart-state.js";
import type { EventBody } from "../game/events.js";
import type { Game } from "../game/game.js";
import type { Move, Throw } from "../game/move.js";
import type { Setup } from "../game/options.js";
import { diceWantedIn } from "../game/standing.js";
import { winnersIn } from "../game/step.js";
import type { Chooser } from "./play.js";

/** Told what a study counts, as a game goes. */
export interface Counter {
  /** A turn begins, with these scores. */
  turn(scores: readonly number[]): void;
  move(state: ChartState, move: Move): void;
}

/** Keeps only what a result needs. */
class LastEvent implements EventSink {
  /** `GameStarted` is the first. */
  count = 1;
  event: EventBody | undefined;
  turns = 0;

  push(event: EventBody): void {
    this.count++;
    this.event = event;
    if (event.type === "TurnStarted") this.turns++;
  }
}

/**
 * A short cut for simulations of built-in games and short rules: the same chart, dice and bots as `play`, with no steps or audit.
 * Gives nothing where `play` would fail, so that it can be asked why.
 */
export function playUnwatched(
  game: Game,
  setup: Setup,
  seed: string,
  bots: readonly Chooser[],
  counter?: Counter,
): { winners: readonly number[]; scores: readonly number[] } | undefined {
  const chart = chartOf(game);
  const dice = diceStream(seed);
  const last = new LastEvent();
  let state: ChartState | undefined = chart.start(game.initialContext(setup), last);
  while (state && last.count <= MAX_EVENTS) {
    const standing = game.standing(state.context);
    const { seat, scores } = standing;
    for (; last.turns > 0; last.turns--) counter?.turn(scores);
    if (state.awaits === "nothing") return { winners: winnersIn(last.event ? [last.event] : []), scores };
    const event: Throw | Move =
      state.awaits === "dice"
        ? { type: "dice", faces: drawFaces(dice, diceWantedIn(standing)) }
        : itemAt(bots, seat)(state, last.count, seed);
    if (state.awaits === "move") {
      counter?.move(state, event);
      if (game.recordsMoves) last.count++;
    }
    state = chart.step(state, event, last);
  }
  return undefined;
}
