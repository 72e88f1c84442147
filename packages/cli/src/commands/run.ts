import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { counted, printable, problemIn } from "@dicelog/engine/basics";
import { expandFolder, readText } from "@dicelog/node";
import { parseScript, runScript, type ScriptRun } from "@dicelog/runner";
import { catalog } from "../catalog.js";
import { report } from "../exit.js";
import { JSON_FLAG, type JsonFlag, Subcommand } from "../flags.js";
import { solving } from "../solving.js";
import { note, show, showJson, warn } from "../terminal/output.js";
import { finishEvenIfUnread } from "../terminal/standard-output.js";

async function runFile(file: string, isShown: boolean): Promise<ScriptRun> {
  try {
    const script = parseScript(await readText(file), catalog());
    const run = await runScript(script, solving);
    // It is played again to show it, so that a game that runs into the limit of events fills neither memory nor screen.
    if (isShown) await runScript(script, solving, { onLines: show });
    return run;
  } catch (error) {
    return { failures: [problemIn(error)], warnings: [] };
  }
}

/** The manual runs `fixtures`, which must work wherever dicelog is installed. */
function orShipped(path: string): string {
  const shipped = fileURLToPath(new URL("../..", import.meta.url)) + path;
  if (!/^fixtures([/\\]|$)/.test(path) || existsSync("fixtures") || !existsSync(shipped)) return path;
  note(`There is no fixtures folder here, so these are the ones that come with dicelog: ${shipped}`);
  return shipped;
}

async function run(paths: readonly string[], { json }: JsonFlag): Promise<void> {
  finishEvenIfUnread();
  const files = paths.flatMap((path) => expandFolder(orShipped(path), ".script"));
  const scripts: (ScriptRun & { file: string; passed: boolean })[] = [];
  for (const file of files) {
    const { failures, warnings } = await runFile(file, !json && files.length === 1);
    const passed = failures.length === 0;
    scripts.push({ file, passed, failures, warnings });
    for (const warning of warnings) warn({ ...warning, file });
    // Whatever stopped it, the fault is in the file and not in the command line.
    for (const failure of failures) report({ ...failure, kind: "script", file });
    if (!json)
      await show([
        { text: printable(`${passed ? "passed" : "FAILED"}  ${file}`), tone: passed ? "good" : "bad" },
      ]);
  }
  const failed = scripts.filter(({ passed }) => !passed).length;
  if (json) await showJson({ ok: failed === 0, passed: files.length - failed, failed, scripts });
  else if (files.length > 1)
    await show([`${counted(files.length, "script")}: ${files.length - failed} passed, ${failed} failed`]);
}

export const command = new Subcommand()
  .description("run fixture scripts and check what they expect")
  .argument("<scripts...>", "scripts, or folders of *.script")
  .option(...JSON_FLAG)
  .examples("run lesson.script", "run fixtures/")
  .action(run);
