import type { AnyStateMachine } from "xstate";
import { readOnly, watched } from "../game/fault.js";
import type { Chart } from "./chart.js";

type Named = { readonly name: string };

/** Where xstate's assign, emit and enqueueActions keep the function that they were given. */
const HOLDERS = ["assignment", "event", "collect"];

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

/** The same machine, in which a guard or an action that fails is blamed by its name. */
export function watchedMachine(game: Named, machine: AnyStateMachine): AnyStateMachine {
  const each = <Part>(noun: string, parts: Readonly<Record<string, Part>>): Record<string, Part> =>
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, watchedPart(game, `the ${noun} ${name}`, part)]),
    );
  const { guards, actions } = machine.implementations;
  return machine.provide({ guards: each("guard", guards), actions: each("action", actions) });
}

/** The same chart, kept pure: it is given nothing that it could change. */
export function watchedChart(game: Named, chart: Chart): Chart {
  const purely = <A>(act: () => A): A => watched(game, "its chart", true, act);
  return {
    start: (context, emitted) => readOnly(purely(() => chart.start(readOnly(context), emitted))),
    can: (state, move) => purely(() => chart.can(state, readOnly(move))),
    step: (state, event, emitted) => readOnly(purely(() => chart.step(state, readOnly(event), emitted))),
  };
}
