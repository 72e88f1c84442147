import { type Dice, FaceReader, listedDice, type Match, wordsListed } from "@dicelog/engine";
import { amending, refuse } from "@dicelog/engine/basics";
import { type CatalogGame, type DieKind, hasRealDice } from "@dicelog/engine/game";
import { readText } from "@dicelog/node";
import { parseDiceFile } from "@dicelog/runner";
import type { Command } from "commander";
import {
  type BotFlags,
  type GoalFlag,
  goalFlag,
  unusualPatience,
  wholeNumber,
  withBotFlags,
} from "./flags.js";

export interface SessionFlags extends BotFlags, GoalFlag {
  readonly dice?: string;
  readonly coach?: boolean;
  readonly pace: number;
}

/** Milliseconds: long enough to read one roll. */
const USUAL_PACE = 450;

export function withSessionFlags(command: Command): Command {
  return withBotFlags(command)
    .option("--dice <faces>", "faces in order (3,4,6,3), @FILE, or manual to type real dice")
    .option("--coach", "say what each of your moves cost")
    .addOption(goalFlag("win, if there is a rival"))
    .addOption(
      wholeNumber("--pace <ms>", "the pause before each step of a bot, on a terminal", 0, 10_000).default(
        USUAL_PACE,
      ),
    );
}

export function isManual(flag: string): boolean {
  return flag.trim().toLowerCase() === "manual";
}

/** Gives nothing for manual dice. `next` are the dice that come first, if they have other than six sides. */
export async function diceFrom(
  flag: string,
  { sides }: CatalogGame,
  next: readonly DieKind[],
): Promise<Dice | undefined> {
  if (isManual(flag)) return undefined;
  if (flag === "@") refuse("usage", "--dice @ needs the name of a file after it");
  if (!flag.startsWith("@")) return listedDice(new FaceReader(sides).read(flag).list);
  const file = flag.slice(1);
  const text = await readText(file);
  return listedDice(
    amending(
      () => ({ file }),
      () => parseDiceFile(text, sides, next),
    ),
  );
}

/** More faces than this do not fit on a command line. */
const MOST_FACES_CARRIED = 2000;

function diceToCarry({ dice, header }: Match): readonly string[] {
  if (!dice) return hasRealDice(header) ? [] : ["--dice", "manual"];
  const left = dice.unused;
  const fits = left && left.codes.length > 0 && left.codes.length <= MOST_FACES_CARRIED;
  return fits ? ["--dice", wordsListed(left).join(",")] : [];
}

/** The flags that `resume` needs to go on as the game is being played. A log holds none of them. */
export function flagsInUse(
  { coach, goal, pace, bot = [], ...patience }: SessionFlags,
  match: Match,
): readonly string[] {
  return [
    ...(coach ? ["--coach"] : []),
    ...(goal ? ["--goal", goal] : []),
    ...(pace === USUAL_PACE ? [] : ["--pace", `${pace}`]),
    ...bot.flatMap((definition) => ["--bot", definition]),
    ...Object.entries(unusualPatience(patience)).flatMap(([flag, seconds]) => [`--${flag}`, `${seconds}`]),
    ...diceToCarry(match),
  ];
}
