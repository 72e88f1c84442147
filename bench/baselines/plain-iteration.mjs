// One-die Pig from its chart, the plain way: xstate's `transition`, a Map of JSON keys, and sweeps until nothing moves.
import { variantOf } from "dicelog";
import { transition } from "xstate";

const game = variantOf("pig-one-die", { name: "plain" });
const { machine } = game;
const context = game.initialContext({ seats: 2, options: { target: Number(process.argv[2]) } });
const inputsIn = (/** @type {unknown} */ state) =>
  state === "rolling" ? [1, 2, 3, 4, 5, 6].map((face) => ({ type: "dice", faces: [face] })) : [{ type: "roll" }, { type: "pass" }];

/** @typedef {{ snapshot: import("xstate").AnyMachineSnapshot, value: number, next: string[] }} Entry */
/** @type {Map<string, Entry>} */
const entries = new Map();

function reach(/** @type {Entry["snapshot"]} */ snapshot) {
  const key = JSON.stringify([snapshot.value, game.key?.(snapshot.context)]);
  if (!entries.has(key)) entries.set(key, { snapshot, value: snapshot.status === "done" ? 1 - snapshot.context.seat : 0, next: [] });
  return key;
}

const start = reach(machine.resolveState({ value: "rolling", context }));
for (const entry of entries.values()) {
  if (entry.snapshot.status === "done") continue;
  const after = inputsIn(entry.snapshot.value).map((input) => transition(machine, entry.snapshot, input)[0]);
  const wins = after.filter(({ status }) => status === "done");
  entry.next = (wins.length > 0 ? wins : after).map(reach);
}

const lastFirst = [...entries.values()].filter(({ next }) => next.length > 0).reverse();
for (let moved = 1; moved > 1e-10; ) {
  moved = 0;
  for (const entry of lastFirst) {
    const values = entry.next.map((key) => entries.get(key)?.value ?? 0);
    const pick = entry.snapshot.context.seat === 0 ? Math.max : Math.min;
    const value = entry.snapshot.value === "rolling" ? values.reduce((a, b) => a + b) / 6 : pick(...values);
    moved = Math.max(moved, Math.abs(value - entry.value));
    entry.value = value;
  }
}
console.log(JSON.stringify({ value: entries.get(start)?.value }));
