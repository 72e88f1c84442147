import { seatPlayers } from "@dicelog/analysis";
import { games } from "@dicelog/api";
import type { Options, Player, PresentedGame } from "@dicelog/engine";
import { describeValues, findGame, parseOptions, parseSeat, parseWholeNumber, quote } from "@dicelog/engine";
import type { BotCommands } from "@dicelog/node";
import { parseBotCommands } from "@dicelog/node";
import { type Command, Option } from "commander";
import { orRefuse, refuseUsage } from "./exit.js";

export interface JsonFlag {
  readonly json?: boolean;
}

export const JSON_FLAG = ["--json", "print one JSON value and nothing else"] as const;

export function wholeNumber(
  flags: string,
  about: string,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): Option {
  const option = new Option(flags, about);
  return option.argParser((text) => orRefuse(parseWholeNumber(option.long ?? flags, text, least, most)));
}

export function withExamples(command: Command, ...examples: readonly string[]): Command {
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((example) => `  dicelog ${example}`).join("\n")}`,
  );
}

export function uniqueByName<T extends { readonly name: string }>(items: readonly T[]): readonly T[] {
  return [...new Map(items.map((item) => [item.name, item])).values()];
}

/** Those of these flags that were given. The games name them, so no type can list them. */
export function givenFlags(
  flags: object,
  among: readonly { readonly name: string }[],
): Readonly<Record<string, string>> {
  return Object.fromEntries(
    Object.entries(flags).filter(([flag]) => among.some(({ name }) => name === flag)),
  );
}

export const GAME_OPTIONS = uniqueByName(games.flatMap(({ options }) => options));

export function withGameOptions(command: Command): Command {
  for (const spec of GAME_OPTIONS) {
    command.option(
      `--${spec.name} <${"choices" in spec ? "rule" : "n"}>`,
      `${spec.about}: ${describeValues(spec)} (default: ${spec.fallback})`,
    );
  }
  return command;
}

export function gameNamed(name: string): PresentedGame {
  return orRefuse(findGame(games, name.toLowerCase()));
}

export function optionsFor(game: PresentedGame, flags: object): Options {
  return orRefuse(parseOptions(game, givenFlags(flags, GAME_OPTIONS)));
}

export interface BotFlags {
  readonly bot?: readonly string[];
  readonly botTimeout: number;
}

const LONGEST_TIMEOUT = 86_400;

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  return refuseUsage(
    `--bot-timeout must be seconds, above 0 and at most ${LONGEST_TIMEOUT}, not ${quote(text)}`,
  );
}

export function withBotFlags(command: Command): Command {
  return command
    .option(
      "--bot <name=command>",
      "define bot:NAME as a program that speaks JSON Lines; repeatable",
      (next, earlier: readonly string[] = []) => [...earlier, next],
    )
    .option("--bot-timeout <seconds>", "how long such a program may think", parseSeconds, 5);
}

export function botCommandsFrom({ bot = [], botTimeout }: BotFlags): BotCommands {
  return orRefuse(parseBotCommands(bot, botTimeout));
}

export function seatsFrom(game: PresentedGame, list: string, bots?: BotCommands): readonly Player[] {
  return orRefuse(seatPlayers(game, list.split(",").map(parseSeat), [...(bots?.commands.keys() ?? [])]));
}

export function botSeatsFrom(
  game: PresentedGame,
  list: string,
  bots?: BotCommands,
): readonly (Player & { bot: string })[] {
  return seatsFrom(game, list, bots).map(({ name, bot, ...rest }) =>
    bot === undefined
      ? refuseUsage(`${quote(name)} is a person, and only bots can play here; seat one as bot:NAME`)
      : { name, bot, ...rest },
  );
}
