import { askMirror, type Match, type News } from "@dicelog/engine";
import { isRefusal, messageOf, Refusal, refuse } from "@dicelog/engine/basics";
import { linesOf } from "@dicelog/engine/game";
import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { gamesAddress } from "../updates.js";
import type { WorkerApi } from "./worker.js";

/** The worker's long task, while it has one. */
export const progress = signal<{ readonly task: string; readonly share: number } | undefined>(undefined);

interface Running {
  readonly remote: Remote<WorkerApi>;
  /** Settles once the worker has loaded the same games as the page. */
  readonly ready: Promise<unknown>;
  readonly failed: Promise<never>;
  /** Whether it has been given work that nobody waited for, and so may have failed unseen. */
  hasWorkedAhead?: true;
  stop(reason: unknown): void;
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
  let fail: (reason: unknown) => void = () => {};
  const failed = new Promise<never>((_, reject) => {
    fail = reject;
  });
  function stop(reason: unknown): void {
    running = undefined;
    worker.terminate();
    fail(reason);
  }
  // Nobody may be waiting when the worker stops.
  failed.catch(() => {});
  worker.addEventListener("error", () => stop(new Error("it could not be loaded")));
  // If the plugins cannot be loaded, the page has already said so.
  const ready = gamesAddress ? remote.plugIn(gamesAddress).catch(() => {}) : Promise.resolve();
  return { remote, ready, failed, stop };
}

/** Solvers, bots and long logs run in a worker, so that the page never freezes. */
export async function askWorker<A>(ask: (worker: Remote<WorkerApi>) => Promise<A>): Promise<A> {
  asked++;
  let used: Running | undefined;
  try {
    running ??= start();
    used = running;
    const { remote, ready, failed } = used;
    return await Promise.race([ready.then(() => ask(remote)), failed]);
  } catch (error) {
    if (isRefusal(error)) throw error;
    // A worker never fetches again what it once failed to, so the next question gets a new one.
    if (running === used) used?.stop(error);
    if (used?.hasWorkedAhead) return await askWorker(ask);
    return refuse("unsupported", `the solver failed: ${messageOf(error)}. Try again`);
  } finally {
    if (--asked === 0) progress.value = undefined;
  }
}

/** Stops the worker if it spends `seconds` on this work without reporting progress. */
export function withPatience<A>(seconds: number, complaint: string, work: Promise<A>): Promise<A> {
  let silence = 0;
  // The time that the worker takes to be fetched does not count.
  let isReady = false;
  void running?.ready.then(() => {
    isReady = true;
  });
  const timer = setInterval(() => {
    silence = !isReady || progress.peek() ? 0 : silence + 1;
    if (silence >= seconds)
      running?.stop(new Refusal({ kind: "bot", message: `${complaint} within ${seconds} seconds` }));
  }, 1000);
  return work.finally(() => clearInterval(timer));
}

/** Has the worker get ready to advise on this game. Nobody waits, so it shows no progress, and a failure is left for a real question to meet. */
export function askAheadAbout(match: Match): void {
  running ??= start();
  running.hasWorkedAhead = true;
  const { remote, ready } = running;
  ready.then(() => remote.warmUp(linesOf(match.eventsFrom(0)))).catch(() => {});
}

/** Asks about the position that a match has reached. */
export function askAbout<A>(
  match: Match,
  ask: (worker: Remote<WorkerApi>, news: News) => Promise<A | undefined>,
): Promise<A> {
  const read = (from: number): readonly string[] => linesOf(match.eventsFrom(from));
  return askWorker((worker) => askMirror(match, read, (news) => ask(worker, news)));
}
