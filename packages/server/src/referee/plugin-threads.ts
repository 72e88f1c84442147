import { messageOf, orRefuse, quote, type Result, refuse } from "@dicelog/engine/basics";
import { Piscina } from "piscina";
import type { Limits } from "../limits.js";
import type { PluginAnswer, PluginSettings, PluginTask } from "./plugin-worker.js";

const LOOK_MS = 100;
/** Two jobs are begun at once, which is enough for quick ones. A job that turns out slow keeps its thread, but gives up its place. */
const PLACES = 2;
const MOST_THREADS = 64;
const MOST_MEGABYTES = 512;
const IDLE_MS = 60_000;
const MS_FOR_A_LINE = 2;

type Pool = Piscina<PluginTask, Result<PluginAnswer>>;

/** Each job has a thread to itself, which is ended if the plugin never returns. So no room waits for another's. */
export class PluginThreads {
  #pool: Pool | undefined;
  #free = PLACES;
  readonly #waiting: (() => void)[] = [];

  constructor(
    readonly worker: URL,
    readonly settings: PluginSettings,
    readonly limits: Limits,
  ) {}

  /** The next job loads the files anew. */
  async restart(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await pool?.destroy();
  }

  async run(
    game: string,
    job: PluginTask["job"],
    onProgress?: (share: number) => void,
  ): Promise<PluginAnswer> {
    if (this.#free-- <= 0) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    let hasPlace = true;
    const leave = (): void => {
      if (hasPlace && this.#free++ < 0) this.#waiting.shift()?.();
      hasPlace = false;
    };
    const pulse = new Int32Array(new SharedArrayBuffer(8));
    const patience = this.limits.pluginMs + ("news" in job ? MS_FOR_A_LINE * job.news.lines.length : 0);
    const stop = new AbortController();
    let [last, silentMs] = [0, 0];
    const timer = setInterval(() => {
      const now = Atomics.load(pulse, 0);
      onProgress?.(Atomics.load(pulse, 1) / 1000);
      // Until the first beat, it is only waiting for a thread.
      if (now > 0) leave();
      silentMs = now === last && now > 0 ? silentMs + LOOK_MS : 0;
      last = now;
      if (silentMs >= patience) stop.abort();
    }, LOOK_MS);
    const answer = await this.#opened()
      .run({ pulse, job }, { signal: stop.signal })
      .catch((error) =>
        refuse(
          "illegal",
          stop.signal.aborted
            ? `the game ${quote(game)} is faulty: its code did not return within ${this.limits.pluginMs / 1000} s, and was stopped`
            : `the game ${quote(game)} failed: ${messageOf(error)}`,
          { blames: "game" },
        ),
      )
      .finally(() => {
        clearInterval(timer);
        leave();
      });
    return orRefuse(answer);
  }

  #opened(): Pool {
    // A thread that fails rejects its own job, and the next job starts another.
    this.#pool ??= new Piscina<PluginTask, Result<PluginAnswer>>({
      filename: this.worker.href,
      workerData: this.settings,
      minThreads: 0,
      maxThreads: MOST_THREADS,
      idleTimeout: IDLE_MS,
      atomics: "disabled",
      resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
    }).on("error", () => {});
    return this.#pool;
  }
}
