import { type Dice, listedDice, orRefuse, parseFaces } from "@dicelog/engine";
import { readDiceFile } from "@dicelog/node";
import type { Command } from "commander";
import { refuseUsage } from "./exit.js";
import { type BotFlags, wholeNumber, withBotFlags } from "./flags.js";

export interface SessionFlags extends BotFlags {
  readonly dice?: string;
  readonly coach?: boolean;
  readonly pace: number;
}

export function withSessionFlags(command: Command): Command {
  return withBotFlags(command)
    .option("--dice <faces>", "faces in order (3,4,6,3), @FILE, or manual to type real dice")
    .option("--coach", "say what each of your moves cost")
    .addOption(
      wholeNumber("--pace <ms>", "the pause before each step of a bot, on a terminal", 0, 10_000).default(
        450,
      ),
    );
}

export function diceFrom(flag: string): Dice | "manual" {
  if (flag.trim().toLowerCase() === "manual") return "manual";
  if (flag === "@") refuseUsage("--dice @ needs the name of a file after it");
  return listedDice(orRefuse(flag.startsWith("@") ? readDiceFile(flag.slice(1)) : parseFaces(flag)));
}
