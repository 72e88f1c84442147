import { cutAfter, freshDice, loggedEvents, type Match, matchOf } from "@dicelog/engine";
import { refuse } from "@dicelog/engine/basics";
import { type CatalogGame, joinLines } from "@dicelog/engine/game";
import { checkUnused, LogWriter, STANDARD_INPUT } from "@dicelog/node";
import { Subcommand, wholeNumber } from "../flags.js";
import { type GameFlag, gameFlag, LOG_ARGUMENT, openLog, pathOrLatest } from "../logs.js";
import { diceFrom, type SessionFlags, withSessionFlags } from "../play-flags.js";
import { type OpenedWriter, playLive } from "../play-session.js";
import { withConsole } from "../terminal/standard-console.js";

interface ResumeFlags extends SessionFlags, GameFlag {
  readonly from?: number;
  readonly log?: string;
}

async function withDiceToCome(
  match: Match<CatalogGame>,
  flag: string | undefined,
): Promise<Match<CatalogGame>> {
  const { source } = match.header.dice;
  if (flag === undefined) return source === "script" ? match.with({ dice: freshDice }) : match;
  if (source === "seed") refuse("usage", "this game's dice come from its seed, so it takes no --dice");
  return match.with({
    dice: await diceFrom(flag, match.game, match.game.standing(match.state.context).dice ?? []),
  });
}

async function resume(named: string | undefined, flags: ResumeFlags): Promise<void> {
  const branch = flags.log;
  if (branch !== undefined) checkUnused(branch);
  else if (flags.from !== undefined) refuse("usage", "--from starts a branch, so it needs --log NEW");
  else if (named === STANDARD_INPUT)
    refuse("usage", "standard input cannot be appended to, so it needs --log NEW");

  const path = pathOrLatest(named);
  // The lock comes first, so that the log cannot grow after it has been read.
  const original = branch === undefined ? await LogWriter.open(path) : undefined;
  const { recording: whole, summary } = await openLog(path, flags);
  if (original && (flags.game ?? summary.games) !== summary.games) {
    refuse("usage", "only a log's last game can go on in place; give --log NEW for an earlier one");
  }
  if (original && !summary.isJsonLines)
    refuse(
      "usage",
      "this log does not have one event to a line, so it cannot go on in place; give --log NEW",
    );
  const recording = cutAfter(whole, flags.from);
  const match = await withDiceToCome(matchOf(recording), flags.dice);

  async function openWriter(): Promise<OpenedWriter> {
    const lines = Array.from(loggedEvents(recording), (event) => JSON.stringify(event));
    const writer = original ?? (await LogWriter.create(branch ?? path));
    if (original) writer.mend(summary);
    else writer.write(joinLines(lines));
    return { writer, lines };
  }
  await withConsole(flags.pace, (console) => playLive(match, console, flags, openWriter));
}

export const command = new Subcommand()
  .description("go on with a game, or branch from an earlier point")
  .argument(...LOG_ARGUMENT)
  .addOption(wholeNumber("--from <seq>", "branch just after this event; needs --log", 0))
  .option("--log <file>", "go on in this new file, and leave the original alone")
  .addOption(gameFlag())
  .examples("resume", "resume game.jsonl --from 12 --log what-if.jsonl")
  .action(resume);
withSessionFlags(command);
