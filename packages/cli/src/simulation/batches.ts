import type { Batch, BatchResult } from "@dicelog/arena";
import type { Pool } from "./pool.js";

/** Long enough to hide the cost of a batch, and short enough for Ctrl-C to feel immediate. */
const BATCH_MS = 40;

/** Splits the games into batches, keeps the pool busy, and gives the results in the games' order. */
export async function* playInOrder(
  pool: Pool,
  games: Batch,
  signal: AbortSignal,
): AsyncGenerator<BatchResult> {
  const end = games.first + games.count;
  const running: Promise<BatchResult>[] = [];
  let giveUp = (): void => {};
  // A study plays many plans under one signal, so each takes over from the last.
  signal.onabort = () => giveUp();

  let size = 1;
  for (let next = games.first, started = 0; !signal.aborted; ) {
    for (; next < end && running.length < pool.size; started++) {
      const count = Math.min(size, end - next);
      const began = performance.now();
      const batch = pool.play({ first: next, count }, started % pool.size).finally(() => {
        size = Math.ceil(count * Math.min(2, BATCH_MS / (performance.now() - began)));
      });
      // Closing the pool rejects the batches that nobody waits for any more.
      batch.catch(() => {});
      running.push(batch);
      next += count;
    }
    const oldest = running.shift();
    const played = await new Promise<BatchResult | undefined>((resolve, reject) => {
      giveUp = () => resolve(undefined);
      if (oldest) oldest.then(resolve, reject);
      else giveUp();
    });
    if (!played) return;
    yield played;
  }
}
