import {
  type Exercise,
  type Explanation,
  explain,
  judge,
  type Solving,
  stakeOf,
  type Verdict,
} from "@dicelog/analysis";
import { parseLegalMove, TOO_LONG } from "@dicelog/engine";
import { attempt, tidyTyped, unlessRefused } from "@dicelog/engine/basics";
import { type Move, setupOf } from "@dicelog/engine/game";
import { isLeft } from "fp-ts/lib/Either.js";
import { echoOf, showRefusal, textOf } from "./answers.js";
import type { GameConsole } from "./console.js";
import { moveExchange } from "./exchanges.js";
import { Screen } from "./screen.js";
import { accountLines, explanationLines } from "./text/advice-lines.js";
import { prose, type TextLine } from "./text/wrapping.js";
import { Transcript } from "./transcript.js";

const HELP =
  "Type a better move than the one that was played. why gives the answer, skip goes on to the next, and quit stops.";

type Attempt = "first time" | "in the end" | "passed over" | "stopped";

function reasonsFor(
  { game, header, state, valuation }: Exercise,
  move: Move,
  solving: Solving,
): Promise<Explanation | undefined> {
  return unlessRefused(explain(game, setupOf(header), state, valuation, solving, move));
}

/** What a wrong answer comes to. It does not give the right one away. */
async function wrongAnswerLines(
  exercise: Exercise,
  move: Move,
  { cost, exact }: Verdict,
  solving: Solving,
): Promise<readonly TextLine[]> {
  const reasons = await reasonsFor(exercise, move, solving);
  return [
    ...(reasons?.other ? accountLines("Yours", reasons.other, reasons) : []),
    {
      text: `  That costs ${stakeOf(exercise.valuation.unit, cost, exact)}. Try again, or type why or skip.`,
      tone: "bad",
    },
  ];
}

async function ask(
  exercise: Exercise,
  title: string,
  console: GameConsole,
  solving: Solving,
): Promise<Attempt> {
  const { game, header, state, valuation, position, played } = exercise;

  const transcript = new Transcript(game, header, console.size);
  const screen = new Screen(console, game, transcript.names);
  const exchange = moveExchange(exercise, transcript.promptIn(state));
  const showAnswer = async (): Promise<void> => {
    const reasons = await reasonsFor(exercise, played, solving);
    await screen.show(
      reasons ? explanationLines(reasons, "Played") : [{ text: `  Best was ${position.best}.` }],
    );
  };
  screen.follow(state);
  await screen.show([
    { text: `${title}: ${game.name}, round ${position.round}`, tone: "heading" },
    ...transcript.recap(state),
    { text: `${position.player} chose ${position.move}. Find a better move.` },
  ]);

  for (let wrong = 0; ; ) {
    const line = await screen.ask({
      ...exchange,
      completions: [...(exchange.completions ?? []), "why", "skip", "help", "quit"],
    });
    if (line === undefined) return "stopped";
    screen.echo(echoOf(line));
    const text = line === TOO_LONG ? "" : tidyTyped(line);
    if (text === "quit" || text === "exit") return "stopped";
    if (text === "why" || text === "hint") await showAnswer();
    if (["why", "hint", "skip", "next"].includes(text)) return "passed over";
    if (["help", "?", "card"].includes(text)) {
      await screen.show(text === "card" ? transcript.recap(state) : [prose(HELP, "  ")]);
      continue;
    }
    const move = attempt(() => parseLegalMove(exercise, textOf(line)));
    if (isLeft(move)) {
      await showRefusal(screen, move.left.message);
      continue;
    }
    const verdict = judge(game, valuation, state, move.right);
    if (verdict.cost === 0) {
      await screen.show([
        {
          text: `  Right. The move that was played cost ${stakeOf(position.unit, position.cost, position.exact)}.`,
          tone: "good",
        },
      ]);
      await showAnswer();
      return wrong === 0 ? "first time" : "in the end";
    }
    wrong++;
    await screen.show(await wrongAnswerLines(exercise, move.right, verdict, solving));
  }
}

/** Asks each position until it is answered, and stops cleanly at the end of input. */
export async function practise(
  exercises: readonly Exercise[],
  console: GameConsole,
  solving: Solving,
): Promise<void> {
  const attempts: Attempt[] = [];
  for (const [index, exercise] of exercises.entries()) {
    attempts.push(await ask(exercise, `Position ${index + 1} of ${exercises.length}`, console, solving));
    await console.show([{ text: "" }]);
    if (attempts.at(-1) === "stopped") break;
  }
  const count = (kind: Attempt): number => attempts.filter((attempt) => attempt === kind).length;
  await console.show([
    {
      text: `You found ${count("first time") + count("in the end")} of ${exercises.length}, ${count("first time")} at the first try.`,
    },
  ]);
}
