import type { Solving } from "@dicelog/analysis";
import {
  counted,
  fail,
  headerFor,
  itemAt,
  type LogEvent,
  listedDice,
  Match,
  type Problem,
  type Result,
  remembered,
  seededDice,
  winnersIn,
} from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { defaultPlayers } from "../ask-name.js";
import type { GameConsole } from "../console.js";
import { Session } from "../session.js";
import { checkExpectations, type ScriptResult } from "./check-expectations.js";
import { singleSpaced } from "./expectation.js";
import type { Script } from "./parse-script.js";
import { ScriptConsole } from "./script-console.js";

export interface ScriptRun {
  readonly failures: readonly Problem[];
  readonly warnings: readonly Problem[];
}

function leftOver(
  items: readonly { readonly line: number }[],
  used: number,
  noun: string,
): readonly Problem[] {
  const line = items[used]?.line;
  return line === undefined
    ? []
    : [{ kind: "script", line, message: `${counted(items.length - used, noun)} left unused, from here on` }];
}

/** A refusal that the script expects as output is meant. */
function unexpectedRefusals({ expectations }: Script, { refusals }: ScriptConsole): readonly Problem[] {
  const outputs = expectations.flatMap(({ expectation }) =>
    expectation.kind === "output" ? [expectation.text] : [],
  );
  const verdicts = new Map<string, boolean>();
  const isExpected = (reason: string): boolean =>
    remembered(verdicts, reason, () =>
      outputs.some((text) => singleSpaced(reason).includes(text) || text.includes(singleSpaced(reason))),
    );
  return refusals
    .filter(({ reason }) => !isExpected(reason))
    .map(({ line, reason }) => ({ kind: "script", line, message: `this line was refused: ${reason}` }));
}

/** A game may run to a million events, so only what the script has expectations of is kept. */
export interface ScriptWatcher {
  readonly onLines?: GameConsole["show"];
  readonly onEvents?: (events: readonly LogEvent[]) => unknown;
}

/** Plays the whole game, and then checks what the script expects. */
export async function runScript(
  script: Script,
  solving: Solving,
  { onLines, onEvents }: ScriptWatcher = {},
): Promise<Result<ScriptRun>> {
  const { game, options, origin, faces, typed } = script;
  const expected = new Set(script.expectations.map(({ expectation }) => expectation.kind));
  const console = new ScriptConsole(typed, expected.has("output"), onLines);
  const listed = listedDice(faces.map(({ face }) => face));
  const events: LogEvent[] = [];
  let standing: Pick<ScriptResult, "scores" | "winners"> = { scores: [] };

  const players = script.players ?? (await defaultPlayers(game, console));
  if (players) {
    const match = new Match(game, headerFor(game, options, players, origin));
    const dice =
      origin.source === "seed" ? seededDice(origin.seed) : origin.source === "script" ? listed : "manual";
    const externalBot = (): Result<never> => fail("script", "a script never runs a program");
    const session = await Session.seat({ game, match, console, dice, solving, externalBot });
    if (isLeft(session)) return session;
    const ending = await session.right.play({
      record(more) {
        events.push(...more);
        if (!expected.has("event")) events.splice(0, events.length - 1);
        return right(void onEvents?.(more));
      },
      sync: () => right(undefined),
    });
    if (isLeft(ending)) return ending;
    const winners = winnersIn(events).map((seat) => itemAt(players, seat).name);
    standing = { scores: match.scores, ...(ending.right === "finished" && { winners }) };
  }

  const failures = checkExpectations(script.expectations, { ...standing, events, output: console.output });
  const warnings: readonly Problem[] = [
    ...(expected.size === 0
      ? [{ kind: "script", message: "this script has no expect, so it checks nothing" } as const]
      : []),
    ...unexpectedRefusals(script, console),
    ...leftOver(faces, faces.length - listed.unused().length, "dice face"),
    ...leftOver(typed, console.read, "input line"),
  ];
  return right({ failures, warnings });
}
