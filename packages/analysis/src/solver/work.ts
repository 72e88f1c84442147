// Long work is a generator that yields its share done, so that one piece of code can be run at once or in slices.
import { type Game, type Progress, watched } from "@dicelog/engine/game";

export type Work<Result = void> = Generator<number, Result, void>;

function advance<Result>(game: Game, work: Work<Result>): IteratorResult<number, Result> {
  return watched(game, "its chart", true, () => work.next());
}

export function atOnce<Result>(game: Game, work: Work<Result>): Result {
  for (;;) {
    const slice = advance(game, work);
    if (slice.done) return slice.value;
  }
}

/** Gives nothing if the work is not done within so many slices. It can then be taken up again. */
export function ifQuick<Result>(game: Game, work: Work<Result>, slices: number): Result | undefined {
  for (let left = slices; left > 0; left--) {
    const slice = advance(game, work);
    if (slice.done) return slice.value;
  }
  return undefined;
}

export async function inSlices<Result>(game: Game, work: Work<Result>, progress: Progress): Promise<Result> {
  for (;;) {
    const slice = advance(game, work);
    if (slice.done) return slice.value;
    await progress(slice.value);
  }
}
