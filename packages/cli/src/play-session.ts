// What `play` and `resume` share.

import { defaultGoalOf } from "@dicelog/analysis";
import { loggedEvents, orRefuse, type Recording, type Step, stepsOf } from "@dicelog/engine";
import { BotPool, GameLog, type LogWriter } from "@dicelog/node";
import { Session, type SessionPlan } from "@dicelog/runner";
import { commandLine } from "./command-line.js";
import { botCommandsFrom } from "./flags.js";
import { flagsInUse, type SessionFlags } from "./play-flags.js";
import { solving } from "./solving.js";
import { note, warn } from "./terminal/output.js";

export interface LiveGame extends Pick<SessionPlan, "game" | "match" | "console" | "dice"> {
  readonly flags: SessionFlags;
  /** What a resumed game's log held. */
  readonly recording?: Recording;
  /** Called once the game is known to be playable. */
  openLog(): Promise<LogWriter | undefined>;
  begin?(session: Session, log: GameLog | undefined): Promise<void>;
}

export async function playLive(live: LiveGame): Promise<void> {
  const { game, flags, recording } = live;
  const bots = new BotPool(botCommandsFrom(flags));
  try {
    const earlier = recording && ((): Iterable<Step> => stepsOf(recording));
    const session = orRefuse(
      await Session.seat({
        ...live,
        coach: flags.coach,
        goal: flags.goal,
        earlier,
        solving,
        externalBot: bots.externalBot,
      }),
    );
    const writer = await live.openLog();
    const log =
      writer &&
      new GameLog(
        writer,
        game.name,
        () => (recording ? loggedEvents(recording) : []),
        (message) => warn({ message }),
      );
    if (log) note(`Log: ${log.path}`);
    // On "exit", so that Ctrl-C leaves the log on disk and says the same.
    process.once("exit", () => {
      log?.close();
      if (log && !log.isEmpty) sayHowToGoOn(log.path, live);
    });
    await live.begin?.(session, log);
    orRefuse(await session.play(log));
    if (log) orRefuse(await log.sync());
  } finally {
    await bots.close();
  }
}

function sayHowToGoOn(path: string, { match, game, flags, dice }: LiveGame): void {
  if (match.state.awaits !== "nothing")
    note(`To go on: ${commandLine("resume", path, flagsInUse(flags, dice, match.header.dice))}`);
  else if (defaultGoalOf(game) && process.stderr.isTTY)
    note(`To see it as a page: ${commandLine("report", path, ["--out", "game.html"])}`);
}
