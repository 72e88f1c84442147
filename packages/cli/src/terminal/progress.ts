import { setImmediate as nextTick } from "node:timers/promises";

/** Runs `work` under a progress bar, which is drawn only on a terminal and leaves nothing behind. */
export async function withProgress<A>(
  label: string,
  work: (advance: (share: number) => Promise<void>) => Promise<A>,
): Promise<A> {
  const bar = process.stderr.isTTY
    ? new (await import("cli-progress")).default.SingleBar({
        format: `${label} {bar} {percentage}%`,
        barsize: 30,
        barCompleteChar: "█",
        barIncompleteChar: "░",
        clearOnComplete: true,
        linewrap: true,
      })
    : undefined;
  bar?.start(1, 0);
  try {
    return await work((share) => {
      bar?.update(share);
      return nextTick();
    });
  } finally {
    bar?.stop();
  }
}
