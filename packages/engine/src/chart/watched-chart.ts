import type { AnyStateMachine } from "xstate";
import type { ChartState } from "../game/chart-state.js";
import { watched } from "../game/checking/fault.js";
import { readOnly, unchanging } from "../game/checking/read-only.js";
import type { Chart } from "./chart.js";

type Named = { readonly name: string };

/** Where assign, emit, enqueueActions and changeAction keep the function that they were given. */
const HOLDERS = ["assignment", "event", "collect", "change"];

function watchedPart<Part>(game: Named, member: string, part: Part): Part {
  if (typeof part !== "function" || "check" in part) return part;
  const watching =
    (own: unknown) =>
    (...given: unknown[]): unknown =>
      watched(game, member, false, () => typeof own === "function" && own(...given));
  if (!("resolve" in part)) return Object.assign(watching(part), part);
  const held = HOLDERS.filter((key) => typeof Reflect.get(part, key) === "function");
  return Object.assign(
    () => {},
    part,
    Object.fromEntries(held.map((key) => [key, watching(Reflect.get(part, key))])),
  );
}

/** Wraps a machine, so that a guard or an action that fails is blamed by its name. */
export function watchedMachine(game: Named, machine: AnyStateMachine): AnyStateMachine {
  const each = <Part>(noun: string, parts: Readonly<Record<string, Part>>): Record<string, Part> =>
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, watchedPart(game, `the ${noun} ${name}`, part)]),
    );
  const { guards, actions } = machine.implementations;
  return machine.provide({ guards: each("guard", guards), actions: each("action", actions) });
}

/** Wraps a chart to keep it pure: the chart is given nothing that it could change. */
export function watchedChart(game: Named, chart: Chart): Chart {
  const purely = <A>(context: unknown, act: () => A): A =>
    watched(game, "its chart", true, () => unchanging(context, act));
  const frozen = (state: ChartState, before: unknown): ChartState =>
    Object.freeze({ ...state, context: readOnly(state.context, before) });
  return {
    start(given, emitted) {
      const context = readOnly(given);
      return frozen(
        purely(context, () => chart.start(context, emitted)),
        context,
      );
    },
    can: (state, move) => purely(state.context, () => chart.can(state, readOnly(move))),
    step(state, event, emitted) {
      const next = purely(state.context, () => chart.step(state, readOnly(event), emitted));
      return next && frozen(next, state.context);
    },
  };
}
