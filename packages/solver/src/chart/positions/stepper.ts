import { bareChart, type Chart, type EventSink, legalMovesIn } from "@dicelog/engine";
import { getOrCreate, itemAt, refuse, showValue } from "@dicelog/engine/basics";
import {
  blame,
  type ChartState,
  diceWantedIn,
  type EventBody,
  flawInDice,
  flawInStanding,
  type Game,
  hasOwnRules,
  keepingCollections,
  type Move,
  readOnly,
  type Setup,
  unchanging,
  winnersIn,
} from "@dicelog/engine/game";
import { Fingerprint } from "./fingerprint.js";
import { constantsIn, unreadablePart } from "./readable.js";
import { anyThrow, fixedChance, type Throws, throwsOf } from "./throws.js";

const charts = new WeakMap<Game, Chart>();
const stateNames = new WeakMap<object, string>();

export function nameOfState({ value }: ChartState): string {
  return typeof value === "string" ? value : getOrCreate(stateNames, value, () => JSON.stringify(value));
}

/** Tries inputs on a game's chart, with no log and a far lighter audit than play has. Its caller must be `watched`. */
export class Stepper implements EventSink {
  readonly isTrial = true;
  readonly below = fixedChance();
  steps = 0;
  /** Whether the last step began a turn. */
  passesTurn = false;
  /** Present if the last step ended the game. */
  winners: readonly number[] | undefined;
  readonly #chart: Chart;
  readonly #print: Fingerprint;
  readonly #isChecked: boolean;
  #visited: ChartState | undefined;

  /** Only a game that has been through an audited stepper may go without. */
  constructor(
    readonly game: Game,
    readonly setup: Setup,
    { isAudited = true } = {},
  ) {
    this.#chart = getOrCreate(charts, game, () => bareChart(game));
    this.#print = new Fingerprint(constantsIn(game.initialContext(setup), game.initialContext(setup)));
    this.#isChecked = isAudited && hasOwnRules(game);
  }

  push(event: EventBody): void {
    if (event.type === "TurnStarted") this.passesTurn = true;
    else if (event.type === "GameEnded") this.winners = winnersIn([event]);
  }

  start(): ChartState {
    const context = readOnly(this.game.initialContext(this.setup));
    this.#printOfContext(context, true);
    return unchanging(context, () => this.#chart.start(context, this));
  }

  /**
   * Runs `act`, which steps from this state. It first refuses a state that cannot be read, and afterwards one that has been
   * changed. The state may be that of a game in progress, which is frozen, and whose collections are put back as they were.
   */
  visit<A>(state: ChartState, act: () => A): A {
    if (!this.#isChecked || state === this.#visited) return act();
    const { low, high, hasCollections } = this.#printOfContext(state.context, !this.game.declared);
    this.#checkStanding(state);
    const outer = this.#visited;
    this.#visited = state;
    try {
      const result = hasCollections ? keepingCollections(state.context, act) : act();
      const after = this.#printOfContext(state.context, false);
      if (after.low !== low || after.high !== high)
        blame(
          this.game,
          `in the state ${nameOfState(state)}, it changed the context in place, which is read-only. Use a copy, as toSorted() and with() give`,
        );
      return result;
    } finally {
      this.#visited = outer;
    }
  }

  step(state: ChartState, input: Move): ChartState {
    if (this.#isChecked && state !== this.#visited) return this.visit(state, () => this.step(state, input));
    this.steps++;
    this.passesTurn = false;
    this.winners = undefined;
    const next =
      this.#chart.step(state, input, this) ??
      blame(this.game, `its chart awaits dice, but does not take ${showValue(input)}`);
    if (next.awaits === "nothing" && this.#isChecked) this.#checkEnd(next);
    return next;
  }

  movesIn(state: ChartState): readonly Move[] {
    const moves = this.visit(state, () => legalMovesIn(this.game, state, this.#chart));
    return moves.length > 0
      ? moves
      : blame(this.game, `no move is legal in the state ${nameOfState(state)}, and it is not final`);
  }

  throwsIn(state: ChartState): Throws {
    const standing = this.game.standing(state.context);
    return throwsOf(diceWantedIn(standing), this.game.declared !== undefined, () => {
      const flaw = flawInStanding(standing, "dice", this.setup.seats) ?? flawInDice(standing.dice ?? []);
      if (flaw) blame(this.game, flaw);
    });
  }

  anyInput(state: ChartState): Move {
    if (state.awaits === "dice")
      return anyThrow(
        this.#isChecked ? this.throwsIn(state).sides : diceWantedIn(this.game.standing(state.context)),
        this.below,
      );
    const moves = this.movesIn(state);
    return itemAt(moves, this.below(moves.length));
  }

  /** The print of a position: the chart's state and the context's key. Any print is good only until the next is taken. */
  printOf(state: ChartState): Fingerprint {
    if (!this.game.key) return this.wholePrintOf(state);
    const key = this.game.key(state.context);
    const print = this.#print.begin().add(key);
    return print.isPartial ? this.#refuseUnreadable(key, "key") : this.#withPlace(print, state);
  }

  /** The print of the chart's state and the whole context, whatever the key. */
  wholePrintOf(state: ChartState): Fingerprint {
    return this.#withPlace(this.#printOfContext(state.context, false), state);
  }

  #printOfContext(context: unknown, isThorough: boolean): Fingerprint {
    const print = this.#print.begin(isThorough).add(context);
    return print.isPartial ? this.#refuseUnreadable(context, "context") : print;
  }

  #withPlace(print: Fingerprint, state: ChartState): Fingerprint {
    print.add(nameOfState(state));
    return state.history ? print.add(state.history) : print;
  }

  #refuseUnreadable(value: unknown, name: string): never {
    return refuse(
      "unsupported",
      `the positions of ${this.game.name} cannot be told apart, since its ${unreadablePart(value, name, this.#print.constants) ?? `${name} is too deep`}, which may hide what the game remembers. Keep that in numbers, text, lists, plain objects, Sets and Maps`,
      { code: "unreadable" },
    );
  }

  #checkStanding({ context, awaits }: ChartState): void {
    const flaw = flawInStanding(this.game.standing(context), awaits, this.setup.seats);
    if (flaw) blame(this.game, flaw);
  }

  #checkEnd(state: ChartState): void {
    this.#checkStanding(state);
    if (!this.winners) blame(this.game, "its chart reached a final state without emitting GameEnded last");
    if (!this.winners.every((seat) => Number.isInteger(seat) && seat >= 0 && seat < this.setup.seats))
      blame(this.game, "its GameEnded names a winner who has no seat");
  }
}
