import { matchOf, parseRecording } from "@dicelog/engine";
import { type CatalogGame, ensure, ensureSame, formatLog, type LogEvent } from "@dicelog/engine/game";
import {
  formatScriptValue,
  parseScript,
  runScript,
  type Script,
  type ScriptRun,
  type ScriptWatcher,
  scriptOfRecording,
  type TextLine,
} from "@dicelog/runner";
import type { Solving } from "@dicelog/solver";
import fc from "fast-check";
import type { LawsByName } from "./law.js";

const WORDS = "y n keep roll score ch 1 6 undo redo all to card help __proto__".split(" ");
const TYPED_LINES = fc.array(
  fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(fc.constantFrom(...WORDS), { maxLength: 3 }).map((words) => words.join(" ")),
  ),
  { maxLength: 30, size: "max" },
);

/** Transcripts are slow to draw, so each game gives its script this many events at most. */
const SCRIPTED_EVENTS = 250;

async function watchedRun(
  script: Script,
  solving: Solving,
): Promise<ScriptRun & { events: LogEvent[]; transcript: TextLine[] }> {
  const events: LogEvent[] = [];
  const transcript: TextLine[] = [];
  const watcher: ScriptWatcher = {
    onEvents: (more) => events.push(...more),
    onLines: (lines) => void transcript.push(...lines),
  };
  return { ...(await runScript(script, solving, watcher)), events, transcript };
}

export function scriptLaws(game: CatalogGame, solving: Solving): LawsByName {
  return {
    async "a game's script plays the same game"({ events }) {
      const recording = parseRecording(formatLog(events.slice(0, SCRIPTED_EVENTS)), [game]);
      const lines: string[] = [];
      for await (const more of scriptOfRecording(recording, solving)) lines.push(...more);
      const run = await watchedRun(parseScript(lines.join("\n"), [game]), solving);
      ensureSame([...run.failures, ...run.warnings], [], "what run says");
      ensureSame(run.events.slice(1), matchOf(recording, true).eventsFrom(1), "the events");
    },

    async "any typed text is taken or refused, and leaves a sound log"({ spot }) {
      const script = parseScript(
        `game ${formatScriptValue(game.name)}\n${spot % 2 ? `seed ${spot}` : "dice manual"}`,
        [game],
      );
      const [lines = []] = fc.sample(TYPED_LINES, { seed: spot, numRuns: 1 });
      const typed = ["Ann", ...lines].map((text) => ({ line: 1, word: ">", text }));
      const { events, transcript } = await watchedRun({ ...script, typed }, solving);
      const subject = `the game after ${JSON.stringify(lines)}`;
      ensureSame(parseRecording(formatLog(events), [game]).events, events.length, `the events of ${subject}`);
      ensure(!transcript.some(({ text }) => /\p{Cc}/u.test(text)), `${subject} shows no control character`);
    },
  };
}
