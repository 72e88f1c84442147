import { askMirror, type Match } from "@dicelog/engine";
import { getOrCreate } from "@dicelog/engine/basics";
import { type Game, type Input, type Setup, setupOf } from "@dicelog/engine/game";
import type { SolvingFolders } from "@dicelog/node";
import { needsSolver } from "@dicelog/solver";
import { Piscina } from "piscina";
import type { Limits } from "../limits.js";
import { reject } from "../rejection.js";
import type { RoomLog } from "../room/room-log.js";
import type { BotTask } from "./bot-worker.js";
import type { StandingIn } from "./stretch.js";

/** How long each thread is kept with nothing to do, in milliseconds. There are three, so that quick bots never wait behind slow work. */
const LANES = { solving: 5000, quick: 300_000, deep: 300_000 };

type Thread = Piscina<BotTask, readonly Input[] | undefined>;

/** Bots think in threads of their own, so that no room waits for another's. */
export class Bots {
  readonly #lanes = new Map<keyof typeof LANES, Thread>();
  readonly #solves = new Map<string, Promise<unknown>>();
  #solvesUnderWay = 0;
  #roomsWaiting = 0;
  #isClosed = false;

  constructor(
    readonly worker: URL,
    readonly folders: SolvingFolders,
    readonly limits: Limits,
  ) {}

  /** Starts solving for these bots while the people join. */
  prepare(game: Game, setup: Setup, bots: readonly string[]): readonly Promise<unknown>[] {
    const solves: Promise<unknown>[] = [];
    for (const bot of new Set(bots.filter((name) => needsSolver(game, name)))) {
      const task = { game: game.name, ...setup, bot };
      const key = JSON.stringify(task);
      solves.push(getOrCreate(this.#solves, key, () => this.#solve(task)));
    }
    return solves;
  }

  /** Takes the game on to a person's move, or to its end. `log` holds as much of it as is stored. */
  async play(match: Match, log: RoomLog, standingIn: StandingIn): Promise<Match> {
    const { game, header } = match;
    if (this.#roomsWaiting >= this.limits.roomsAwaitingBots)
      reject(429, "too many rooms are waiting for their bots; try again shortly");
    const bots = header.players.flatMap(({ bot }, seat) => bot ?? standingIn[seat] ?? []);
    this.#roomsWaiting++;
    try {
      await Promise.all(this.prepare(game, setupOf(header), bots));
      const lane = bots.includes("to-win") ? "deep" : "quick";
      const inputs = await askMirror(
        match,
        (from) => log.read(from),
        (news) => this.#run(lane, { ...news, standingIn }),
      );
      return inputs.reduce((earlier, input) => earlier.apply(input), match);
    } finally {
      this.#roomsWaiting--;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#lanes.values()].map((lane) => lane.destroy()));
  }

  /** Solves into the cache. If that fails, the thread that plays will solve for itself, or say why it cannot. */
  #solve(task: BotTask): Promise<unknown> {
    if (this.#solvesUnderWay >= this.limits.solvesUnderWay)
      reject(429, "too many games are being solved; try again shortly");
    this.#solvesUnderWay++;
    return this.#run("solving", task)
      .catch(() => {})
      .finally(() => this.#solvesUnderWay--);
  }

  async #run(lane: keyof typeof LANES, task: BotTask): Promise<readonly Input[] | undefined> {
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
        workerData: this.folders,
        idleTimeout: LANES[lane],
      }).on("error", () => {});
    return getOrCreate(this.#lanes, lane, start).run(task);
  }
}
