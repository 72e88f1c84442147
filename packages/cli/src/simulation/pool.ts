import { type Batch, type BatchResult, playBatch, type SimulationPlan, seatPlan } from "@dicelog/arena";
import { itemAt } from "@dicelog/engine/basics";
import type { Game } from "@dicelog/engine/game";
import { type BotCommands, BotPool } from "@dicelog/node";
import { pluginFiles } from "../catalog.js";
import { solving } from "../solving.js";

/** Plays up to `size` batches at once. */
export interface Pool {
  readonly size: number;
  play(batch: Batch, lane: number): Promise<BatchResult>;
  close(): Promise<void>;
}

export interface WorkerData {
  readonly plan: SimulationPlan;
  readonly plugins: readonly string[];
  /** The tables that the main thread has solved. */
  readonly store: Map<string, Uint8Array>;
  readonly effort: number | undefined;
}

/** Each lane has its own copy of every outside bot. Those processes are the workers, so threads would add nothing. */
async function lanesInThisThread(
  game: Game,
  plan: SimulationPlan,
  bots: BotCommands,
  size: number,
): Promise<Pool> {
  const botPools = Array.from({ length: size }, () => new BotPool(bots));
  const close = async (): Promise<void> =>
    void (await Promise.all(botPools.map((botPool) => botPool.close())));
  process.setMaxListeners(size + 10);
  try {
    const lanes = await Promise.all(
      botPools.map(({ externalBot }) => seatPlan(game, plan, { solving, externalBot })),
    );
    return { size, play: (batch, lane) => playBatch(game, plan, itemAt(lanes, lane), batch), close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function openPool(
  game: Game,
  plan: SimulationPlan,
  bots: BotCommands,
  size: number,
): Promise<Pool> {
  if (size === 1 || plan.players.some(({ external }) => external))
    return lanesInThisThread(game, plan, bots, size);

  // Seating the bots refuses those that cannot play, and solves their tables. Seating them again copies those out.
  const store = new Map<string, Uint8Array>();
  const { effort } = solving;
  for (const way of [solving, { store, effort }]) await seatPlan(game, plan, { solving: way });
  const { Piscina } = await import("piscina");
  const workerData: WorkerData = { plan, store, effort, plugins: pluginFiles() };
  const filename = new URL("./worker.mjs", import.meta.url).href;
  const workers = new Piscina<Batch, BatchResult>({
    filename,
    minThreads: size,
    maxThreads: size,
    workerData,
  });
  return { size, play: (batch) => workers.run(batch), close: () => workers.destroy() };
}
