import { type Exercise, type Explanation, explain, judge, nameOf, stakeOf } from "@dicelog/coach";
import { parseLegalMove } from "@dicelog/engine";
import { tidyTyped, unlessRefused } from "@dicelog/engine/basics";
import type { Move } from "@dicelog/engine/game";
import { askUntil, echoOf, textOf } from "./answers.js";
import type { GameConsole } from "./console.js";
import { moveExchange } from "./exchanges.js";
import { Screen } from "./screen.js";
import { accountLines, explanationLines } from "./text/advice-lines.js";
import { prose, type TextLine } from "./text/wrapping.js";
import { Transcript } from "./transcript.js";

const HELP =
  "Type a better move than the one that was played. hint gives a nudge, why gives the answer, skip goes on to the next, and quit stops.";

type Attempt = "first time" | "in the end" | "passed over";

/** Gives nothing if the person stops. */
async function ask(exercise: Exercise, title: string, console: GameConsole): Promise<Attempt | undefined> {
  const { game, header, state, valuation, position, played } = exercise;
  const transcript = new Transcript(game, header, console.size);
  const screen = new Screen(console, game, transcript.names);
  const exchange = moveExchange(exercise, transcript.promptIn(state));
  const completions = [...(exchange.completions ?? []), "hint", "why", "skip", "help", "quit"];
  const reasonsFor = (move: Move): Promise<Explanation | undefined> =>
    unlessRefused(explain(exercise, state, move));
  async function showAnswer(): Promise<void> {
    const reasons = await reasonsFor(played);
    await screen.show(
      reasons
        ? explanationLines(game, reasons, "Played")
        : [{ text: `  Best was ${nameOf(game, position.best)}.` }],
    );
  }
  screen.follow(state);
  await screen.show([
    { text: `${title}: ${game.name}, round ${position.round}`, tone: "heading" },
    ...transcript.recap(state),
    { text: `${position.player} chose ${nameOf(game, position.move)}. Find a better move.` },
  ]);

  /** A nudge says what is wrong with the move that was played, and at most what kind of move is better. */
  async function nudge(): Promise<TextLine[]> {
    const reasons = await reasonsFor(played);
    const [kind = "", detail] = nameOf(game, position.best).split(" ");
    const pointer =
      detail === undefined ? "Weigh that against the other moves." : `The best move starts with ${kind}.`;
    return [
      ...(reasons?.other ? accountLines(game, "Played", reasons.other, reasons) : []),
      prose(`${pointer} Type hint again for the answer.`, "  "),
    ];
  }

  let [hasMissed, isNudged] = [false, false];
  return askUntil<Attempt | undefined>(screen, { ...exchange, completions }, async (line) => {
    screen.echo(echoOf(line));
    const text = tidyTyped(textOf(line));
    if (text === "quit" || text === "exit") return undefined;
    if (text === "hint" && !isNudged) {
      isNudged = true;
      return nudge();
    }
    if (text === "why" || text === "hint") await showAnswer();
    if (["why", "hint", "skip", "next"].includes(text)) return "passed over";
    if (text === "card") return [...transcript.recap(state)];
    if (text === "help" || text === "?") return [prose(HELP, "  ")];
    const move = parseLegalMove(exercise, textOf(line));
    await valuation.prepare?.(state, exercise.settings);
    const { cost } = judge(game, valuation, state, move);
    if (cost === 0) {
      const stake = stakeOf(position, position.cost);
      await screen.show([{ text: `  Right. The move that was played cost ${stake}.`, tone: "good" }]);
      await showAnswer();
      return hasMissed ? "in the end" : "first time";
    }
    hasMissed = true;
    // This says what a wrong answer comes to, and does not give the right one away.
    const reasons = await reasonsFor(move);
    const retry = `  That costs ${stakeOf(position, cost)}. Try again, or type why or skip.`;
    return [
      ...(reasons?.other ? accountLines(game, "Yours", reasons.other, reasons) : []),
      { text: retry, tone: "bad" },
    ];
  });
}

/** Asks each position until it is answered, and stops cleanly at the end of input. */
export async function practise(exercises: readonly Exercise[], console: GameConsole): Promise<void> {
  const tally = { "first time": 0, "in the end": 0, "passed over": 0 };
  for (const [index, exercise] of exercises.entries()) {
    const attempt = await ask(exercise, `Position ${index + 1} of ${exercises.length}`, console);
    await console.show([{ text: "" }]);
    if (!attempt) break;
    tally[attempt]++;
  }
  const [atOnce, later] = [tally["first time"], tally["in the end"]];
  await console.show([
    { text: `You found ${atOnce + later} of ${exercises.length}, ${atOnce} at the first try.` },
  ]);
}
