import { printable } from "@dicelog/engine";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addAdvise } from "./commands/advise.js";
import { addCheck } from "./commands/check.js";
import { addGames } from "./commands/games.js";
import { addHistory } from "./commands/history.js";
import { addOdds } from "./commands/odds.js";
import { addPlay } from "./commands/play.js";
import { addReplay } from "./commands/replay.js";
import { addReport } from "./commands/report.js";
import { addResume } from "./commands/resume.js";
import { addReview } from "./commands/review.js";
import { addRun } from "./commands/run.js";
import { addScore } from "./commands/score.js";
import { addScript } from "./commands/script.js";
import { addSimulate } from "./commands/simulate.js";
import { addSolve } from "./commands/solve.js";
import { addVerify } from "./commands/verify.js";
import { Refusal, report } from "./exit.js";
import { withExamples } from "./flags.js";

const COMMANDS = [
  addGames,
  addPlay,
  addResume,
  addReplay,
  addHistory,
  addReview,
  addReport,
  addAdvise,
  addSolve,
  addScore,
  addOdds,
  addSimulate,
  addRun,
  addScript,
  addVerify,
  addCheck,
];

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command("dicelog")
    .description("Pig and Yahtzee that you can play, resume, replay and review.")
    .version(manifest.version)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    // Commander repeats what was typed, which may hold anything.
    .configureOutput({
      outputError: (text, write) =>
        write(
          text
            .replace(/^error/, "dicelog")
            .split("\n")
            .map(printable)
            .join("\n"),
        ),
    })
    .showHelpAfterError("Add --help to see the usage.")
    .exitOverride();
  for (const add of COMMANDS) add(program);
  withExamples(program, "play pig", 'play yahtzee --players "Ann,bot:optimal"', "review", "play --help");

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof Refusal) report(error.problem);
    else if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else throw error;
  }
}
