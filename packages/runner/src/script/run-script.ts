import { listedDice, Match, outcomeOf } from "@dicelog/engine";
import { counted, getOrCreate, itemAt, type Problem, problemIn, Refusal } from "@dicelog/engine/basics";
import { headerFor, type LogEvent } from "@dicelog/engine/game";
import type { Solving } from "@dicelog/solver";
import { defaultPlayers } from "../ask-name.js";
import type { GameConsole } from "../console.js";
import { Session, storeOfNothing } from "../session.js";
import { checkExpectations, type ScriptResult } from "./check-expectations.js";
import { singleSpaced } from "./expectation.js";
import type { Script } from "./parse-script.js";
import { ScriptConsole } from "./script-console.js";

export interface ScriptRun {
  readonly failures: readonly Problem[];
  readonly warnings: readonly Problem[];
}

function leftOver(count: number, noun: string, line: () => number): readonly Problem[] {
  return count === 0
    ? []
    : [{ kind: "script", line: line(), message: `${counted(count, noun)} left unused, from here on` }];
}

/** A refusal that the script expects as output is meant. */
function unexpectedRefusals({ expectations }: Script, { refusals }: ScriptConsole): readonly Problem[] {
  const outputs = expectations.flatMap(({ expectation }) =>
    expectation.kind === "output" ? [expectation.text] : [],
  );
  const verdicts = new Map<string, boolean>();
  const isExpected = (reason: string): boolean =>
    getOrCreate(verdicts, reason, () =>
      outputs.some((text) => singleSpaced(reason).includes(text) || text.includes(singleSpaced(reason))),
    );
  return refusals
    .filter(({ reason }) => !isExpected(reason))
    .map(({ line, reason }) => ({ kind: "script", line, message: `this line was refused: ${reason}` }));
}

export interface ScriptWatcher {
  readonly onLines?: GameConsole["show"];
  readonly onEvents?: (events: readonly LogEvent[]) => unknown;
}

/** Plays the whole game, and then checks it. It may run to a million events, so only what is expected is kept. */
export async function runScript(
  script: Script,
  solving: Solving,
  { onLines, onEvents }: ScriptWatcher = {},
): Promise<ScriptRun> {
  const { game, options, origin, listed, typed } = script;
  const expected = new Set(script.expectations.map(({ expectation }) => expectation.kind));
  const console = new ScriptConsole(typed, expected.has("output"), onLines);
  const events: LogEvent[] = [];
  const store = storeOfNothing((more) => {
    if (expected.has("event")) events.push(...more);
    onEvents?.(more);
  });
  let standing: Pick<ScriptResult, "scores" | "winners"> = { scores: [] };
  const faceCount = listed?.faces.codes.length ?? 0;
  let unused = faceCount;

  const players = script.players ?? (await defaultPlayers(game, console));
  if (players) {
    const start = Match.start(game, headerFor(game, options, players, origin));
    const match = listed ? start.with({ dice: listedDice(listed.faces) }) : start;
    const session = await Session.seat({ match, console, solving });
    await session.play(store).catch((error) => {
      const problem = problemIn(error);
      // A listed face can only be judged once its die is known.
      const next = faceCount - (session.match.dice?.unused?.codes.length ?? 0);
      const isFace = listed && problem.kind === "usage" && next < faceCount;
      throw isFace ? new Refusal({ ...problem, line: listed.lineOf(next) }) : error;
    });
    const { scores, finished, winners } = outcomeOf(session.match);
    standing = { scores, ...(finished && { winners: winners.map((seat) => itemAt(players, seat).name) }) };
    unused = session.match.dice?.unused?.codes.length ?? 0;
  }

  const failures = checkExpectations(script.expectations, { ...standing, events, output: console.output });
  const warnings: readonly Problem[] = [
    ...(expected.size === 0
      ? [{ kind: "script", message: "this script has no expect, so it checks nothing" } as const]
      : []),
    ...script.warnings,
    ...unexpectedRefusals(script, console),
    ...(listed ? leftOver(unused, "dice face", () => listed.lineOf(faceCount - unused)) : []),
    ...leftOver(typed.length - console.read, "input line", () => itemAt(typed, console.read).line),
  ];
  return { failures, warnings };
}
