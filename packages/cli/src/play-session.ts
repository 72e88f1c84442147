// What `play` and `resume` share.

import type { Match } from "@dicelog/engine";
import { type CatalogGame, hasDecisions } from "@dicelog/engine/game";
import { BotPool, FileStore, type LogWriter } from "@dicelog/node";
import { type GameConsole, Session } from "@dicelog/runner";
import { commandLine } from "./command-line.js";
import { botCommandsFrom } from "./flags.js";
import { flagsInUse, type SessionFlags } from "./play-flags.js";
import { solving } from "./solving.js";
import { note, warn } from "./terminal/output.js";

export interface OpenedWriter {
  readonly writer: LogWriter;
  /** The game's lines that the file holds already. */
  readonly lines: string[];
}

/** `openWriter` is called once the game is known to be playable. */
export async function playLive(
  match: Match<CatalogGame>,
  console: GameConsole,
  flags: SessionFlags,
  openWriter: () => Promise<OpenedWriter | undefined>,
): Promise<void> {
  const { coach, goal } = flags;
  const bots = new BotPool(botCommandsFrom(flags));
  try {
    const session = await Session.seat({
      match,
      console,
      coach,
      goal,
      solving,
      externalBot: bots.externalBot,
    });
    const opened = await openWriter();
    const store =
      opened && new FileStore(opened.writer, opened.lines, match.game.name, (message) => warn({ message }));
    if (store) note(`Log: ${store.path}`);
    // On "exit", so that Ctrl-C leaves the log on disk and says the same.
    process.once("exit", () => {
      store?.close();
      if (store?.lines.length) sayHowToGoOn(store.path, session.match, flags);
    });
    await session.play(store);
  } finally {
    await bots.close();
  }
}

function sayHowToGoOn(path: string, match: Match, flags: SessionFlags): void {
  if (match.state.awaits !== "nothing")
    note(`To go on: ${commandLine("resume", path, flagsInUse(flags, match))}`);
  else if (hasDecisions(match.game) && process.stderr.isTTY)
    note(`To see it as a page: ${commandLine("report", path, ["--out", "game.html"])}`);
}
