import { isRefusal, printable } from "@dicelog/engine/basics";
import { pluginProblem } from "@dicelog/node";
import { type Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { refuseFlagsAsValues, splitPlugins } from "./arguments.js";
import { plugIn, pluginFiles } from "./catalog.js";
import { report, watchForEndings, watchFromAnotherThread } from "./exit.js";
import { Subcommand } from "./flags.js";
import { effortFlag } from "./solving.js";
import { show } from "./terminal/output.js";

/** Loading a command takes time, so only the one that is named is loaded. Plugins come first, since they add flags. */
const COMMANDS: Readonly<Record<string, () => Promise<{ command: Command }>>> = {
  games: () => import("./commands/games.js"),
  play: () => import("./commands/play.js"),
  resume: () => import("./commands/resume.js"),
  replay: () => import("./commands/replay.js"),
  history: () => import("./commands/history.js"),
  review: () => import("./commands/review.js"),
  practise: () => import("./commands/practise.js"),
  report: () => import("./commands/report.js"),
  serve: () => import("./commands/serve.js"),
  site: () => import("./commands/site.js"),
  advise: () => import("./commands/advise.js"),
  solve: () => import("./commands/solve.js"),
  score: () => import("./commands/score.js"),
  odds: () => import("./commands/odds.js"),
  simulate: () => import("./commands/simulate.js"),
  study: () => import("./commands/study.js"),
  tournament: () => import("./commands/tournament.js"),
  run: () => import("./commands/run.js"),
  script: () => import("./commands/script.js"),
  verify: () => import("./commands/verify.js"),
  new: () => import("./commands/new.js"),
  check: () => import("./commands/check.js"),
};

const WITHOUT_VALUES = ["games", "replay", "score", "verify", "new", "check"];

const PLUGIN_FLAG = ["--plugin <file>", "load the games that this ES module exports; repeatable"] as const;

async function programFor([named = ""]: readonly string[]): Promise<Command> {
  const program = new Subcommand("dicelog")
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
    .examples("play pig", 'play yahtzee --players "Ann,bot:optimal"', "review", "serve", "play --help")
    .exitOverride();
  for (const [name, load] of Object.entries(COMMANDS)) {
    if (name !== named && Object.hasOwn(COMMANDS, named)) continue;
    const { command } = await load();
    if (!WITHOUT_VALUES.includes(name)) command.addOption(effortFlag());
    program.addCommand(
      command
        .name(name)
        .copyInheritedSettings(program)
        .option(...PLUGIN_FLAG),
    );
  }
  return program;
}

export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    const { plugins, rest } = splitPlugins(args);
    // A server runs plugins in threads of their own, once it has seen them load.
    if (plugins.length > 0 && rest[0] !== "serve") {
      await watchFromAnotherThread();
      await plugIn(plugins);
    } else {
      await plugIn(plugins);
      watchForEndings();
    }
    const program = await programFor(rest);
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
