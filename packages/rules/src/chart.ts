// Generates the statechart. Each step is a state, and each target that a rule names is an arrow.
import { type Change, changeAction, type EventSink } from "@dicelog/engine";
import { itemAt } from "@dicelog/engine/basics";
import { areFaces, type Move } from "@dicelog/engine/game";
import { type AnyStateMachine, createMachine } from "xstate";
import { needsDraw, readyToDraw } from "./bag.js";
import type { Next, Position, ShortMove } from "./definition.js";
import { DraftGame } from "./draft.js";
import { withOwnFields } from "./events.js";
import type { Offers } from "./moves.js";
import type { MovePlan, StepPlan } from "./plan.js";
import { beforeChoices, copyOf, type Editable } from "./position.js";
import { type Reader, seen } from "./seen.js";
import { DRAWING, enterThrow, takeDraw, takeThrow } from "./throws.js";
import { endTurn, scoresIn, seatAfter, startTurn, winnersAt, yetToChoose } from "./turns.js";

/** The states that every game has, whose names no step may take. */
export const OWN_STATES = ["turnStart", "bust", "done", "gameOver"] as const;

interface Arrow {
  readonly target: string;
  readonly guard?: string;
  readonly actions?: string;
}

interface State {
  readonly entry?: string;
  readonly on?: Readonly<Record<string, Arrow>>;
  readonly always?: readonly Arrow[];
  readonly type?: "final";
}

type Guard = (scope: { readonly context: Position; readonly event: Move }) => boolean;

function facesIn(event: Move): readonly number[] {
  return "faces" in event && areFaces(event.faces) ? event.faces : [];
}

function entering(step: string, position: Position): Editable {
  const next = copyOf(position);
  next.step = step;
  return next;
}

class ChartBuilder {
  readonly states: Record<string, State> = {};
  readonly guards: Record<string, Guard> = {};
  readonly actions: Record<string, ReturnType<typeof changeAction<Position>>> = {};

  constructor(
    readonly reader: Reader,
    readonly offers: Offers,
  ) {}

