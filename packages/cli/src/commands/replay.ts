import {
  cutAfter,
  loggedSteps,
  matchOf,
  outcomeOf,
  type Recording,
  TOO_LONG,
  viewerAmong,
} from "@dicelog/engine";
import { refuse } from "@dicelog/engine/basics";
import type { Game, Viewer } from "@dicelog/engine/game";
import { STANDARD_INPUT } from "@dicelog/node";
import { type GameConsole, Transcript } from "@dicelog/runner";
import { Option } from "commander";
import { JSON_FLAG, type JsonFlag, Subcommand, wholeNumber } from "../flags.js";
import { type GameFlag, gameFlag, LOG_ARGUMENT, openLog, pathOrLatest } from "../logs.js";
import { showJson } from "../terminal/output.js";
import { withConsole } from "../terminal/standard-console.js";

interface ReplayFlags extends GameFlag, JsonFlag {
  readonly to?: number;
  readonly step?: boolean;
}

async function wantsMore(console: GameConsole, seq: number): Promise<boolean> {
  const line = await console.ask({ prompt: `[seq ${seq}: Enter for more, q to stop] `, takesBlank: true });
  if (line !== undefined) console.echo("");
  return line === TOO_LONG || (line !== undefined && !/^\s*q(uit)?\s*$/i.test(line));
}

async function showAgain(
  recording: Recording<Game>,
  console: GameConsole,
  stepwise: boolean,
  viewer?: Viewer,
): Promise<void> {
  const transcript = new Transcript(recording.game, recording.header, console.size, viewer);
  for (const step of loggedSteps(recording)) {
    await console.show([...transcript.answerIn(step), ...transcript.linesFor(step)]);
    const shown = step.seq + step.emitted.length;
    if (stepwise && shown > step.seq && shown < recording.events && !(await wantsMore(console, shown - 1)))
      return;
  }
  const { state } = matchOf(recording);
  if (state.awaits === "nothing") return;
  await console.show([
    { text: `At seq ${recording.events - 1}, the game is unfinished: ${transcript.scoreLine(state)}.` },
  ]);
}

async function replay(path: string | undefined, flags: ReplayFlags): Promise<void> {
  if (flags.step && path === STANDARD_INPUT)
    refuse("usage", "--step reads keys from standard input, so the log must be a file");
  const { recording: whole } = await openLog(pathOrLatest(path), flags);
  const recording = cutAfter(whole, flags.to);
  const isSecret = whole.game.secrets && matchOf(whole).state.awaits !== "nothing";
  const viewer = isSecret ? viewerAmong(whole.header.players) : undefined;
  if (flags.json) await showJson({ ...outcomeOf(matchOf(recording)), players: recording.header.players });
  else await withConsole(0, (console) => showAgain(recording, console, flags.step === true, viewer));
}

export const command = new Subcommand()
  .description("check a log and show the game again")
  .argument(...LOG_ARGUMENT)
  .addOption(wholeNumber("--to <seq>", "stop after this event", 0))
  .addOption(new Option("--step", "wait for Enter after each step").conflicts("json"))
  .addOption(gameFlag())
  .option(...JSON_FLAG)
  .examples("replay", "replay game.jsonl --to 20 --json")
  .action(replay);
