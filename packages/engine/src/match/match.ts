import { right } from "fp-ts/lib/Either.js";
import type { Chart } from "../chart/chart.js";
import { fastestChart } from "../chart/compiled.js";
import type { ChartState } from "../game/chart-state.js";
import type { DiceOrigin, EventBody, GameStarted, Options, Player } from "../game/events.js";
import { areFaces, FORMAT } from "../game/events.js";
import type { Game } from "../game/game.js";
import type { Input } from "../game/input.js";
import type { Move, Throw } from "../game/move.js";
import type { Setup } from "../game/options.js";
import type { Step } from "../game/step.js";
import { MAX_EVENTS } from "../result/limits.js";
import { itemAt } from "../result/lists.js";
import type { Result } from "../result/problem.js";
import { fail } from "../result/problem.js";
import { counted, groupDigits, quote, showValue } from "../result/text.js";
import { UndoHistory } from "./undo-history.js";

export function setupOf({ players, options }: Pick<GameStarted, "players" | "options">): Setup {
  return { seats: players.length, options };
}

export function legalMovesIn<Context, M extends Move>(
  game: Game<Context, M>,
  state: ChartState<Context>,
  chart: Chart = fastestChart(game),
): M[] {
  return state.awaits === "move"
    ? game.candidates(state.context).filter((move) => chart.can(state, move))
    : [];
}

export function chartEvent(input: Input): Move | Throw {
  if (input.kind === "move") return input.move;
  return input.kind === "dice" ? { type: "dice", faces: input.faces } : { type: input.kind };
}

/** A game in progress: a cursor that moves through the chart's immutable states and numbers their events. */
export class Match {
  state: ChartState;
  /** The seq that the next event will have, which is also the number of events so far. */
  seq = 0;
  facesDrawn = 0;
  #history: UndoHistory | undefined;

  constructor(
    readonly game: Game,
    readonly header: GameStarted,
    /** Every chart of one machine shares its states, so this may be changed in mid-game. */
    public chart: Chart = fastestChart(game),
  ) {
    this.state = chart.initial(game.opening(setupOf(header)));
    if (header.dice.source === "manual") {
      this.#history = new UndoHistory((state, input) => chart.step(state, chartEvent(input), []) ?? state);
    }
  }

  get seat(): number {
    return this.game.seat(this.state.context);
  }

  get player(): Player {
    return itemAt(this.header.players, this.seat);
  }

  get diceWanted(): number {
    return this.game.diceWanted(this.state.context);
  }

  legalMoves(): readonly Move[] {
    return legalMovesIn(this.game, this.state, this.chart);
  }

  /** Why the chart would not take this move now, if it would not. */
  refusalOf(move: Move): string | undefined {
    const { state, game } = this;
    if (state.awaits !== "move") return this.#notAwaited();
    if (this.chart.can(state, move)) return undefined;
    if (!game.machine.events.includes(move.type)) return `${game.name} has no move ${quote(move.type)}`;
    return game.explainRefusal?.(state.context, move) ?? `${game.formatMove(move)} is not legal now`;
  }

  /** The input that would undo the last entry, if there is one to undo. */
  takeBack(): Input | undefined {
    return this.#history?.takeBack();
  }

  mayRewindTo(seq: number): boolean {
    return this.#history?.canRewind(seq, this.state.awaits === "nothing") ?? false;
  }

  /** An independent copy, which cannot undo. */
  fork(): Match {
    const copy = new Match(this.game, this.header, this.chart);
    copy.#history = undefined;
    return Object.assign(copy, { state: this.state, seq: this.seq, facesDrawn: this.facesDrawn });
  }

  /** A refused input changes nothing. */
  apply(input: Input): Result<Step> {
    if (input.kind === "undo" || input.kind === "retract") return this.#goBack(input);
    const before = this.state;
    if (before.awaits !== input.kind) return fail("illegal", this.#notAwaited());
    if (input.kind === "dice" && !(areFaces(input.faces) && input.faces.length === this.diceWanted)) {
      const wanted = counted(this.diceWanted, "face");
      return fail("illegal", `expected ${wanted} from 1 to 6, found ${showValue(input.faces)}`);
    }
    const emitted: EventBody[] = input.kind === "start" ? [this.header] : [];
    const event = chartEvent(input);
    const after = this.chart.step(before, event, emitted);
    if (!after) return fail("illegal", this.refusalOf(event) ?? "");
    if (this.seq + emitted.length > MAX_EVENTS) return tooManyEvents();

    if (input.kind === "dice") this.facesDrawn += input.faces.length;
    this.#history?.record(
      input,
      input.kind === "dice" || (input.kind === "move" && this.player.bot === undefined),
      emitted.length > 0 ? this.seq + emitted.length - 1 : -1,
      after,
    );
    return this.#moveOn(input, after, emitted);
  }

  #goBack(input: Extract<Input, { kind: "undo" | "retract" }>): Result<Step> {
    if (!this.#history) return fail("illegal", "only a game with manual dice can undo");
    if (input.kind === "retract") return this.#moveOn(input, this.#history.retract(), []);
    if (this.seq >= MAX_EVENTS) return tooManyEvents();
    const after = this.#history.rewind(input.to, this.state.awaits === "nothing");
    if (after) return this.#moveOn(input, after, [{ type: "Undone", to: input.to }]);
    return fail(
      "illegal",
      `expected Undone to name a standing event after which input was awaited, found to=${input.to}`,
    );
  }

  #moveOn(input: Input, after: ChartState, emitted: readonly EventBody[]): Result<Step> {
    const step = { input, before: this.state, after, seq: this.seq, emitted };
    this.state = after;
    this.seq += emitted.length;
    return right(step);
  }

  #notAwaited(): string {
    const { awaits } = this.state;
    if (awaits === "nothing") return "the game is over";
    return `the game awaits ${awaits === "dice" ? counted(this.diceWanted, "die", "dice") : `a ${awaits}`}`;
  }
}

export function tooManyEvents(): Result<never> {
  return fail("limit", `the game has reached the limit of ${groupDigits(MAX_EVENTS)} events`);
}

export function headerFor(
  game: Game,
  options: Options,
  players: readonly Player[],
  dice: DiceOrigin,
): GameStarted {
  return { type: "GameStarted", format: FORMAT, game: game.name, options, players, dice };
}
