import { getOrElse, map } from "fp-ts/lib/Either.js";
import type { AnyStateMachine } from "xstate";
import type { Chart, ChartState } from "./chart.js";
import type { Move } from "./game.js";
import { interpret } from "./interpreter.js";
import type { Result } from "./problem.js";
import { compileRows, type Edge, type Row } from "./table-compiler.js";

function firstOpen(edges: readonly Edge[] | undefined, context: unknown, event: Move): Edge | undefined {
  if (edges === undefined) return undefined;
  for (const edge of edges) if (edge.guard === undefined || edge.guard({ context, event })) return edge;
  return undefined;
}

/** Runs a machine from a table of its own parts: the same events as `interpret`, many times as fast. */
export function compile(machine: AnyStateMachine): Result<Chart> {
  return map((rows: ReadonlyMap<unknown, Row>): Chart => {
    const edgeFor = (state: ChartState, event: Move): Edge | undefined =>
      firstOpen(rows.get(state.value)?.on.get(event.type), state.context, event);
    const first = interpret(machine).initial({});
    return {
      initial: (context) => ({ value: first.value, context, awaits: first.awaits }),
      can: (state, move) => edgeFor(state, move) !== undefined,
      step(state, event, emitted) {
        let { context } = state;
        let edge = edgeFor(state, event);
        while (edge !== undefined) {
          for (const effect of edge.effects) {
            if (effect.assigns) context = Object.assign({}, context, effect.run({ context, event }));
            else emitted.push(effect.run({ context, event }));
          }
          const { value, awaits, always } = edge.target;
          edge = firstOpen(always, context, event);
          if (edge === undefined) return { value, context, awaits };
        }
        return undefined;
      },
    };
  })(compileRows(machine));
}

const charts = new WeakMap<AnyStateMachine, Chart>();

/** The table where the machine allows one, and otherwise the interpreter. */
export function fastestChart(machine: AnyStateMachine): Chart {
  const chart = charts.get(machine) ?? getOrElse(() => interpret(machine))(compile(machine));
  charts.set(machine, chart);
  return chart;
}
