import { allThrows } from "@dicelog/engine";
import { HAND_SIZE } from "./boxes.js";
import type { Choices } from "./choices.js";
import { kernelBytes } from "./generated/kernel-bytes.js";
import { FIRST_HAND, HANDS, keepIndex } from "./keeps.js";
import { LARGER, SMALLER, SMALLER_START } from "./turn-plan.js";

/** The WebAssembly side of the solver: one turn of eight cards at once. See kernel/turn.ts. */
export interface Kernel {
  readonly lanes: number;
  /** In: what is to come after each change, for each lane. */
  readonly afterChange: Float64Array;
  /** Out: what each lane expects from the start of the turn. */
  readonly expected: Float64Array;
  /** Takes in the card that the choices have in view. */
  load(): void;
  solveTurn(): void;
}

export async function startKernel(choices: Choices): Promise<Kernel> {
  const { exports } = (await WebAssembly.instantiate(kernelBytes)).instance;
  const { memory, solveTurn } = exports;
  if (!(memory instanceof WebAssembly.Memory) || typeof solveTurn !== "function") {
    throw new TypeError("the kernel lacks its exports");
  }
  const constant = (name: string): number => Number(exports[name]);
  const integers = (name: string, length: number): Int32Array =>
    new Int32Array(memory.buffer, constant(name), length);
  const reals = (name: string, length: number): Float64Array =>
    new Float64Array(memory.buffer, constant(name), length);
  const lanes = constant("LANES");
  // The kernel is given byte offsets, which spares it a multiplication in every inner loop.
  const offsets = (rows: Int32Array): Int32Array =>
    rows.map((row) => row * lanes * Float64Array.BYTES_PER_ELEMENT);

  integers("LARGER", LARGER.length).set(offsets(LARGER));
  integers("SMALLER", SMALLER.length).set(offsets(SMALLER));
  integers("SMALLER_START", SMALLER_START.length).set(SMALLER_START);
  integers("CHANGE", choices.change.length).set(offsets(choices.change));
  reals("HAND_CHANCE", HANDS.length).set(handChances());
  const allowed = integers("ALLOWED", choices.allowed.length);
  const earned = reals("EARNED", choices.earned.length);

  return {
    lanes,
    afterChange: reals("AFTER_CHANGE", choices.changes.length * lanes),
    expected: reals("EXPECTED", lanes),
    load() {
      allowed.set(choices.allowed);
      earned.set(choices.earned);
    },
    solveTurn: () => solveTurn(choices.rules.rolls - 1),
  };
}

function handChances(): Float64Array {
  const throws = allThrows(HAND_SIZE);
  const ways = new Float64Array(HANDS.length);
  for (const hand of throws.map((faces) => keepIndex(faces) - FIRST_HAND)) ways[hand] = (ways[hand] ?? 0) + 1;
  return ways.map((count) => count / throws.length);
}
