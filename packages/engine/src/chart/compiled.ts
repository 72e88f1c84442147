import { getOrElse, map } from "fp-ts/lib/Either.js";
import type { ChartState } from "../game/chart-state.js";
import type { Game } from "../game/game.js";
import type { Result } from "../result/problem.js";
import type { Chart } from "./chart.js";
import type { Edge, Row, Scope } from "./compiler.js";
import { compileRows } from "./compiler.js";
import { interpret } from "./interpreter.js";

function firstOpen(edges: readonly Edge[] | undefined, scope: Scope): Edge | undefined {
  if (edges === undefined) return undefined;
  for (const edge of edges) if (edge.guard === undefined || edge.guard(scope)) return edge;
  return undefined;
}

export type Compilable = Pick<Game, "machine" | "merge">;

function mergeAny(context: unknown, changes: object): unknown {
  return Object.assign({}, context, changes);
}

/** Runs a machine from a table of its own parts: the same events as `interpret`, many times as fast. */
export function compile({ machine, merge = mergeAny }: Compilable): Result<Chart> {
  return map((rows: ReadonlyMap<unknown, Row>): Chart => {
    const edgeFor = (state: ChartState, scope: Scope): Edge | undefined =>
      firstOpen(rows.get(state.value)?.on.get(scope.event.type), scope);
    const first = interpret(machine).initial({});
    return {
      initial: (context) => ({ value: first.value, context, awaits: first.awaits }),
      can: (state, move) => edgeFor(state, { context: state.context, event: move }) !== undefined,
      step(state, event, emitted) {
        let scope: Scope = { context: state.context, event };
        let edge = edgeFor(state, scope);
        while (edge !== undefined) {
          for (const effect of edge.effects) {
            if (effect.assigns) scope = { context: merge(scope.context, effect.run(scope)), event };
            else emitted.push(effect.run(scope));
          }
          const { value, awaits, always } = edge.target;
          edge = firstOpen(always, scope);
          if (edge === undefined) return { value, context: scope.context, awaits };
        }
        return undefined;
      },
    };
  })(compileRows(machine));
}

const charts = new WeakMap<Compilable, Chart>();

/** The table where the machine allows one, and otherwise the interpreter. */
export function fastestChart(game: Compilable): Chart {
  const known = charts.get(game);
  if (known) return known;
  const chart = getOrElse(() => interpret(game.machine))(compile(game));
  charts.set(game, chart);
  return chart;
}
