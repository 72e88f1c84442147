// A task is a generator that yields its share done, so that one piece of code can run at once or in slices.
import { type Game, type Progress, watched } from "@dicelog/engine/game";

export type Task<Result = void> = Generator<number, Result, void>;

/** A task yields after about this many steps of a chart, which take a few milliseconds. */
export const STEPS_IN_A_SLICE = 2000;

function advance<Result>(game: Game, task: Task<Result>): IteratorResult<number, Result> {
  return watched(game, "its chart", true, () => task.next());
}

export function atOnce<Result>(game: Game, task: Task<Result>): Result {
  for (;;) {
    const slice = advance(game, task);
    if (slice.done) return slice.value;
  }
}

/** Gives nothing if the task is not done within `slices` slices. The task can then be taken up again. */
export function ifQuick<Result>(game: Game, task: Task<Result>, slices: number): Result | undefined {
  for (let left = slices; left > 0; left--) {
    const slice = advance(game, task);
    if (slice.done) return slice.value;
  }
  return undefined;
}

export async function inSlices<Result>(game: Game, task: Task<Result>, progress: Progress): Promise<Result> {
  for (;;) {
    const slice = advance(game, task);
    if (slice.done) return slice.value;
    await progress(slice.value);
  }
}

/** Runs a task as the stretch of a progress bar from `from` to `to`. */
export function* asStage<Result>(from: number, to: number, task: Task<Result>): Task<Result> {
  for (;;) {
    const slice = task.next();
    if (slice.done) return slice.value;
    yield from + (to - from) * slice.value;
  }
}
