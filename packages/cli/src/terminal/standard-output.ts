import { fstatSync } from "node:fs";
import { setImmediate as nextTick } from "node:timers/promises";
import { type Awaitable, formatProblem } from "@dicelog/engine/basics";
import { codeOf, fileProblem, writeAll } from "@dicelog/node";

const WRITES_BETWEEN_BREATHS = 200;

// Node's own stream for a file drops, in silence, whatever part of a write the disk does not take.
const isFile = fstatSync(1).isFile();

let writes = 0;
let finishes = false;
let isUnread = false;

/** For commands whose status says that all was checked: if the reader goes away, they go on in silence. */
export function finishEvenIfUnread(): void {
  finishes = true;
}

function failed(error: unknown): void {
  if (codeOf(error) === "EPIPE") {
    isUnread = true;
    if (finishes) return;
  } else {
    process.stderr.write(`${formatProblem(fileProblem("stdout", "write", error))}\n`);
    process.exitCode = 1;
  }
  process.exit();
}

process.stdout.on("error", failed);

export function write(text: string): Awaitable<void> {
  if (isFile) {
    try {
      writeAll(1, Buffer.from(text));
    } catch (error) {
      failed(error);
    }
  } else if (!isUnread && !process.stdout.write(text)) {
    return new Promise((resolve) => {
      const goOn = (): void => {
        process.stdout.off("drain", goOn).off("error", goOn);
        resolve();
      };
      process.stdout.on("drain", goOn).on("error", goOn);
    });
  }
  // Signals and a closed pipe are only noticed between tasks.
  return ++writes % WRITES_BETWEEN_BREATHS === 0 ? nextTick() : undefined;
}
