import type { Match } from "@dicelog/engine";
import { itemAt, itemsOf, messageOf } from "@dicelog/engine/basics";
import {
  blame,
  type Game,
  type Input,
  type Invariant,
  isLogged,
  type Trace,
  winnersIn,
} from "@dicelog/engine/game";
import { ABSENT, MOST_LISTED, PositionIndex, type Stepper } from "@dicelog/solver/chart";
import { Census } from "./census.js";
import { traceOf } from "./playthrough.js";

type Tried = Extract<Input, { kind: "move" | "dice" }>;

interface SearchSettings {
  /** Whether a move that wins at once is followed alone. */
  readonly takesWins: boolean;
  /** Whether contexts with the same key are one position. */
  readonly byKey: boolean;
  readonly invariants: Readonly<Record<string, Invariant>>;
}

function breachOf(name: string, holds: Invariant, trace: Trace): string | undefined {
  try {
    return holds(trace) === false ? `it is not so that ${name}` : undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Tries every move and every throw, in every order, from every position, nearest first. */
export class Search {
  readonly index = new PositionIndex();
  readonly census: Census;
  steps = 0;
  /** The position being expanded, and the inputs being tried from it. */
  at = 0;
  trying: readonly Tried[] = [];
  /** For each invariant that is broken, the shortest way to break it. */
  readonly breaches = new Map<string, { readonly reason: string; readonly inputs: readonly Tried[] }>();
  readonly #waiting: (Match | undefined)[] = [];
  readonly #ways: ({ readonly from: number; readonly input: Tried } | undefined)[] = [];
  /** For each position, those that lead to it. */
  readonly #sources: number[][] = [];
  readonly #ends: number[] = [];

  constructor(
    readonly game: Game,
    readonly stepper: Stepper,
    readonly settings: SearchSettings,
  ) {
    this.census = new Census(game);
  }

  begin(match: Match): void {
    this.census.noteStep(match.steps.top);
    this.#checkInvariants(match);
    this.#reach(match, undefined);
  }

  /** Gives false if the position has too many throws to try. */
  expandNext(): boolean {
    const match = this.#waiting[this.at];
    this.#waiting[this.at] = undefined;
    const inputs = match ? this.#inputsIn(match) : [];
    if (!inputs) return false;
    const results = inputs.flatMap((input) => (match ? { input, next: this.#tried(match, [input]) } : []));
    const wins = results.filter(
      ({ input, next }) =>
        this.settings.takesWins &&
        input.kind === "move" &&
        `${winnersIn(next.steps.top.emitted)}` === `${match?.seat}`,
    );
    for (const { input, next } of wins.length > 0 ? wins : results) this.#reach(next, input);
    this.trying = [];
    this.at++;
    return true;
  }

  inputsTo(position: number): readonly Tried[] {
    const inputs: Tried[] = [];
    for (let way = this.#ways[position]; way; way = this.#ways[way.from]) inputs.push(way.input);
    return inputs.reverse();
  }

  /** The nearest position from which no end can be reached, if there is one. */
  firstEndless(): number {
    const canEnd = new Set(this.#ends);
    for (const position of canEnd) for (const source of itemAt(this.#sources, position)) canEnd.add(source);
    return this.#sources.findIndex((_, position) => !canEnd.has(position));
  }

  #inputsIn(match: Match): readonly Tried[] | undefined {
    if (match.state.awaits === "dice") {
      const throws = this.stepper.throwsIn(match.state);
      return throws.size > MOST_LISTED
        ? undefined
        : Array.from(throws.all, ({ event }) => ({ kind: "dice", faces: event.faces }));
    }
    const moves = match.legalMoves();
    if (moves.length === 0) blame(this.game, "it awaits a move, and none is legal");
    this.census.noteMoves(match.state, moves);
    return moves.map((move) => ({ kind: "move", move }));
  }

  /** Takes the last of these inputs. */
  #tried(match: Match, inputs: readonly Tried[]): Match {
    this.trying = inputs;
    this.steps++;
    const next = match.apply(itemAt(inputs, inputs.length - 1));
    this.census.noteStep(next.steps.top);
    this.#checkInvariants(next);
    return next;
  }

  /** The game so far is the first way that was found to the position being expanded, and then the inputs being tried. */
  #checkInvariants({ steps }: Match): void {
    const unbroken = Object.entries(this.settings.invariants).filter(([name]) => !this.breaches.has(name));
    if (unbroken.length === 0) return;
    const trace = traceOf(this.stepper.setup, itemsOf(steps));
    for (const [name, holds] of unbroken) {
      const reason = breachOf(name, holds, trace);
      if (reason) this.breaches.set(name, { reason, inputs: [...this.inputsTo(this.at), ...this.trying] });
    }
  }

  #reach(match: Match, input: Tried | undefined): void {
    const { stepper, settings } = this;
    const print = settings.byKey ? stepper.printOf(match.state) : stepper.wholePrintOf(match.state);
    let position = this.index.find(print);
    const isOver = match.state.awaits === "nothing";
    if (position === ABSENT) {
      position = this.index.add(print);
      this.#waiting.push(isOver ? undefined : match);
      this.#ways.push(input && { from: this.at, input });
      this.#sources.push([]);
      if (isOver) this.#ends.push(position);
    } else if (input && !isOver && !isLogged(match.steps.top)) {
      // A move with no event of its own is audited with the step after it.
      const [following] = this.#inputsIn(match) ?? [];
      if (following) this.#tried(match, [input, following]);
    }
    const sources = itemAt(this.#sources, position);
    if (input && sources.at(-1) !== this.at) sources.push(this.at);
  }
}
