import { poppedTo, type Stack } from "../basics/stack.js";
import type { Input } from "../game/input.js";
import { isLogged, type Step, seqAfter, turnAfter, turnOf } from "../game/step.js";

export type Undoing = Extract<Input, { kind: "undo" | "retract" }>;

/** What stands after going back, or nothing if the game cannot go there. */
export function rewound(standing: Stack<Step>, input: Undoing): Stack<Step> | undefined {
  if (input.kind === "retract") return isLogged(standing.top) ? undefined : poppedTo(standing, isLogged);
  const kept = poppedTo(standing, (step) => isLogged(step) && step.seq <= input.to);
  return kept && seqAfter(kept.top) === input.to + 1 && kept.top.after.awaits !== "nothing"
    ? kept
    : undefined;
}

/** The input that takes back the top step. It names the last event that stands before it, which need not be the last in the log. */
export function undoing(standing: Stack<Step> | undefined): Undoing | undefined {
  const kept = poppedTo(standing?.below, isLogged);
  return kept && { kind: "undo", to: seqAfter(kept.top) - 1 };
}

export function undoingLastEntry(standing: Stack<Step>): Undoing | undefined {
  const entry = poppedTo(standing, ({ isEntry }) => isEntry);
  return entry && !isLogged(entry.top) && !isLogged(standing.top) ? { kind: "retract" } : undoing(entry);
}

/** What is left to redo once this step has been taken. */
export function undoneAfter(undone: Stack<Step>, step: Step): Stack<Step> | undefined {
  // A new entry replaces only the one in its place.
  const replaces =
    step.isEntry && undone.top.input.kind === step.input.kind && turnOf(undone.top) === turnOf(step);
  // If the turn now ends sooner than it did, the rest of it has no place, and must not go to the next player.
  const turn = turnAfter(step);
  return poppedTo(replaces ? undone.below : undone, (entry) => turnOf(entry) >= turn);
}
