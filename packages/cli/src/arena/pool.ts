import { type Batch, type Plan, type Played, playBatch } from "@dicelog/analysis";
import { type Cast, fillSeats, type Game, type Source, stop, type TableStore } from "@dicelog/engine";
import { type BotCommands, BotStable } from "@dicelog/runner";
import { orRefuse } from "../exit.js";
import { tables } from "../tables.js";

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

async function seatBots(game: Game, plan: Plan, cast: Omit<Cast, "person">): Promise<readonly Source[]> {
  return orRefuse(await fillSeats(game, plan, { ...cast, person: () => stop("input-ended") }));
}

/** Each lane has its own copy of every outside bot. Those processes are the workers, so threads would add nothing. */
async function lanesInThisThread(game: Game, plan: Plan, bots: BotCommands, size: number): Promise<Pool> {
  const stables = Array.from({ length: size }, () => new BotStable(bots));
  const close = async (): Promise<void> => void (await Promise.all(stables.map((stable) => stable.close())));
  process.setMaxListeners(size + 10);
  try {
    const lanes = await Promise.all(
      stables.map(({ outsideBot }) => seatBots(game, plan, { tables, outsideBot })),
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
  await seatBots(game, plan, { tables: solving, outsideBot: new BotStable(bots).outsideBot });
  const { Piscina } = await import("piscina");
  const workerData: WorkerData = { plan, solved };
  const filename = new URL("./worker.js", import.meta.url).href;
  const workers = new Piscina<Batch, Played>({ filename, minThreads: size, maxThreads: size, workerData });
  return { size, play: (batch) => workers.run(batch), close: () => workers.destroy() };
}
