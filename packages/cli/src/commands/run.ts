import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { counted, printable, problemIn } from "@dicelog/engine/basics";
import { expandFolder, filesIn, onFile, readText, statsOf } from "@dicelog/node";
import { formatCsv, parseScript, runScript, type ScriptRun } from "@dicelog/runner";
import { catalog } from "../catalog.js";
import { report } from "../exit.js";
import { csvFlag, JSON_FLAG, type JsonFlag, Subcommand } from "../flags.js";
import { solving } from "../solving.js";
import { note, show, showJson, warn } from "../terminal/output.js";
import { finishEvenIfUnread, write } from "../terminal/standard-output.js";

const EXTENSION = ".script";

async function runFile(file: string, isShown: boolean): Promise<ScriptRun & { expectations: number }> {
  let expectations = 0;
  try {
    const script = parseScript(await readText(file), catalog());
    expectations = script.expectations.length;
    const run = await runScript(script, solving);
    // The script is played again to be shown, so that a game that runs into the limit of events fills neither memory nor screen.
    if (isShown) await runScript(script, solving, { onLines: show });
    return { ...run, expectations };
  } catch (error) {
    return { failures: [problemIn(error)], warnings: [], expectations };
  }
}

/** The manual runs `fixtures`, which must work wherever dicelog is installed. */
function orShipped(path: string): string {
  const shipped = fileURLToPath(new URL("../..", import.meta.url)) + path;
  if (!/^fixtures([/\\]|$)/.test(path) || existsSync("fixtures") || !existsSync(shipped)) return path;
  note(`There is no fixtures folder here, so these are the ones that come with dicelog: ${shipped}`);
  return shipped;
}

/** When grading, every file that is not run is named. Otherwise only those that were surely meant to be. */
function notePassedOver(path: string, isGrading: boolean): void {
  if (!statsOf(path)?.isDirectory()) return;
  for (const file of onFile(path, "list it", () => filesIn(path, "")))
    if (
      !file.toLowerCase().endsWith(EXTENSION) &&
      (isGrading || basename(file).toLowerCase().includes(EXTENSION))
    )
      note(`Passed over ${file}: its name does not end in ${EXTENSION}`);
}

async function run(
  paths: readonly string[],
  { json, csv = false }: JsonFlag & { readonly csv?: boolean },
): Promise<void> {
  finishEvenIfUnread();
  const places = paths.map(orShipped);
  for (const path of places) notePassedOver(path, csv);
  const files = places.flatMap((path) => expandFolder(path, EXTENSION));
  const scripts: (ScriptRun & { file: string; passed: boolean })[] = [];
  if (csv) await write(formatCsv([["folder", "script", "passed", "expectations", "failures", "message"]]));
  for (const file of files) {
    const { failures, warnings, expectations } = await runFile(file, !json && !csv && files.length === 1);
    const passed = failures.length === 0;
    scripts.push({ file, passed, failures, warnings });
    for (const warning of warnings) warn({ ...warning, file });
    // Whatever stopped it, the fault is in the file and not in the command line.
    for (const failure of failures) report({ ...failure, kind: "script", file });
    if (csv)
      await write(
        formatCsv([
          [dirname(file), basename(file), passed, expectations, failures.length, failures[0]?.message],
        ]),
      );
    else if (!json)
      await show([
        { text: printable(`${passed ? "passed" : "FAILED"}  ${file}`), tone: passed ? "good" : "bad" },
      ]);
  }
  const failed = scripts.filter(({ passed }) => !passed).length;
  if (json) await showJson({ ok: failed === 0, passed: files.length - failed, failed, scripts });
  else if (!csv && files.length > 1)
    await show([`${counted(files.length, "script")}: ${files.length - failed} passed, ${failed} failed`]);
}

export const command = new Subcommand()
  .description("run fixture scripts and check what they expect")
  .argument("<scripts...>", "scripts, or folders of *.script")
  .option(...JSON_FLAG)
  .addOption(csvFlag("script"))
  .examples("run lesson.script", "run fixtures/", "run class/ --csv > marks.csv")
  .action(run);