  addTurn(): void {
    const { reader, states } = this;
    const [first = "done"] = reader.steps.keys();
    const start = this.#action("TurnStarted", (position, _, emitted) => {
      const next = startTurn(reader, position);
      emitted.push({ type: "TurnStarted", player: next.mover });
      return next;
    });
    states.turnStart = { entry: start, always: [{ target: first }] };
    for (const step of reader.steps.values()) this.#addStep(step);

    const bust = this.#action("Bust", (position, _, emitted) => {
      const draft = new DraftGame(reader, position, position.mover);
      emitted.push(
        withOwnFields(reader, { type: "Bust", player: position.mover }, (name) => draft.valueNamed(name)),
      );
      return position;
    });
    const mayBust = Object.values(states).some(({ on = {}, always = [] }) =>
      [...Object.values(on), ...always].some(({ target }) => target === "bust"),
    );
    if (mayBust) states.bust = { always: [{ target: "done", actions: bust }] };

    const isOver = this.#guard("isOver", ({ context }) => context.next === null);
    const end = this.#action("GameEnded", (position, _, emitted) => {
      emitted.push({
        type: "GameEnded",
        winners: winnersAt(reader, position),
        scores: scoresIn(reader, position),
      });
      return position;
    });
    states.done = {
      entry: this.#action("endTurn", (position) => endTurn(reader, position)),
      always: [{ target: "gameOver", guard: isOver, actions: end }, { target: "turnStart" }],
    };
    states.gameOver = { type: "final" };
  }

  #addStep(step: StepPlan): void {
    // The step takes its place before the states that it needs, so that a diagram lists it first.
    this.states[step.name] = {};
    if (step.moves.length > 0) this.states[step.name] = this.#decision(step);
    else if (step.draw ?? step.dice) this.states[step.name] = this.#throwing(step);
    else this.states[step.name] = this.#automatic(step);
  }

  #automatic({ name, play, next }: StepPlan): State {
    const entry =
      play &&
      this.#action(name, (position, _, emitted) =>
        new DraftGame(this.reader, position, position.mover).run(play, undefined).commit(emitted),
      );
    return { ...(entry && { entry }), always: this.#arrows(name, next) };
  }

  #throwing(step: StepPlan): State {
    const { reader } = this;
    const { name, draw } = step;
    const entry = this.#action(`${name}.dice`, (position, _, emitted) =>
      enterThrow(reader, step, entering(name, position), emitted),
    );
    const actions = this.#action(`${name}.${draw ? "drawn" : "thrown"}`, (position, event, emitted) =>
      takeThrow(reader, step, position, facesIn(event), emitted),
    );
    const target = this.#target(`${name}_thrown`, step.next);
    if (step.everyone) return this.#throwingInTurn(name, { entry, actions, target });
    const on = { dice: { target, actions } };
    if (!draw) return { entry, on };

    const drawing = name + DRAWING;
    const guard = this.#guard(`${name}.needsDraw`, ({ context }) => {
      const wanted = typeof draw === "function" ? draw(seen(reader, context)) : draw;
      return context.piles !== null && needsDraw(context.piles, wanted);
    });
    const ready = this.#action(`${name}.draw`, (position) =>
      Object.assign(entering(drawing, position), { piles: position.piles && readyToDraw(position.piles) }),
    );
    const drew = this.#action("Drew", (position, event, emitted) =>
      takeDraw(reader, position, facesIn(event), emitted),
    );
    this.states[drawing] = { entry: ready, on: { dice: { target: name, actions: drew } } };
    return { entry, on, always: [{ target: drawing, guard }] };
  }

  /** Everyone who is still in throws, in seat order. */
  #throwingInTurn(name: string, { entry, actions, target }: Arrow & { readonly entry: string }): State {
    const [each, thrown] = [`${name}_each`, `${name}_next`];
    const seating = (action: string, seatIn: (position: Position) => number | null): string =>
      this.#action(action, (position) =>
        Object.assign(copyOf(position), { seat: seatIn(position) ?? position.mover }),
      );
    const guard = this.#guard(
      "hasLaterSeat",
      ({ context }) => (seatAfter(context.seat, context) ?? 0) > context.seat,
    );
    this.states[each] = { entry, on: { dice: { target: thrown, actions } } };
    this.states[thrown] = {
      always: [
        {
          target: each,
          guard,
          actions: seating("nextSeat", (position) => seatAfter(position.seat, position)),
        },
        { target, actions: seating("moversSeat", () => null) },
      ],
    };
    return {
      always: [{ target: each, actions: seating("firstSeat", (position) => seatAfter(-1, position)) }],
    };
  }

  #decision(step: StepPlan): State {
    const { name, moves, stuck, everyone } = step;
    const guard = this.#guard("isOffered", ({ context, event }) => this.offers.has(context, event));
    const joint = everyone && this.#joint(step);
    const arrowFor = (move: MovePlan): Arrow => ({
      target: this.#target(`${name}_${move.name.replace(/\W/g, "_")}`, move.next),
      ...(move.play && {
        actions: this.#action(`${name}.${move.name}`, (position, event, emitted) =>
          this.#played(step, position, position.seat, event, emitted),
        ),
      }),
    });
    const isStuck = stuck && this.#guard("isStuck", ({ context }) => this.offers.at(context).length === 0);
    const on = moves.map((move) => [
      move.name,
      { ...(joint || arrowFor(move)), ...((move.choices || move.unless) && { guard }) },
    ]);
    return {
      entry: this.#action(`${name}.enter`, (position) => entering(name, position)),
      on: Object.fromEntries(on),
      ...(isStuck && { always: [{ target: stuck, guard: isStuck }] }),
    };
  }

  /** The arrow of each move in a step in which everyone chooses. No move is played until all have been chosen. */
  #joint(step: StepPlan): Arrow {
    const { name } = step;
    const choose = this.#action("choose", (position, move) => {
      const next = copyOf(position);
      next.chosen = [...position.chosen, move];
      next.seat = seatAfter(position.seat, position) ?? position.mover;
      return next;
    });
    const allHaveChosen = this.#guard("allHaveChosen", ({ context }) => yetToChoose(context).length === 0);
    const playAll = this.#action(`${name}.moves`, (position, _, emitted) => {
      const start = beforeChoices(position);
      let [next, seat] = [start, position.mover];
      for (const move of position.chosen) {
        next = this.#played(step, next, seat, move, emitted);
        seat = seatAfter(seat, start) ?? seat;
      }
      return next;
    });
    const chosen = `${name}_chosen`;
    const target = this.#target(`${name}_played`, step.next);
    this.states[chosen] = { always: [{ target, guard: allHaveChosen, actions: playAll }, { target: name }] };
    return { target: chosen, actions: choose };
  }

  #played(
    { moves }: StepPlan,
    position: Position,
    seat: number,
    { type, choice }: ShortMove,
    emitted: EventSink,
  ): Position {
    const { play } = itemAt(
      moves,
      moves.findIndex(({ name }) => name === type),
    );
    return play ? new DraftGame(this.reader, position, seat).run(play, choice).commit(emitted) : position;
  }

  #arrows(from: string, next: Next): readonly Arrow[] {
    if (typeof next === "string") return [{ target: next }];
    const guarded = Object.entries(next).flatMap(([target, holds]) =>
      typeof holds === "function"
        ? {
            target,
            guard: this.#guard(`${from}.${target}`, ({ context }) =>
              Boolean(holds(seen(this.reader, context))),
            ),
          }
        : [],
    );
    return [...guarded, { target: next.else }];
  }

  /** A guard is tried before its arrow's action, so conditions on a rule's result need a passing state of their own. */
  #target(fork: string, next: Next): string {
    if (typeof next === "string") return next;
    this.states[fork] = { always: this.#arrows(fork, next) };
    return fork;
  }

  #guard(name: string, holds: Guard): string {
    this.guards[name] = holds;
    return name;
  }

  #action(name: string, change: Change<Position>): string {
    this.actions[name] = changeAction(change);
    return name;
  }
}

export function machineOf(reader: Reader, offers: Offers): AnyStateMachine {
  const builder = new ChartBuilder(reader, offers);
  builder.addTurn();
  const { states, guards, actions } = builder;
  const machine: AnyStateMachine = createMachine({
    id: reader.rules.name,
    context: ({ input }: { input: Position }) => input,
    initial: "turnStart",
    states,
  });
  return machine.provide({ guards, actions });
}
