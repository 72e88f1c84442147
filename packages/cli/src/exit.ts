import { constants } from "node:os";
import { formatProblem, type Problem, withRemedy } from "@dicelog/engine/basics";
import { note } from "./terminal/output.js";

/** 128 plus the number of SIGINT, as shells report it. */
export const INTERRUPTED = 130;

export function report(problem: Problem): void {
  note(formatProblem({ ...problem, file: problem.file ?? "dicelog", message: withRemedy(problem) }));
  process.exitCode = problem.kind === "usage" || problem.kind === "unsupported" ? 2 : 1;
}

let windDown: (() => void) | undefined;

/** Has the next Ctrl-C call this instead of exiting. */
export function onInterrupt(handler: (() => void) | undefined): void {
  windDown = handler;
}

/** Logs are written synchronously and "exit" listeners do the rest, so exiting at once loses nothing. */
export function interrupt(): void {
  const handler = windDown;
  windDown = undefined;
  if (process.stderr.isTTY) process.stderr.write("\n");
  if (handler) handler();
  else process.exit(INTERRUPTED);
}

export function watchForEndings(): void {
  process.on("SIGINT", interrupt);
  for (const signal of [
    "SIGTERM",
    "SIGHUP",
    ...(process.platform === "win32" ? [] : (["SIGQUIT"] as const)),
  ] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/**
 * A handler only runs between tasks, and a plugin's code may never return. So with plugins, another thread
 * listens for Ctrl-C, and the other signals are left to end the process by themselves.
 */
export async function watchFromAnotherThread(): Promise<void> {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const watcher = new Worker(new URL("./signal-watch.mjs", import.meta.url));
  await new Promise((listening) => watcher.once("message", listening).once("error", listening));
  watcher.on("message", () => {
    watcher.postMessage("heard");
    interrupt();
  });
  watcher.unref();
}
