import { askMirror, type Match, type News } from "@dicelog/engine";
import { isRefusal, messageOf, refuse } from "@dicelog/engine/basics";
import { linesOf } from "@dicelog/engine/game";
import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { WorkerApi } from "./worker.js";

/** The worker's long task, while it has one. */
export const progress = signal<{ readonly task: string; readonly share: number } | undefined>(undefined);

interface Running {
  readonly remote: Remote<WorkerApi>;
  readonly failed: Promise<never>;
}

let running: Running | undefined;
let asked = 0;

function start(): Running {
  const worker = new Worker(
    document.querySelector<HTMLMetaElement>("meta[name=dicelog-worker]")?.content ?? "",
    { type: "module" },
  );
  const remote = wrap<WorkerApi>(worker);
  void remote.reportTo(
    proxy((share, task) => {
      progress.value = share < 1 && asked > 0 ? { task, share } : undefined;
    }),
  );
  const failed = new Promise<never>((_, reject) =>
    worker.addEventListener("error", () => {
      running = undefined;
      worker.terminate();
      reject(new Error("it could not be loaded"));
    }),
  );
  return { remote, failed };
}

/** Solvers, bots and long logs run in a worker, so that the page never freezes. */
export async function askWorker<A>(ask: (worker: Remote<WorkerApi>) => Promise<A>): Promise<A> {
  asked++;
  try {
    running ??= start();
    return await Promise.race([ask(running.remote), running.failed]);
  } catch (error) {
    if (isRefusal(error)) throw error;
    return refuse("unsupported", `the solver failed: ${messageOf(error)}. Reloading the page may help`);
  } finally {
    if (--asked === 0) progress.value = undefined;
  }
}

/** Asks about the position that a match has reached. */
export function askAbout<A>(
  match: Match,
  ask: (worker: Remote<WorkerApi>, news: News) => Promise<A | undefined>,
): Promise<A> {
  const read = (from: number): readonly string[] => linesOf(match.eventsFrom(from));
  return askWorker((worker) => askMirror(match, read, (news) => ask(worker, news)));
}
