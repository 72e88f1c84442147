import {
  cutAfter,
  type Dice,
  eventsOf,
  freshSeed,
  type LogEvent,
  loggedSteps,
  Match,
  orRefuse,
  type Recording,
  seededDice,
  stepsOf,
} from "@dicelog/engine";
import { checkUnused, LogWriter, STANDARD_INPUT } from "@dicelog/node";
import type { Command } from "commander";
import { refuseUsage } from "../exit.js";
import { wholeNumber, withExamples } from "../flags.js";
import { type GameFlag, gameFlag, LOG_ARGUMENT, openLog, pathOrLatest } from "../logs.js";
import { diceFrom, type SessionFlags, withSessionFlags } from "../play-flags.js";
import { playLive } from "../play-session.js";
import { withConsole } from "../terminal/standard-console.js";

interface ResumeFlags extends SessionFlags, GameFlag {
  readonly from?: number;
  readonly log?: string;
}

async function diceToCome(
  { header: { dice }, facesDrawn }: Match,
  flag: string | undefined,
): Promise<Dice | "manual"> {
  if (dice.source === "seed") {
    return flag === undefined
      ? seededDice(dice.seed, facesDrawn)
      : refuseUsage("this game's dice come from its seed, so it takes no --dice");
  }
  if (flag !== undefined) return diceFrom(flag);
  return dice.source === "manual" ? "manual" : seededDice(freshSeed());
}

/** Plays the recording on `match`. Gives the events that its last input caused and the log lacks. */
function catchUp(recording: Recording, match: Match): readonly LogEvent[] {
  let owed: readonly LogEvent[] = [];
  for (const step of stepsOf(recording, match)) {
    if (match.seq > recording.events) owed = eventsOf(step).slice(recording.events - step.seq);
  }
  return owed;
}

async function copyTo(path: string, recording: Recording): Promise<LogWriter> {
  const log = orRefuse(await LogWriter.create(path));
  for (const step of loggedSteps(recording)) orRefuse(log.record(eventsOf(step)));
  return log;
}

async function resume(named: string | undefined, flags: ResumeFlags): Promise<void> {
  const branch = flags.log;
  if (branch !== undefined) orRefuse(checkUnused(branch));
  else if (flags.from !== undefined) refuseUsage("--from starts a branch, so it needs --log NEW");
  else if (named === STANDARD_INPUT)
    refuseUsage("standard input cannot be appended to, so it needs --log NEW");

  const path = pathOrLatest(named);
  // The lock comes first, so that the log cannot grow after it has been read.
  const original = branch === undefined ? orRefuse(await LogWriter.reopen(path)) : undefined;
  const { recording: whole, summary } = await openLog(path, flags);
  if (original && (flags.game ?? summary.games) !== summary.games) {
    refuseUsage("only a log's last game can go on in place; give --log NEW for an earlier one");
  }
  if (original && !summary.isJsonLines)
    refuseUsage("this log does not have one event to a line, so it cannot go on in place; give --log NEW");
  const recording = orRefuse(cutAfter(whole, flags.from));
  const { game, header } = recording;
  const match = new Match(game, header);
  const owed = catchUp(recording, match);
  const dice = await diceToCome(match, flags.dice);

  await withConsole(flags.pace, (console) =>
    playLive({
      game,
      match,
      console,
      dice,
      flags,
      recording,
      async openLog() {
        if (original) orRefuse(original.mend(summary));
        return original ?? copyTo(branch ?? path, recording);
      },
      async begin({ transcript, screen }, log) {
        if (log) orRefuse(await log.record(owed));
        await screen.show(transcript.resumption(match.state, owed));
      },
    }),
  );
}

export function addResume(program: Command): void {
  const command = program
    .command("resume")
    .description("go on with a game, or branch from an earlier point")
    .argument(...LOG_ARGUMENT)
    .addOption(wholeNumber("--from <seq>", "branch just after this event; needs --log", 0))
    .option("--log <file>", "go on in this new file, and leave the original alone")
    .addOption(gameFlag())
    .action(resume);
  withExamples(withSessionFlags(command), "resume", "resume game.jsonl --from 12 --log what-if.jsonl");
}
