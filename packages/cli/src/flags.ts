import { type CatalogGame, seatPlayers } from "@dicelog/analysis";
import { quote, refuse } from "@dicelog/engine/basics";
import { type Goal, type Player, parseSeat, parseWholeNumber } from "@dicelog/engine/game";
import { type BotCommands, parseBotCommands } from "@dicelog/node";
import { Command, Option } from "commander";
import { warn } from "./terminal/output.js";

export interface JsonFlag {
  readonly json?: boolean;
}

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

export interface BotFlags {
  readonly bot?: readonly string[];
  readonly botTimeout: number;
}

export const USUAL_TIMEOUT = 5;
const LONGEST_TIMEOUT = 86_400;

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  return refuse(
    "usage",
    `--bot-timeout must be seconds, above 0 and at most ${LONGEST_TIMEOUT}, not ${quote(text)}`,
  );
}

export function botTimeoutFlag(): Option {
  return new Option("--bot-timeout <seconds>", "how long a bot's program may think")
    .argParser(parseSeconds)
    .default(USUAL_TIMEOUT);
}

export function csvFlag(row: string): Option {
  return new Option("--csv", `print CSV, a row for each ${row}`).conflicts("json");
}

export function withBotFlags(command: Command): Command {
  return command
    .option(
      "--bot <name=command>",
      "define bot:NAME as a program that speaks JSON Lines; repeatable",
      (next: string, earlier: readonly string[] = []) => [...earlier, next],
    )
    .addOption(botTimeoutFlag());
}

export function botCommandsFrom({ bot = [], botTimeout }: BotFlags): BotCommands {
  return parseBotCommands(bot, botTimeout);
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
