import { reportOf } from "@dicelog/pages";
import { type GoalFlag, goalFlag, Subcommand } from "../flags.js";
import { type GameFlag, gameFlag, LOG_ARGUMENT, openLog, pathOrLatest } from "../logs.js";
import { deliverPage } from "../page.js";
import { solving } from "../solving.js";

async function report(
  path: string | undefined,
  flags: GameFlag & GoalFlag & { readonly out: string },
): Promise<void> {
  const { recording } = await openLog(pathOrLatest(path), flags);
  const { formatPage } = await import("@dicelog/report");
  const page = formatPage(await reportOf(recording, { ...solving, goal: flags.goal }));
  await deliverPage(flags.out, page);
}

export const command = new Subcommand()
  .description("write a game as one web page")
  .argument(...LOG_ARGUMENT)
  .requiredOption("--out <file>", "the page to write, or - for standard output")
  .addOption(gameFlag())
  .addOption(goalFlag())
  .examples("report --out game.html", "report games.jsonl --game 3 --out third.html")
  .action(report);
