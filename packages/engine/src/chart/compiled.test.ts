import { expect, it } from "vitest";
import { and, assign, createMachine, raise } from "xstate";
import { chartOf, compile } from "./compiled.js";

const machineWith = (a) => createMachine({ initial: "a", states: { a, b: {}, c: {} } });

it.each([
  ["nested", { initial: "x", states: { x: {} } }],
  ["several targets", { on: { go: { target: ["b", "c"] } } }],
  ["exit actions", { exit: assign(() => ({})) }],
  ["wildcard", { on: { "*": "b" } }],
  ["stay in a state", { on: { go: { actions: assign(() => ({})) } } }],
  ["guards other", { on: { go: { target: "b", guard: and([() => true]) } } }],
  ["actions other", { on: { go: { target: "b", actions: raise({ type: "go" }) } } }],
  ["actions other", { on: { go: { target: "b", actions: assign({ n: 1 }) } } }],
])("refuses what it cannot express: %s", (feature, state) => {
  expect(compile({ machine: machineWith(state) }).left.message).toContain(feature);
});

it("leaves such a chart to the interpreter", () => {
  const chart = chartOf({
    machine: machineWith({ initial: "x", states: { x: { on: { go: "y" } }, y: {} } }),
  });
  expect(chart.step(chart.start({}, []), { type: "go" }, []).value).toEqual({ a: "y" });
});
