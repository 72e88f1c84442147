import { type Dice, listedDice, parseFaces } from "@dicelog/engine";
import {
  type BotCommands,
  BotStable,
  type LogWriter,
  readDiceFile,
  Session,
  type SessionPlan,
} from "@dicelog/runner";
import type { Command } from "commander";
import { orRefuse, refuseUsage } from "./exit.js";
import { type BotFlags, wholeNumber, withBotFlags } from "./flags.js";
import { note } from "./output.js";
import { tables } from "./tables.js";

// What `play` and `resume` share.

export interface SittingFlags extends BotFlags {
  readonly dice?: string;
  readonly coach?: boolean;
  readonly pace: number;
}

export function withSittingFlags(command: Command): Command {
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

/** From a checkout there is no dicelog on the path. */
const COMMAND =
  process.env.npm_package_name === "dicelog" && process.env.npm_lifecycle_event === "start"
    ? "npm start --"
    : "dicelog";

function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export interface Sitting extends Omit<SessionPlan, "tables" | "outsideBot"> {
  readonly bots: BotCommands;
  /** Called once the game is known to be playable. */
  openLog(): Promise<LogWriter | undefined>;
  begin?(session: Session): Promise<void>;
}

export async function sit(sitting: Sitting): Promise<void> {
  const stable = new BotStable(sitting.bots);
  try {
    const session = orRefuse(await Session.seat({ ...sitting, tables, outsideBot: stable.outsideBot }));
    const log = await sitting.openLog();
    if (log) note(`Log: ${log.path}`);
    // On "exit", so that Ctrl-C leaves the log on disk and says the same.
    process.once("exit", () => {
      if (!log) return;
      log.close();
      sayHowToGoOn(log, sitting);
    });
    await sitting.begin?.(session);
    orRefuse(await session.play(log));
    if (log) orRefuse(log.sync());
  } finally {
    await stable.close();
  }
}

function sayHowToGoOn(log: LogWriter, { match, game }: Sitting): void {
  if (log.isEmpty) return;
  const path = shellWord(log.path.startsWith("-") ? `./${log.path}` : log.path);
  if (match.state.awaits !== "nothing") note(`To go on: ${COMMAND} resume ${path}`);
  else if (game.solver && process.stderr.isTTY)
    note(`To see it as a page: ${COMMAND} report ${path} --out game.html`);
}
