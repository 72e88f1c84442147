import { right } from "fp-ts/lib/Either.js";
import { advance, beforeStart, type Chart } from "../chart/chart.js";
import { chartOf } from "../chart/compiled.js";
import type { ChartState } from "../game/chart-state.js";
import type { EventBody, GameStarted, Player } from "../game/events.js";
import { areFaces } from "../game/fields.js";
import type { Game } from "../game/game.js";
import type { Input } from "../game/input.js";
import type { Move } from "../game/move.js";
import { plainMoveText } from "../game/notation.js";
import { setupOf } from "../game/opening.js";
import type { Step } from "../game/step.js";
import { sameValue } from "../result/json.js";
import { MAX_EVENTS } from "../result/limits.js";
import { itemAt } from "../result/lists.js";
import { fail, type Result } from "../result/problem.js";
import { Refusal, refuse } from "../result/refusal.js";
import { counted, groupDigits, quote, showValue } from "../result/text.js";
import { faultIn } from "./audit.js";
import { UndoHistory } from "./undo-history.js";

export function legalMovesIn(game: Game, state: ChartState, chart: Chart = chartOf(game)): Move[] {
  return state.awaits === "move" ? game.moves(state.context).filter((move) => chart.can(state, move)) : [];
}

export function tooManyEvents(): Result<never> {
  return fail("limit", `the game has reached the limit of ${groupDigits(MAX_EVENTS)} events`);
}

/** A game in progress: a cursor that moves through the chart's immutable states and numbers their events. */
export class Match {
  state: ChartState;
  /** The seq that the next event will have, which is also the number of events so far. */
  seq = 0;
  facesDrawn = 0;
  readonly #chart: Chart;
  #history: UndoHistory | undefined;
  /** The steps since the last event, for the audit. */
  #unlogged: readonly Step[] = [];

  constructor(
    readonly game: Game,
    readonly header: GameStarted,
    state: ChartState = beforeStart(game.initialContext(setupOf(header))),
  ) {
    this.state = state;
    this.#chart = chartOf(game);
    if (header.dice.source === "manual") this.#history = new UndoHistory(this.#chart, state);
  }

  get seat(): number {
    return this.game.standing(this.state.context).seat;
  }

  get scores(): readonly number[] {
    return this.game.standing(this.state.context).scores;
  }

  get diceWanted(): number {
    return this.game.standing(this.state.context).diceWanted;
  }

  get player(): Player {
    return itemAt(this.header.players, this.seat);
  }

  legalMoves(): readonly Move[] {
    return legalMovesIn(this.game, this.state, this.#chart);
  }

  /** Why this move would not be taken now, if it would not. */
  refusalOf(move: Move): string | undefined {
    const { state, game } = this;
    if (state.awaits !== "move") return this.#notAwaited();
    if (this.#isListed(move) && this.#chart.can(state, move)) return undefined;
    if (!game.machine.events.includes(move.type)) return `${game.name} has no move ${quote(move.type)}`;
    return game.notation.explainRefusal(state.context, move);
  }

  /** The input that would undo the last entry, if there is one to undo. */
  takeBack(): Input | undefined {
    return this.#history?.takeBack();
  }

  mayRewindTo(seq: number): boolean {
    return this.#history?.canRewind(seq, this.state.awaits === "nothing") ?? false;
  }

  /** Whether this input fits where the game stands. */
  takes(input: Input): boolean {
    if (input.kind === "move") return this.refusalOf(input.move) === undefined;
    if (input.kind === "undo") return this.mayRewindTo(input.to);
    if (input.kind === "retract") return this.takeBack()?.kind === "retract";
    return (
      this.state.awaits === input.kind && (input.kind === "start" || input.faces.length === this.diceWanted)
    );
  }

  /** An independent copy. It costs the same however long the game is. */
  fork(): Match {
    const copy = new Match(this.game, this.header, this.state);
    copy.#history = this.#history?.fork();
    copy.#unlogged = this.#unlogged;
    return Object.assign(copy, { seq: this.seq, facesDrawn: this.facesDrawn });
  }

  /** A refused input changes nothing. */
  apply(input: Input): Result<Step> {
    try {
      return input.kind === "undo" || input.kind === "retract" ? this.#goBack(input) : this.#goOn(input);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return fail("illegal", `the game ${this.game.name} is faulty: ${error.message}`);
    }
  }

  #goOn(input: Input): Result<Step> {
    const { game, state: before, seq } = this;
    if (before.awaits !== input.kind) return fail("illegal", this.#notAwaited());
    if (input.kind === "dice" && !(areFaces(input.faces) && input.faces.length === this.diceWanted))
      return fail(
        "illegal",
        `expected ${counted(this.diceWanted, "face")} from 1 to 6, found ${showValue(input.faces)}`,
      );

    const emitted = this.#enginesEvents(input);
    const after =
      input.kind === "move" && !this.#isListed(input.move)
        ? undefined
        : advance(this.#chart, before, input, emitted);
    if (!after) {
      if (input.kind !== "move")
        refuse("illegal", `its chart awaits dice, but does not take ${showValue(input)}`);
      return fail("illegal", this.refusalOf(input.move) ?? "");
    }
    if (seq + emitted.length > MAX_EVENTS) return tooManyEvents();

    const step = { input, before, after, seq, emitted };
    if (game.kind !== "built-in") this.#audit(step);
    if (input.kind === "dice") this.facesDrawn += input.faces.length;
    this.#history?.record(
      step,
      input.kind === "dice" || (input.kind === "move" && this.player.bot === undefined),
    );
    return this.#take(step);
  }

  #goBack(input: Extract<Input, { kind: "undo" | "retract" }>): Result<Step> {
    if (!this.#history) return fail("illegal", "only a game with manual dice can undo");
    const to = input.kind === "undo" ? input.to : undefined;
    if (to !== undefined && this.seq >= MAX_EVENTS) return tooManyEvents();
    if (to !== undefined && !this.mayRewindTo(to))
      return fail(
        "illegal",
        `expected Undone to name a standing event after which input was awaited, found to=${to}`,
      );
    this.#unlogged = [];
    const emitted = to === undefined ? [] : [{ type: "Undone", to }];
    return this.#take({ input, before: this.state, after: this.#history.rewind(to), seq: this.seq, emitted });
  }

  #take(step: Step): Result<Step> {
    this.state = step.after;
    this.seq += step.emitted.length;
    return right(step);
  }

  #enginesEvents(input: Input): EventBody[] {
    if (input.kind === "start") return [this.header];
    return input.kind === "move" && this.game.recordsMoves
      ? [{ type: "Moved", player: this.seat, move: plainMoveText(input.move) }]
      : [];
  }

  /** A defined game may leave it to `moves` to say what is legal. The guards of the others say it all. */
  #isListed(move: Move): boolean {
    return (
      this.game.kind !== "defined" ||
      this.game.moves(this.state.context).some((listed) => sameValue(listed, move))
    );
  }

  #audit(step: Step): void {
    const fault = faultIn(this.game, this.header.players.length, this.#unlogged, step);
    if (fault !== undefined) refuse("illegal", fault);
    this.#unlogged = step.emitted.length > 0 ? [] : [...this.#unlogged, step];
  }

  #notAwaited(): string {
    const { awaits } = this.state;
    if (awaits === "nothing") return "the game is over";
    return `the game awaits ${awaits === "dice" ? counted(this.diceWanted, "die", "dice") : `a ${awaits}`}`;
  }
}
