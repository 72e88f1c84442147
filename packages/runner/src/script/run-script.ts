import type { Solving } from "@dicelog/analysis";
import {
  counted,
  fail,
  headerFor,
  itemAt,
  type Line,
  type LogEvent,
  listedDice,
  Match,
  type Problem,
  type Result,
  seededDice,
  winnersIn,
} from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { defaultPlayers } from "../ask-name.js";
import type { Console, Question } from "../console.js";
import { Session } from "../session.js";
import { formatLine } from "../text/columns.js";
import { checkExpectations, type ScriptResult } from "./check-expectations.js";
import type { Script } from "./parse-script.js";
import type { Statement } from "./statements.js";

class ScriptConsole implements Console {
  readonly drawsPips = false;
  readonly isInteractive = false;
  readonly lines: Line[] = [];
  read = 0;
  #prompt = "";

  constructor(readonly typed: readonly Statement[]) {}

  show(lines: readonly Line[]): void {
    this.lines.push(...lines);
  }

  async ask({ prompt }: Question): Promise<string | undefined> {
    this.#prompt = prompt;
    if (this.read < this.typed.length) return itemAt(this.typed, this.read++).text;
    this.echo("");
    return undefined;
  }

  echo(answer: string): void {
    this.lines.push({ text: this.#prompt + answer });
  }

  pause(): void {}
}

export interface ScriptRun {
  readonly transcript: readonly Line[];
  readonly events: readonly LogEvent[];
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

/** Plays the whole game, and then checks what the script expects. */
export async function runScript(script: Script, solving: Solving): Promise<Result<ScriptRun>> {
  const { game, options, origin, faces, typed } = script;
  const console = new ScriptConsole(typed);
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
      record: (more) => right(void events.push(...more)),
      sync: () => right(undefined),
    });
    if (isLeft(ending)) return ending;
    const winners = winnersIn(events).map((seat) => itemAt(players, seat).name);
    standing = { scores: match.scores, ...(ending.right === "finished" && { winners }) };
  }

  const output = console.lines.map(formatLine).join("\n");
  const failures = checkExpectations(script.expectations, { ...standing, events, output });
  const warnings = [
    ...leftOver(faces, faces.length - listed.unused(), "dice face"),
    ...leftOver(typed, console.read, "input line"),
  ];
  return right({ transcript: console.lines, events, failures, warnings });
}
