import { existsSync } from "node:fs";
import { analysisOf, bluffReviewOf, reviewGame } from "@dicelog/coach";
import { LOG_EXTENSION, STANDARD_INPUT } from "@dicelog/node";
import { bluffReviewLines, reviewLines } from "@dicelog/runner";
import { commandLine } from "../command-line.js";
import { type GoalFlag, goalFlag, JSON_FLAG, type JsonFlag, Subcommand } from "../flags.js";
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
  if (recording.game.secrets) {
    const bluffs = await bluffReviewOf(recording, solving);
    return flags.json ? showJson(bluffs) : show(bluffReviewLines(recording.game, bluffs, flags.all === true));
  }
  const reviewed = await reviewGame(recording, { ...solving, goal: flags.goal });
  if (flags.json) return showJson(reviewed.review);
  const game = flags.game === undefined ? [] : ["--game", `${flags.game}`];
  const log = path === STANDARD_INPUT ? "LOG" : path;
  const retry = (seq: number): string =>
    commandLine("resume", log, [...game, "--from", `${seq}`, "--log", retryName(seq)]);
  const size = screenSize() ?? USUAL_SIZE;
  await show(reviewLines({ ...(await analysisOf(reviewed)), retry, size, showsAll: flags.all === true }));
}

export const command = new Subcommand()
  .description("tell each player's mistakes from their luck")
  .argument(...LOG_ARGUMENT)
  .addOption(gameFlag())
  .addOption(goalFlag())
  .option("--all", "list every move and roll as well")
  .option(...JSON_FLAG)
  .examples("review", "review game.jsonl --goal win --all")
  .action(review);
