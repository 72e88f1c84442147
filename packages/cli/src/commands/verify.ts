import { LogReader } from "@dicelog/engine";
import { counted, type Problem, printable, problemIn } from "@dicelog/engine/basics";
import { expandFolder, LOG_EXTENSION, logName, readLog } from "@dicelog/node";
import { catalog } from "../catalog.js";
import { report } from "../exit.js";
import { JSON_FLAG, type JsonFlag, Subcommand } from "../flags.js";
import { warnIfTorn } from "../logs.js";
import { show, showJson } from "../terminal/output.js";
import { finishEvenIfUnread } from "../terminal/standard-output.js";

async function verify(paths: readonly string[], { json }: JsonFlag): Promise<void> {
  finishEvenIfUnread();
  const sound = { games: 0, events: 0 };
  const errors: Problem[] = [];
  function failed(error: unknown): void {
    errors.push(problemIn(error));
    report(problemIn(error));
  }
  async function verifyFile(file: string): Promise<void> {
    const summary = await readLog(file, new LogReader(catalog()));
    warnIfTorn(file, summary);
    sound.games += summary.games;
    sound.events += summary.events;
    const size = `${counted(summary.games, "game")}, ${counted(summary.events, "event")}`;
    if (!json) await show([printable(`${logName(file)}: ok, ${size}`)]);
  }
  async function verifyAll(path: string): Promise<void> {
    for (const file of expandFolder(path, LOG_EXTENSION)) await verifyFile(file).catch(failed);
  }
  for (const path of paths) await verifyAll(path).catch(failed);
  if (json) await showJson({ ok: errors.length === 0, ...sound, ...(errors.length > 0 && { errors }) });
}

export const command = new Subcommand()
  .description("check logs without showing them")
  .argument("<logs...>", "logs, folders of *.jsonl, or - for standard input")
  .option(...JSON_FLAG)
  .examples("verify game.jsonl", "verify logs/ --json")
  .action(verify);
