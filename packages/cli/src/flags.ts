import { quote, refuse } from "@dicelog/engine/basics";
import { type CatalogGame, type Goal, type Player, parseSeat, parseWholeNumber } from "@dicelog/engine/game";
import { type BotCommands, type Patience, parseBotCommands } from "@dicelog/node";
import { seatPlayers } from "@dicelog/solver";
import { Command, Option } from "commander";
import { warn } from "./terminal/output.js";

export interface JsonFlag {
  readonly json?: boolean;
}

/** Far more than could be played, and still exact when multiplied by the seats. */
export const MOST_GAMES = 1e12;

export const JSON_FLAG = ["--json", "print one JSON value and nothing else"] as const;

export function wholeNumber(
  flags: string,
  about: string,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): Option {
  const option = new Option(flags, about);
  return option.argParser((text) => parseWholeNumber(option.long ?? flags, text, least, most));
}

export class Subcommand extends Command {
  examples(...lines: readonly string[]): this {
    return this.addHelpText("after", `\nExamples:\n${lines.map((line) => `  dicelog ${line}`).join("\n")}`);
  }
}

export interface PatienceFlags {
  readonly botTimeout: number;
  readonly botStartup: number;
}

export interface BotFlags extends PatienceFlags {
  readonly bot?: readonly string[];
}

export const USUAL_PATIENCE: Patience = { timeoutSeconds: 5, startupSeconds: 10 };
/** One day. */
const LONGEST_WAIT = 86_400;

function secondsFlag(flag: string, about: string, fallback: number): Option {
  function parse(text: string): number {
    const seconds = Number(text);
    if (seconds > 0 && seconds <= LONGEST_WAIT) return seconds;
    return refuse(
      "usage",
      `${flag} must be seconds, above 0 and at most ${LONGEST_WAIT}, not ${quote(text)}`,
    );
  }
  return new Option(`${flag} <seconds>`, about).argParser(parse).default(fallback);
}

export function withPatienceFlags(command: Command): Command {
  const { timeoutSeconds, startupSeconds } = USUAL_PATIENCE;
  return command
    .addOption(secondsFlag("--bot-timeout", "how long a bot's program may think", timeoutSeconds))
    .addOption(secondsFlag("--bot-startup", "how long it may take to start, before that", startupSeconds));
}

export function patienceIn({ botTimeout, botStartup }: PatienceFlags): Patience {
  return { timeoutSeconds: botTimeout, startupSeconds: botStartup };
}

/** The flags that are not at their defaults, for a command to copy. */
export function unusualPatience({ botTimeout, botStartup }: PatienceFlags): Readonly<Record<string, number>> {
  return {
    ...(botTimeout !== USUAL_PATIENCE.timeoutSeconds && { "bot-timeout": botTimeout }),
    ...(botStartup !== USUAL_PATIENCE.startupSeconds && { "bot-startup": botStartup }),
  };
}

export function csvFlag(row: string): Option {
  return new Option("--csv", `print CSV, a row for each ${row}`).conflicts("json");
}

export function withBotFlags(command: Command): Command {
  return withPatienceFlags(
    command.option(
      "--bot <name=command>",
      "define bot:NAME as a program that speaks JSON Lines; repeatable",
      (next: string, earlier: readonly string[] = []) => [...earlier, next],
    ),
  );
}

export function botCommandsFrom(flags: BotFlags): BotCommands {
  return { commands: parseBotCommands(flags.bot ?? []), ...patienceIn(flags) };
}

export function seatsFrom(
  game: CatalogGame,
  list: string,
  bots?: BotCommands,
  inPairs = false,
): readonly Player[] {
  if (list.includes(";") && !list.includes(","))
    warn({ message: `--players seats one player, ${quote(list)}; commas would seat several` });
  return seatPlayers(game, list.split(",").map(parseSeat), [...(bots?.commands.keys() ?? [])], inPairs);
}

export interface GoalFlag {
  readonly goal?: Goal;
}

export function goalFlag(byDefault = "points on a scorecard"): Option {
  return new Option(
    "--goal <goal>",
    `judge by the chance of winning, by final points, or by the points of the turn (default: ${byDefault})`,
  ).choices(["win", "points", "turn"]);
}
