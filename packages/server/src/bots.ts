import { checkSolvable, needsSolver } from "@dicelog/analysis";
import {
  type Game,
  type GameStarted,
  type Input,
  type Result,
  remembered,
  type Setup,
  setupOf,
} from "@dicelog/engine";
import { Piscina } from "piscina";
import type { BotTask } from "./bot-worker.js";
import type { Limits } from "./limits.js";
import { orReject, reject } from "./rejection.js";

/** How long each thread is kept with nothing to do, in milliseconds. There are three, so that quick bots never wait behind slow work. */
const LANES = { solving: 5000, quick: 300_000, deep: 300_000 };

type Thread = Piscina<BotTask, Result<readonly Input[]>>;

/** Bots think in threads of their own, so that no room waits for another's. */
export class Bots {
  readonly #lanes = new Map<keyof typeof LANES, Thread>();
  readonly #checks = new Map<string, Promise<Result<void>>>();
  readonly #solves = new Map<string, Promise<unknown>>();
  #solvesUnderWay = 0;
  #roomsWaiting = 0;
  #isClosed = false;

  constructor(
    readonly worker: URL,
    readonly cacheFolder: string,
    readonly limits: Limits,
  ) {}

  /** Refuses bots that cannot play this game, and starts solving for the rest while the people join. */
  async prepare(game: Game, setup: Setup, bots: readonly string[]): Promise<readonly Promise<unknown>[]> {
    const solves: Promise<unknown>[] = [];
    for (const bot of new Set(bots.filter((name) => needsSolver(game, name)))) {
      const task = { game: game.name, ...setup, bot };
      const key = JSON.stringify(task);
      orReject(400, await remembered(this.#checks, key, () => checkSolvable(game, setup, [bot])));
      solves.push(remembered(this.#solves, key, () => this.#solve(task)));
    }
    return solves;
  }

  /** The inputs that take the game on to a person's move, or to its end. */
  async play(game: Game, header: GameStarted, log: string): Promise<readonly Input[]> {
    if (this.#roomsWaiting >= this.limits.roomsAwaitingBots)
      reject(429, "too many rooms are waiting for their bots; try again shortly");
    const bots = header.players.flatMap(({ bot }) => bot ?? []);
    this.#roomsWaiting++;
    try {
      await Promise.all(await this.prepare(game, setupOf(header), bots));
      return orReject(500, await this.#run(bots.includes("to-win") ? "deep" : "quick", { log }));
    } finally {
      this.#roomsWaiting--;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#lanes.values()].map((lane) => lane.destroy()));
  }

  /** It fills the cache. If it fails, the thread that plays will solve for itself, or say why it cannot. */
  #solve(task: BotTask): Promise<unknown> {
    if (this.#solvesUnderWay >= this.limits.solvesUnderWay)
      reject(429, "too many games are being solved; try again shortly");
    this.#solvesUnderWay++;
    return this.#run("solving", task)
      .catch(() => {})
      .finally(() => this.#solvesUnderWay--);
  }

  async #run(lane: keyof typeof LANES, task: BotTask): Promise<Result<readonly Input[]>> {
    if (this.#isClosed) reject(503, "the server is stopping");
    const settings = {
      minThreads: 0,
      maxThreads: 1,
      concurrentTasksPerWorker: this.limits.roomsAwaitingBots,
      atomics: "disabled",
    } as const;
    // A thread that fails rejects its own tasks, and the next task starts another.
    const start = (): Thread =>
      new Piscina({
        ...settings,
        filename: this.worker.href,
        workerData: this.cacheFolder,
        idleTimeout: LANES[lane],
      }).on("error", () => {});
    return remembered(this.#lanes, lane, start).run(task);
  }
}
