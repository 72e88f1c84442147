import {
  addCounts,
  addTally,
  type Batch,
  type Counts,
  emptyCounts,
  emptyTally,
  type SimulationPlan,
  type Tally,
} from "@dicelog/arena";
import { Refusal } from "@dicelog/engine/basics";
import { withProgress } from "../terminal/progress.js";
import { playInOrder } from "./batches.js";
import type { Pool } from "./pool.js";

interface Run {
  readonly task: string;
  readonly games: Batch;
  /** When it is aborted, the games so far are given. */
  readonly signal: AbortSignal;
  readonly onLog?: (bytes: Uint8Array) => void;
}

export async function runPlan(
  pool: Pool,
  plan: SimulationPlan,
  { task, games, signal, onLog }: Run,
): Promise<{ tally: Tally; counts: Counts }> {
  const [tally, counts] = [emptyTally(plan.players.length), emptyCounts()];
  await withProgress(task, async (advance) => {
    for await (const played of playInOrder(pool, games, signal)) {
      for (const bytes of played.log) onLog?.(bytes);
      if (played.problem) throw new Refusal(played.problem);
      addTally(tally, played.tally);
      if (played.counts) addCounts(counts, played.counts);
      await advance(tally.seeds / games.count);
    }
  });
  return { tally, counts };
}
