import { isRefusal, printable } from "@dicelog/engine/basics";
import { pluginProblem } from "@dicelog/node";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { refuseFlagsAsValues, splitPlugins } from "./arguments.js";
import { plugIn, pluginFiles } from "./catalog.js";
import { addAdvise } from "./commands/advise.js";
import { addCheck } from "./commands/check.js";
import { addGames } from "./commands/games.js";
import { addHistory } from "./commands/history.js";
import { addOdds } from "./commands/odds.js";
import { addPlay } from "./commands/play.js";
import { addPractise } from "./commands/practise.js";
import { addReplay } from "./commands/replay.js";
import { addReport } from "./commands/report.js";
import { addResume } from "./commands/resume.js";
import { addReview } from "./commands/review.js";
import { addRun } from "./commands/run.js";
import { addScore } from "./commands/score.js";
import { addScript } from "./commands/script.js";
import { addServe } from "./commands/serve.js";
import { addSimulate } from "./commands/simulate.js";
import { addSite } from "./commands/site.js";
import { addSolve } from "./commands/solve.js";
import { addVerify } from "./commands/verify.js";
import { report } from "./exit.js";
import { withExamples } from "./flags.js";
import { show } from "./terminal/output.js";

/** Building a command takes time, so only the one that is named is built. */
const COMMANDS: Readonly<Record<string, (program: Command) => void>> = {
  games: addGames,
  play: addPlay,
  resume: addResume,
  replay: addReplay,
  history: addHistory,
  review: addReview,
  practise: addPractise,
  report: addReport,
  serve: addServe,
  site: addSite,
  advise: addAdvise,
  solve: addSolve,
  score: addScore,
  odds: addOdds,
  simulate: addSimulate,
  run: addRun,
  script: addScript,
  verify: addVerify,
  check: addCheck,
};

const PLUGIN_FLAG = ["--plugin <file>", "load the games that this ES module exports; repeatable"] as const;

function programFor([named = ""]: readonly string[]): Command {
  const program = new Command("dicelog")
    .description("Pig and Yahtzee that you can play, resume, replay and review.")
    .version(manifest.version)
    .configureHelp({ subcommandTerm: (command) => command.name(), minWidthToWrap: 20 })
    // Commander repeats what was typed, which may hold anything.
    .configureOutput({
      writeOut: (text) => void show(text.replace(/\n$/, "").split("\n")),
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
  const only = Object.hasOwn(COMMANDS, named) ? COMMANDS[named] : undefined;
  for (const add of only ? [only] : Object.values(COMMANDS)) add(program);
  for (const command of program.commands) command.option(...PLUGIN_FLAG);
  return withExamples(
    program,
    "play pig",
    'play yahtzee --players "Ann,bot:optimal"',
    "review",
    "serve",
    "play --help",
  );
}

export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    const { plugins, rest } = splitPlugins(args);
    await plugIn(plugins);
    const program = programFor(rest);
    const command = program.commands.find((candidate) =>
      [candidate.name(), ...candidate.aliases()].includes(rest[0] ?? ""),
    );
    if (command) refuseFlagsAsValues(command, args);
    await program.parseAsync(rest, { from: "user" });
  } catch (error) {
    if (isRefusal(error)) report(error.problem);
    else if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else if (pluginFiles().length > 0) report(pluginProblem(pluginFiles(), error));
    else throw error;
  }
}
