import { defaultGoalOf } from "@dicelog/analysis";
import { orRefuse } from "@dicelog/engine";
import { type BotCommands, BotPool, type LogWriter } from "@dicelog/node";
import { Session, type SessionPlan } from "@dicelog/runner";
import { solving } from "./solving.js";
import { note } from "./terminal/output.js";

// What `play` and `resume` share.

/** From a checkout there is no dicelog on the path. */
const COMMAND =
  process.env.npm_package_name === "dicelog" && process.env.npm_lifecycle_event === "start"
    ? "npm start --"
    : "dicelog";

function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export interface LiveGame extends Omit<SessionPlan, "solving" | "externalBot"> {
  readonly bots: BotCommands;
  /** Called once the game is known to be playable. */
  openLog(): Promise<LogWriter | undefined>;
  begin?(session: Session): Promise<void>;
}

export async function playLive(live: LiveGame): Promise<void> {
  const botPool = new BotPool(live.bots);
  try {
    const session = orRefuse(await Session.seat({ ...live, solving, externalBot: botPool.externalBot }));
    const log = await live.openLog();
    if (log) note(`Log: ${log.path}`);
    // On "exit", so that Ctrl-C leaves the log on disk and says the same.
    process.once("exit", () => {
      if (!log) return;
      log.close();
      sayHowToGoOn(log, live);
    });
    await live.begin?.(session);
    orRefuse(await session.play(log));
    if (log) orRefuse(log.sync());
  } finally {
    await botPool.close();
  }
}

function sayHowToGoOn(log: LogWriter, { match, game }: LiveGame): void {
  if (log.isEmpty) return;
  const path = shellWord(log.path.startsWith("-") ? `./${log.path}` : log.path);
  if (match.state.awaits !== "nothing") note(`To go on: ${COMMAND} resume ${path}`);
  else if (defaultGoalOf(game) && process.stderr.isTTY)
    note(`To see it as a page: ${COMMAND} report ${path} --out game.html`);
}
