import { refuse } from "@dicelog/engine/basics";
import type { Progress } from "@dicelog/engine/game";

/** How long work may run before the rest of the program gets a turn. It is under a frame. */
const SLICE_MS = 12;
/** Work that is mostly quick says nothing for this long, so that no bar flickers. */
const QUICK_MS = 100;

export interface Pacing {
  /** Told the share that is done, and of what. */
  readonly onProgress?: (share: number, task: string) => unknown;
  /** An `AbortSignal`. Aborting gives a failure of the kind `limit`. */
  readonly signal?: { readonly aborted: boolean };
}

function nextTask(): Promise<void> {
  // Timers are slowed to 4 ms in a browser, and Node has something quicker.
  const schedule: (run: () => void) => unknown = Reflect.get(globalThis, "setImmediate") ?? setTimeout;
  return new Promise((resolve) => schedule(resolve));
}

export function refuseIfAborted({ signal }: Pacing, task: string): void {
  if (signal?.aborted) refuse("limit", `${task} was aborted`);
}

/** For long work to call often. Now and then it reports, lets other tasks run, and refuses if aborted. */
export function pacer(pacing: Pacing, task: string, isMostlyQuick = false): Progress {
  let due = isMostlyQuick ? Date.now() + QUICK_MS : 0;
  async function pause(share: number): Promise<void> {
    await pacing.onProgress?.(Math.min(1, Math.max(0, share)), task);
    await nextTask();
    refuseIfAborted(pacing, task);
    due = Date.now() + SLICE_MS;
  }
  return (share) => (Date.now() < due ? undefined : pause(share));
}
