import { bareChart, type Chart, type EventSink, legalMovesIn } from "@dicelog/engine";
import { isRecord, remembered, showValue } from "@dicelog/engine/basics";
import {
  blame,
  type ChartState,
  diceWantedIn,
  type EventBody,
  type Game,
  type Move,
  readOnly,
  type Setup,
  winnersIn,
} from "@dicelog/engine/game";
import { Fingerprint } from "./fingerprint.js";
import { fixedChance, type Throws, throwsOf } from "./throws.js";

/** A chart that changes its context in place does so early, so only the first steps pay for freezing it. */
const FROZEN_STEPS = 300;

const charts = new WeakMap<Game, Chart>();

export function nameOfState({ value }: ChartState): string {
  return typeof value === "string" ? value : remembered(names, value, () => JSON.stringify(value));
}

const names = new WeakMap<object, string>();

export function fieldsOf({ context }: ChartState): Readonly<Record<string, unknown>> {
  return isRecord(context) ? context : {};
}

export function withFields(state: ChartState, fields: object): ChartState {
  return { ...state, context: { ...fieldsOf(state), ...fields } };
}

/** Tries inputs on a game's bare chart, with no log and no audit. Its caller must be `watched`. */
export class Stepper implements EventSink {
  readonly isTrial = true;
  readonly below = fixedChance();
  steps = 0;
  /** What the last step came to. */
  passesTurn = false;
  winners: readonly number[] | undefined;
  readonly #chart: Chart;
  readonly #print = new Fingerprint();

  constructor(readonly game: Game) {
    this.#chart = remembered(charts, game, () => bareChart(game));
  }

  push(event: EventBody): void {
    if (event.type === "TurnStarted") this.passesTurn = true;
    else if (event.type === "GameEnded") this.winners = winnersIn([event]);
  }

  start(setup: Setup): ChartState {
    return this.#chart.start(readOnly(this.game.initialContext(setup)), this);
  }

  step(state: ChartState, input: Move): ChartState {
    if (this.steps++ < FROZEN_STEPS) readOnly(state.context);
    this.passesTurn = false;
    this.winners = undefined;
    return (
      this.#chart.step(state, input, this) ??
      blame(this.game, `its chart awaits dice, but does not take ${showValue(input)}`)
    );
  }

  movesIn(state: ChartState): readonly Move[] {
    const moves = legalMovesIn(this.game, state, this.#chart);
    return moves.length > 0
      ? moves
      : blame(this.game, `no move is legal in the state ${nameOfState(state)}, and it is not final`);
  }

  throwsIn({ context }: ChartState): Throws {
    return throwsOf(diceWantedIn(this.game.standing(context)));
  }

  anyInput(state: ChartState): Move {
    if (state.awaits === "dice") return this.throwsIn(state).any(this.below);
    const moves = this.movesIn(state);
    return moves[this.below(moves.length)] ?? { type: "" };
  }

  /** Of the chart's state and the context's key. It is good until the next call. */
  printOf(state: ChartState, ignored?: readonly unknown[]): Fingerprint {
    const { game } = this;
    const print = this.#print.begin(ignored);
    print.add(nameOfState(state));
    print.add(game.key ? game.key(state.context) : state.context);
    if (state.history)
      print.add(Object.entries(state.history).map(([id, nodes]) => [id, nodes.map((node) => node.id)]));
    return print;
  }
}
