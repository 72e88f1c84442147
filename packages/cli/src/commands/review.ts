import { reviewOf, valuationFor } from "@dicelog/analysis";
import { orRefuse, setupOf, standingSteps } from "@dicelog/engine";
import { reviewLines } from "@dicelog/runner";
import type { Command } from "commander";
import { JSON_FLAG, type JsonFlag, withExamples } from "../flags.js";
import { type GameFlag, gameFlag, LOG_ARGUMENT, openLog, pathOrLatest } from "../logs.js";
import { solving } from "../solving.js";
import { show, showJson } from "../terminal/output.js";

async function review(path: string | undefined, flags: GameFlag & JsonFlag): Promise<void> {
  const { recording } = await openLog(pathOrLatest(path), flags);
  const valuation = orRefuse(await valuationFor(recording.game, setupOf(recording.header), solving));
  const steps = standingSteps(recording);
  const result = reviewOf(recording, valuation, steps);
  await (flags.json ? showJson(result) : show(reviewLines(recording.game, result, steps)));
}

export function addReview(program: Command): void {
  const command = program
    .command("review")
    .description("tell each player's mistakes from their luck")
    .argument(...LOG_ARGUMENT)
    .addOption(gameFlag())
    .option(...JSON_FLAG)
    .action(review);
  withExamples(command, "review", "review game.jsonl --json");
}
