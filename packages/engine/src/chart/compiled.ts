import { getOrElse, isLeft } from "fp-ts/lib/Either.js";
import { getOrCreate } from "../basics/lists.js";
import type { Result } from "../basics/problem.js";
import { attempt } from "../basics/refusal.js";
import type { ChartState } from "../game/chart-state.js";
import type { Game } from "../game/game.js";
import type { Move } from "../game/move.js";
import {
  type Chart,
  type EventSink,
  MOST_TRANSITIONS,
  neverRests,
  START_EVENT,
  type Tracer,
} from "./chart.js";
import { ASSIGN, compileTable, type Edge, EMIT, Scope, type Table } from "./compiler.js";
import { interpret } from "./interpreter.js";
import { watchedChart, watchedMachine } from "./watched-chart.js";

type Compilable = Pick<Game, "machine" | "merge">;

function firstOpen(first: Edge | undefined, type: string, scope: Scope): Edge | undefined {
  let edge = first;
  while (edge !== undefined && !(edge.eventType === type && (edge.guard === undefined || edge.guard(scope))))
    edge = edge.otherwise;
  return edge;
}

function mergeAny(context: unknown, changes: object): unknown {
  return { ...Object(context), ...changes };
}

function runTable({ rows, entrance }: Table, merge: NonNullable<Game["merge"]>): Chart {
  // A step nearly always starts where the last one ended.
  let current = entrance.target;

  function edgeFor({ value }: ChartState, scope: Scope): Edge | undefined {
    const row = current.value === value ? current : (rows.get(value) ?? rows.get(JSON.stringify(value)));
    return firstOpen(row?.on, scope.event.type, scope);
  }

  function follow(first: Edge, start: Scope, emitted: EventSink): ChartState {
    let scope = start;
    let edge = first;
    for (let taken = 0; taken < MOST_TRANSITIONS; taken++) {
      for (let { effect } = edge; effect !== undefined; effect = effect.next) {
        if (effect.kind === ASSIGN) scope = new Scope(merge(scope.context, effect.run(scope)), scope.event);
        else if (effect.kind === EMIT) emitted.push(effect.run(scope));
        else scope = new Scope(effect.run(scope.context, scope.event, emitted), scope.event);
      }
      const row = edge.target;
      const { raises } = edge;
      if (raises !== undefined) scope = new Scope(scope.context, raises);
      const next =
        raises === undefined ? firstOpen(row.always, "", scope) : firstOpen(row.on, raises.type, scope);
      if (next === undefined) {
        current = row;
        return { value: row.value, context: scope.context, awaits: row.awaits };
      }
      edge = next;
    }
    return neverRests();
  }

  function step(state: ChartState, event: Move, emitted: EventSink): ChartState | undefined {
    const scope = new Scope(state.context, event);
    const edge = edgeFor(state, scope);
    return edge && follow(edge, scope, emitted);
  }

  return {
    start(context, emitted) {
      const init = { type: "xstate.init", input: context };
      const first = follow(entrance, new Scope(context, init), emitted);
      return step(first, START_EVENT, emitted) ?? first;
    },
    can: (state, move) => edgeFor(state, new Scope(state.context, move)) !== undefined,
    step,
  };
}

/** Runs a machine from a table of its own parts: the same events as `interpret`, many times as fast. */
export function compile({ machine, merge = mergeAny }: Compilable, trace?: Tracer): Result<Chart> {
  return attempt(() => runTable(compileTable(machine, trace), merge));
}

const charts = new WeakMap<Game, Chart>();

/** The table where the machine allows one, and otherwise the interpreter. Nothing watches it. */
export function bareChart(game: Compilable, trace?: Tracer): Chart {
  return getOrElse(() => interpret(game.machine, trace))(compile(game, trace));
}

export function chartOf(game: Game): Chart {
  return getOrCreate(charts, game, () =>
    game.isBuiltIn
      ? bareChart(game)
      : watchedChart(
          game,
          bareChart({
            ...game,
            machine: watchedMachine(game, game.declared?.strictMachine() ?? game.machine),
          }),
        ),
  );
}

/** Says so if a game runs on the interpreter, and why. */
export function slowChartNote(game: Game): string | undefined {
  const table = compile(game);
  return isLeft(table)
    ? `${game.name} runs on xstate's interpreter, which is slower than a compiled table, because ${table.left.message}.`
    : undefined;
}
