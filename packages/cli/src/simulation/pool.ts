import type { SeatSuppliers, TableStore } from "@dicelog/analysis";
import { type Batch, fillSeats, type Plan, type Played, playBatch } from "@dicelog/analysis";
import type { Game, Source } from "@dicelog/engine";
import { stop } from "@dicelog/engine";
import type { BotCommands } from "@dicelog/node";
import { BotPool } from "@dicelog/node";
import { orRefuse } from "../exit.js";
import { tables } from "../solving.js";

/** Plays up to `size` batches at once. */
export interface Pool {
  readonly size: number;
  play(batch: Batch, lane: number): Promise<Played>;
  close(): Promise<void>;
}

export interface WorkerData {
  readonly plan: Plan;
  /** Solved once by the main thread, by their rules. */
  readonly solved: ReadonlyMap<string, Float64Array>;
}

async function seatBots(
  game: Game,
  plan: Plan,
  suppliers: Omit<SeatSuppliers, "person">,
): Promise<readonly Source[]> {
  return orRefuse(await fillSeats(game, plan, { ...suppliers, person: () => stop("input-ended") }));
}

/** Each lane has its own copy of every outside bot. Those processes are the workers, so threads would add nothing. */
async function lanesInThisThread(game: Game, plan: Plan, bots: BotCommands, size: number): Promise<Pool> {
  const botPools = Array.from({ length: size }, () => new BotPool(bots));
  const close = async (): Promise<void> =>
    void (await Promise.all(botPools.map((botPool) => botPool.close())));
  process.setMaxListeners(size + 10);
  try {
    const lanes = await Promise.all(
      botPools.map(({ externalBot }) => seatBots(game, plan, { tables, externalBot })),
    );
    return { size, play: (batch, lane) => playBatch(game, plan, lanes[lane] ?? [], batch), close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function openPool(game: Game, plan: Plan, bots: BotCommands, size: number): Promise<Pool> {
  if (size === 1 || plan.players.some(({ external }) => external))
    return lanesInThisThread(game, plan, bots, size);

  const solved = new Map<string, Float64Array>();
  const solving: TableStore = async (solver) => {
    const table = await tables(solver);
    solved.set(solver.rules, table);
    return table;
  };
  // Seating the bots here first refuses those that cannot play, and solves what the workers will need.
  await seatBots(game, plan, { tables: solving, externalBot: new BotPool(bots).externalBot });
  const { Piscina } = await import("piscina");
  const workerData: WorkerData = { plan, solved };
  const filename = new URL("./worker.js", import.meta.url).href;
  const workers = new Piscina<Batch, Played>({ filename, minThreads: size, maxThreads: size, workerData });
  return { size, play: (batch) => workers.run(batch), close: () => workers.destroy() };
}
