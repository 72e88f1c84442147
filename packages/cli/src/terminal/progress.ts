import { setImmediate as nextTick } from "node:timers/promises";
import { printable } from "@dicelog/engine/basics";
import { SCREEN_WIDTH, shorten, widthOf } from "@dicelog/runner";

const BAR_WIDTH = 30;
const CLEAR_LINE = "\r\x1b[K";

const isDrawn = process.stderr.isTTY === true && process.env.TERM !== "dumb";
let drawn = "";

/** Draws a bar, on a terminal that can redraw a line. A share of 1 takes it away. */
export function drawProgress(share: number, task: string): void {
  if (!isDrawn) return;
  const room = (process.stderr.columns || SCREEN_WIDTH) - 1;
  const label = shorten(printable(task), Math.max(4, room - 10));
  const width = Math.max(0, Math.min(BAR_WIDTH, room - widthOf(label) - 5));
  const bar = "█".repeat(Math.round(share * width)).padEnd(width, "░");
  const line = share < 1 ? `${label} ${bar} ${Math.floor(100 * share)}%` : "";
  if (line !== drawn) process.stderr.write(CLEAR_LINE + line);
  drawn = line;
}

export function clearProgress(): void {
  if (drawn !== "") drawProgress(1, "");
}

export async function withProgress<A>(
  task: string,
  work: (advance: (share: number) => Promise<void>) => Promise<A>,
): Promise<A> {
  try {
    return await work((share) => {
      drawProgress(share, task);
      // Signals are only noticed between tasks.
      return nextTick();
    });
  } finally {
    clearProgress();
  }
}
