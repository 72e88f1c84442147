import { reportOf } from "@dicelog/analysis";
import { writePage } from "@dicelog/node";
import { type GoalFlag, goalFlag, Subcommand } from "../flags.js";
import { type GameFlag, gameFlag, LOG_ARGUMENT, openLog, pathOrLatest } from "../logs.js";
import { solving } from "../solving.js";
import { note } from "../terminal/output.js";
import { write } from "../terminal/standard-output.js";

async function report(
  path: string | undefined,
  flags: GameFlag & GoalFlag & { readonly out: string },
): Promise<void> {
  const { recording } = await openLog(pathOrLatest(path), flags);
  const { formatPage } = await import("@dicelog/report");
  const page = formatPage(await reportOf(recording, { ...solving, goal: flags.goal }));
  if (flags.out === "-") return write(page);
  await writePage(flags.out, page);
  note(`Wrote ${flags.out}. Open it in a browser.`);
}

export const command = new Subcommand()
  .description("write a game as one web page")
  .argument(...LOG_ARGUMENT)
  .requiredOption("--out <file>", "the page to write, or - for standard output")
  .addOption(gameFlag())
  .addOption(goalFlag())
  .examples("report --out game.html", "report games.jsonl --game 3 --out third.html")
  .action(report);
