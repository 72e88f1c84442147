// A thread that hears Ctrl-C while the main one is busy, and stops that one if it never answers.
import { writeSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { parentPort } from "node:worker_threads";
import { placeOfError, printable } from "@dicelog/engine/basics";

/** A main thread that is at work answers well within this. One that does not is stuck. */
const PATIENCE_MS = 400;

/** The debugger is the one way into a thread that is in a loop. It leaves as any Ctrl-C does, but with no word of a debugger. */
const LEAVE = 'process.on("exit", () => process.getBuiltinModule("node:fs").closeSync(2)).exit(130)';

function stopMainThread(): void {
  setTimeout(() => process.kill(process.pid, "SIGINT"), 2 * PATIENCE_MS);
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  const urls = new Map<string, string>();
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => urls.set(params.scriptId, params.url));
  session.on("Debugger.paused", ({ params }) => {
    const frames = params.callFrames.map(
      ({ location }) => `at ${urls.get(location.scriptId)}:${location.lineNumber + 1}:1`,
    );
    const place = placeOfError(Object.assign(new Error(), { stack: frames.join("\n") }));
    if (place?.file.startsWith("file:")) {
      const file = printable(relative(".", fileURLToPath(place.file)));
      writeSync(
        2,
        `\n${file}:${place.line}: the game's own code was still running here. Does it loop for ever?\n`,
      );
    }
    session.post("Runtime.evaluate", { expression: LEAVE });
  });
  session.post("Debugger.enable");
  session.post("Debugger.pause");
}

function sleep(): void {
  parentPort?.postMessage("listening");
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

try {
  runInNewContext("sleep()", { sleep }, { breakOnSigint: true });
} catch {
  const timer = setTimeout(stopMainThread, PATIENCE_MS);
  parentPort?.once("message", () => clearTimeout(timer)).postMessage("interrupted");
}
