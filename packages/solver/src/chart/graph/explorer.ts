import type { ChartState, Move } from "@dicelog/engine/game";
import { Fingerprint } from "../positions/fingerprint.js";
import { ABSENT, PositionIndex } from "../positions/position-index.js";
import type { Stepper } from "../positions/stepper.js";
import { type Fall, MOST_ORDERS } from "../positions/throws.js";
import type { Aim, Exit } from "./aims.js";
import { CHANCE, EXIT, Graph, type Role } from "./graph.js";

/** A legal move, and where it leads. */
export interface Option {
  readonly move: Move;
  /** What it is worth at once. */
  readonly gain: number;
  readonly after: ChartState;
  readonly exit: Exit | undefined;
}

/** Which of a throw's ways are tried. See `Throws`. */
export type Coverage = "ordered" | "shortcut";

const exitPrint = new Fingerprint();

export function printOfExit({ score, winners }: Exit): Fingerprint {
  return exitPrint.begin().add("exit").add(score).add(winners);
}

/** Builds the graph of a game's positions. Only a position that waits to be expanded holds its state. */
export class Explorer {
  readonly graph = new Graph();
  readonly index = new PositionIndex();
  readonly exits = new Map<number, Exit>();
  /** `states[i]` belongs to node `dropped + i`. */
  readonly states: (ChartState | undefined)[] = [];
  dropped = 0;
  /** How many more steps it would have taken to throw every order. While this is 0, no shortcut has been used. */
  skippedOrders = 0;
  /** Whether another player had a choice, and was taken to pick any move. */
  hasGuessedMoves = false;

  /** A position that is among the `known` stays a leaf. */
  constructor(
    readonly stepper: Stepper,
    readonly aim: Aim,
    readonly coverage: Coverage,
    readonly known?: PositionIndex,
  ) {}

  /** The position's node, which is added if it is new. */
  nodeOf(state: ChartState): number {
    const print = this.stepper.printOf(state);
    const found = this.index.find(print);
    if (found !== ABSENT) return found;
    return this.#add(print, (this.known?.find(print) ?? ABSENT) === ABSENT ? state : undefined);
  }

  nodeAfter({ after, exit }: Pick<Option, "after" | "exit">): number {
    return exit ? this.#exitNode(exit) : this.nodeOf(after);
  }

  optionsAt(state: ChartState): readonly Option[] {
    const { aim, stepper } = this;
    return stepper.visit(state, () => {
      const before = aim.score(state);
      return stepper.movesIn(state).map((move) => {
        const after = stepper.step(state, move);
        return { move, gain: aim.score(after) - before, after, exit: aim.exitAfter(stepper, after) };
      });
    });
  }

  /** The options that need no other beside them. */
  unbeatableAmong(state: ChartState, options: readonly Option[]): readonly Option[] {
    const { aim, stepper } = this;
    return options.filter(
      ({ exit }) =>
        exit?.winners && aim.isUnbeatable?.(exit.winners, stepper.game.standing(state.context).seat),
    );
  }

  /** Gives the node its edges, unless it has them already or is to have none. */
  expand(node: number): void {
    const state = this.states[node - this.dropped];
    if (!state) return;
    const role = state.awaits === "dice" ? CHANCE : this.aim.roleOf(state);
    if (role === CHANCE) this.stepper.visit(state, () => this.#expandChance(node, state));
    else this.#expandChoice(node, role, state);
    this.states[node - this.dropped] = undefined;
  }

  /** Frees the room that `states` has for the nodes before this one, which must all have been expanded. */
  dropBefore(node: number): void {
    if (node - this.dropped > this.states.length / 4)
      this.dropped += this.states.splice(0, node - this.dropped).length;
  }

  #add(print: Fingerprint, state: ChartState | undefined): number {
    this.index.add(print);
    this.states.push(state);
    return this.graph.addLeaf();
  }

  #exitNode(exit: Exit): number {
    const print = printOfExit(exit);
    const found = this.index.find(print);
    if (found !== ABSENT) return found;
    const node = this.#add(print, undefined);
    this.graph.roles[node] = EXIT;
    this.exits.set(node, exit);
    return node;
  }

  #expandChoice(node: number, role: Role, state: ChartState): void {
    const { graph } = this;
    const options = this.optionsAt(state);
    const unbeatable = this.unbeatableAmong(state, options);
    const first = graph.edges;
    for (const option of unbeatable.length > 0 ? unbeatable : options)
      graph.addEdge(this.nodeAfter(option), option.gain);
    graph.attach(node, role, first, 0);
  }

  #expandChance(node: number, state: ChartState): void {
    const { aim, stepper, graph } = this;
    const before = aim.score(state);
    const first = graph.edges;
    let gain = 0;
    for (const { event, chance } of state.awaits === "dice" ? this.#fallsAt(state) : this.#anyMoveAt(state)) {
      const next = stepper.step(state, event);
      const exit = aim.exitAfter(stepper, next);
      gain += chance * (aim.score(next) - before);
      graph.addChance(first, exit ? this.#exitNode(exit) : this.nodeOf(next), chance);
    }
    graph.attach(node, CHANCE, first, gain);
  }

  #fallsAt(state: ChartState): Iterable<Fall> {
    const throws = this.stepper.throwsIn(state);
    if (this.coverage === "ordered" && throws.size <= MOST_ORDERS) return throws.all;
    this.skippedOrders += throws.size > MOST_ORDERS ? Infinity : throws.size - throws.shortcut.length;
    return throws.shortcut;
  }

  #anyMoveAt(state: ChartState): readonly { readonly event: Move; readonly chance: number }[] {
    const moves = this.stepper.movesIn(state);
    if (moves.length > 1) this.hasGuessedMoves = true;
    return moves.map((event) => ({ event, chance: 1 / moves.length }));
  }
}
