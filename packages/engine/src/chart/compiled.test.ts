import fc from "fast-check";
import { expect, it } from "vitest";
import { and, assign, createMachine, emit, raise } from "xstate";
import { chartOf, compile } from "./compiled.js";
import { interpret } from "./interpreter.js";
import { nameOfTransition } from "./route.js";

const machineWith = (a) => createMachine({ initial: "a", states: { a, b: {}, c: {} } });
const note = assign(() => ({}));

it.each([
  ["parallel", { type: "parallel", states: { x: {}, y: {} } }],
  ["history", { initial: "x", states: { x: {}, h: { type: "history" } } }],
  ["several targets", { on: { go: { target: ["b", "c"] } } }],
  ["wildcard", { on: { "*": "b" } }],
  ["do nothing", { on: { go: undefined } }],
  ["stays in its state", { always: { guard: () => false, actions: note } }],
  ["around a final", { initial: "x", always: "b", states: { x: { type: "final" } } }],
  ["output", { initial: "x", states: { x: { type: "final", output: 1 } } }],
  ["initial transition", { initial: { target: "x", actions: note }, states: { x: {} } }],
  ["guards other", { on: { go: { target: "b", guard: and([() => true]) } } }],
  ["actions other", { on: { go: { target: "b", actions: raise({ type: "go" }) } } }],
])("refuses what it cannot express: %s", (feature, state) => {
  expect(compile({ machine: machineWith(state) }).left.message).toContain(feature);
});

it("leaves such a chart to the interpreter", () => {
  const chart = chartOf({
    machine: machineWith({ initial: "x", states: { x: { on: { "*": "y" } }, y: {} } }),
  });
  expect(chart.step(chart.start({}, []), { type: "go" }, []).value).toEqual({ a: "y" });
});

const EVENTS = ["go", "stay", "dice"];

/** A chart up to four states deep. Each action tells its name, the event that it saw and how many came before it. */
function generatedMachine(below) {
  const ids = [];
  const shape = (depth) => ({
    id: `s${ids.push(`#s${ids.length}`) - 1}`,
    children: Array.from(
      { length: depth === 0 ? 2 + below(3) : depth < 3 && below(2) ? 1 + below(3) : 0 },
      () => shape(depth + 1),
    ),
  });
  const root = shape(0);
  const actions = (name) =>
    [
      emit(({ context, event }) => ({ type: name, saw: event.type, count: context.count })),
      assign(({ context }) => ({ count: context.count + 1 })),
      assign({ count: ({ context }) => context.count + 3, last: name }),
      emit({ type: name }),
    ].filter((_, place) => place < 2 || below(4) === 0);
  const transition = (name, mayStay, isRoot) => {
    const [every, rest] = [2 + below(2), below(2)];
    return {
      ...(!(mayStay && below(5) === 0) && { target: ids[1 + below(ids.length - 1)] }),
      ...((name === "always" || below(2) === 0) && {
        guard: ({ context }) => context.count < 400 && context.count % every === rest,
      }),
      reenter: !isRoot && below(3) === 0,
      actions: actions(name),
    };
  };
  const config = ({ id, children }, depth, mayBeFinal) => {
    const type = children.length === 0 && mayBeFinal && below(3) === 0 ? "final" : undefined;
    const leaves = depth > 0 && !(type && depth === 1);
    const on = EVENTS.filter(() => below(3) === 0).map((event) => [
      event,
      [0, 1].map(() => transition(event, true, depth === 0)),
    ]);
    return {
      id,
      type,
      entry: actions(`enter ${id}`),
      ...(leaves && { exit: actions(`exit ${id}`) }),
      on: Object.fromEntries(on),
      ...(depth > 0 &&
        !type &&
        below(children.length > 0 ? 12 : 4) === 0 && { always: transition("always", false) }),
      ...(children.length > 0 && {
        initial: children[below(children.length)].id,
        states: Object.fromEntries(
          children.map((child, place) => [child.id, config(child, depth + 1, depth + place > 0)]),
        ),
        ...(depth > 0 && {
          onDone: {
            ...transition("always", true),
            ...(below(3) === 0 && { guard: ({ context }) => context.count < 400 }),
          },
        }),
      }),
    };
  };
  return createMachine(config(root, 0, false));
}

it("does all that xstate does, in the same order, on generated charts", () => {
  const seen = { compiled: 0, "when done": 0, always: 0 };
  const property = fc.property(fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat()))), (numbers) => {
    const below = (bound) => numbers.next().value % bound;
    const machine = generatedMachine(below);
    const events = Array.from({ length: 15 }, () => ({ type: EVENTS[below(EVENTS.length)] }));
    fc.pre(compile({ machine }).right !== undefined);
    const [fast, slow] = [
      (trace) => compile({ machine }, trace).right,
      (trace) => interpret(machine, trace),
    ].map((make) => {
      const [story, taken] = [[], new Set()];
      const chart = make(
        (transition) => void (transition.eventType !== null && taken.add(nameOfTransition(transition))),
      );
      let state = chart.start({ count: 0 }, story);
      for (const event of events) {
        story.push(state, chart.can(state, event));
        // A state that has been sent to another thread is a copy.
        state = chart.step(structuredClone(state), event, story) ?? state;
      }
      return { story, taken };
    });
    expect(fast).toEqual(slow);
    seen.compiled++;
    for (const cause of ["when done", "always"])
      seen[cause] += [...fast.taken].some((name) => name.includes(cause));
  });
  fc.assert(property, { seed: 20, numRuns: 500 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});
