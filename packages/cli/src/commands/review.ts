import { existsSync } from "node:fs";
import { disagreementsIn, reviewGame } from "@dicelog/analysis";
import { LOG_EXTENSION, STANDARD_INPUT } from "@dicelog/node";
import { reviewLines } from "@dicelog/runner";
import type { Command } from "commander";
import { commandLine } from "../command-line.js";
import { type GoalFlag, goalFlag, JSON_FLAG, type JsonFlag, withExamples } from "../flags.js";
import { type GameFlag, gameFlag, LOG_ARGUMENT, openLog, pathOrLatest } from "../logs.js";
import { solving } from "../solving.js";
import { screenSize, show, showJson, USUAL_SIZE } from "../terminal/output.js";

interface ReviewFlags extends GameFlag, JsonFlag, GoalFlag {
  readonly all?: boolean;
}

/** A name for the branch that no file has yet. */
function retryName(seq: number): string {
  for (let copy = 1; ; copy++) {
    const name = `retry-${seq}${copy > 1 ? `-${copy}` : ""}${LOG_EXTENSION}`;
    if (!existsSync(name)) return name;
  }
}

async function review(named: string | undefined, flags: ReviewFlags): Promise<void> {
  const path = pathOrLatest(named);
  const { recording } = await openLog(path, flags);
  const reviewed = await reviewGame(recording, { ...solving, goal: flags.goal });
  if (flags.json) return showJson(reviewed.review);
  const game = flags.game === undefined ? [] : ["--game", `${flags.game}`];
  const log = path === STANDARD_INPUT ? "LOG" : path;
  const retry = (seq: number): string =>
    commandLine("resume", log, [...game, "--from", `${seq}`, "--log", retryName(seq)]);
  const disagreements = await disagreementsIn(reviewed);
  await show(
    reviewLines({
      reviewed,
      disagreements,
      retry,
      size: screenSize() ?? USUAL_SIZE,
      showsAll: flags.all === true,
    }),
  );
}

export function addReview(program: Command): void {
  const command = program
    .command("review")
    .description("tell each player's mistakes from their luck")
    .argument(...LOG_ARGUMENT)
    .addOption(gameFlag())
    .addOption(goalFlag())
    .option("--all", "list every move and roll as well")
    .option(...JSON_FLAG)
    .action(review);
  withExamples(command, "review", "review game.jsonl --goal win --all");
}
