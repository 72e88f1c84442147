import { scriptOfRecording } from "@dicelog/runner";
import { Subcommand } from "../flags.js";
import { type GameFlag, gameFlag, LOG_ARGUMENT, openLog, pathOrLatest } from "../logs.js";
import { solving } from "../solving.js";
import { show } from "../terminal/output.js";

async function script(path: string | undefined, flags: GameFlag): Promise<void> {
  const { recording } = await openLog(pathOrLatest(path), flags);
  for await (const lines of scriptOfRecording(recording, solving)) await show(lines);
}

export const command = new Subcommand()
  .description("print a played game as a script that pins its events")
  .argument(...LOG_ARGUMENT)
  .addOption(gameFlag())
  .examples("script game.jsonl > game.script")
  .action(script);
