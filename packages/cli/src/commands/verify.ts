import { counted, type Problem, printable } from "@dicelog/engine";
import { expandFolder, LOG_EXTENSION, logName, readLog } from "@dicelog/node";
import type { Command } from "commander";
import { isLeft } from "fp-ts/lib/Either.js";
import { catalog } from "../catalog.js";
import { report } from "../exit.js";
import { JSON_FLAG, type JsonFlag, withExamples } from "../flags.js";
import { warnIfTorn } from "../logs.js";
import { show, showJson } from "../terminal/output.js";
import { finishEvenIfUnread } from "../terminal/standard-output.js";

async function verify(paths: readonly string[], { json }: JsonFlag): Promise<void> {
  finishEvenIfUnread();
  const sound = { games: 0, events: 0 };
  const errors: Problem[] = [];
  const refuse = (problem: Problem): void => {
    errors.push(problem);
    report(problem);
  };
  for (const files of paths.map((path) => expandFolder(path, LOG_EXTENSION))) {
    if (isLeft(files)) refuse(files.left);
    for (const file of isLeft(files) ? [] : files.right) {
      const summary = await readLog(file, catalog());
      if (isLeft(summary)) {
        refuse(summary.left);
        continue;
      }
      warnIfTorn(file, summary.right);
      sound.games += summary.right.games;
      sound.events += summary.right.events;
      const size = `${counted(summary.right.games, "game")}, ${counted(summary.right.events, "event")}`;
      if (!json) await show([printable(`${logName(file)}: ok, ${size}`)]);
    }
  }
  if (json) await showJson({ ok: errors.length === 0, ...sound, ...(errors.length > 0 && { errors }) });
}

export function addVerify(program: Command): void {
  const command = program
    .command("verify")
    .description("check logs without showing them")
    .argument("<logs...>", "logs, folders of *.jsonl, or - for standard input")
    .option(...JSON_FLAG)
    .action(verify);
  withExamples(command, "verify game.jsonl", "verify logs/ --json");
}
