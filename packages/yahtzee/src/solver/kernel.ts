import { FACES } from "@dicelog/engine";
import { itemAt, messageOf, refuse } from "@dicelog/engine/basics";
import { kernelBytes } from "../generated/kernel-bytes.js";
import { chanceOfThrowing, FIRST_HAND, HANDS, KEEPS, keepIndex } from "../keeps.js";
import type { ScoreGrid } from "./choices.js";

/** One turn's recurrence, in WebAssembly: see kernel/turn.ts. Each lane is a card with the same boxes filled. */
export interface Kernel extends ScoreGrid {
  readonly lanes: number;
  /** In: what is to come after each change, lane by lane. */
  readonly afterChange: Float64Array;
  /** Out of `solveTurn`: what each lane expects from the start of the turn. */
  readonly expected: Float64Array;
  solveTurn(lanes: number): void;
  /** Out of `followTurn`: the chance of each ending, lane by lane. */
  readonly endingChance: Float64Array;
  followTurn(lanes: number): void;
  /** Works out `worthOfKeeping` for the first lane. */
  planTurn(): void;
  worthOfKeeping(keep: number, rollsLeft: number): number;
}

function instantiate(): WebAssembly.Instance {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(kernelBytes));
  } catch (error) {
    return refuse(
      "unsupported",
      `planning a turn needs WebAssembly, which cannot start here (${messageOf(error)}). A page's policy must allow 'wasm-unsafe-eval', and a process needs 10 GB of address space`,
    );
  }
}

/** What each hand does in each box: the row of `afterChange` that it leads to, what it earns, and its ending if those are followed. */
export interface KernelGrid {
  readonly rolls: number;
  readonly change: Int32Array;
  readonly points: Int32Array;
  readonly ending?: Int32Array;
}

/** The kernel has room for no more. */
export const MOST_ROWS = 512;
export const MOST_ROLLS = 10;

export function startKernel(grid: KernelGrid): Kernel {
  const { exports } = instantiate();
  const { memory, solveTurn, planTurn, followTurn } = exports;
  if (
    !(memory instanceof WebAssembly.Memory) ||
    typeof solveTurn !== "function" ||
    typeof planTurn !== "function" ||
    typeof followTurn !== "function"
  ) {
    throw new TypeError("the kernel lacks its exports");
  }
  const integers = (name: string, length: number): Int32Array =>
    new Int32Array(memory.buffer, Number(exports[name]), length);
  const reals = (name: string, length: number): Float64Array =>
    new Float64Array(memory.buffer, Number(exports[name]), length);
  const lanes = Number(exports.LANES);
  // The kernel is given byte offsets, which spares it a multiplication in every inner loop.
  const setRows = (name: string, rows: ArrayLike<number>): void =>
    integers(name, rows.length).set(
      Int32Array.from(rows).map((row) => row * lanes * Float64Array.BYTES_PER_ELEMENT),
    );

  const smaller = KEEPS.map(withOneFewer);
  const starts = integers("SMALLER_START", KEEPS.length + 1);
  for (const [keep, { length }] of smaller.entries()) starts[keep + 1] = itemAt(starts, keep) + length;
  setRows("SMALLER", smaller.flat());
  setRows("LARGER", KEEPS.slice(0, FIRST_HAND).flatMap(withOneMore));
  if (grid.ending) integers("ENDING", grid.ending.length).set(grid.ending);
  setRows("CHANGE", grid.change);
  reals("HAND_CHANCE", HANDS.length).set(HANDS.map(chanceOfThrowing));

  const endings = 1 + Math.max(0, ...(grid.ending ?? []));
  const rerolls = grid.rolls - 1;
  const earned = reals("EARNED", grid.points.length);
  earned.set(grid.points);
  const keepWorth = reals("KEEP_WORTH", rerolls * FIRST_HAND);
  return {
    lanes,
    afterChange: reals("AFTER_CHANGE", MOST_ROWS * lanes),
    expected: reals("EXPECTED", lanes),
    allowed: integers("ALLOWED", HANDS.length),
    earned,
    solveTurn: (used) => solveTurn(rerolls, used),
    endingChance: reals("ENDING_CHANCE", MOST_ROWS * lanes),
    followTurn: (used) => followTurn(rerolls, used, endings),
    planTurn: () => planTurn(rerolls),
    worthOfKeeping: (keep, rollsLeft) => keepWorth[(rollsLeft - 1) * FIRST_HAND + keep] ?? 0,
  };
}

function withOneMore(faces: readonly number[]): number[] {
  return FACES.map((face) => keepIndex(faces.concat(face)));
}

function withOneFewer(faces: readonly number[]): number[] {
  return [...new Set(faces.map((_, place) => keepIndex(faces.toSpliced(place, 1))))];
}
