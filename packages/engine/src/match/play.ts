import { isLeft, map, right } from "fp-ts/lib/Either.js";
import type { Dice } from "../dice/dice.js";
import { type Input, START } from "../game/input.js";
import type { Step } from "../game/step.js";
import { itemAt } from "../result/lists.js";
import type { Awaitable, Result } from "../result/problem.js";
import { refused } from "../result/refusal.js";
import { type Chooser, moveBy } from "./chooser.js";
import type { Match } from "./match.js";

export type Ending = "finished" | "input-ended" | "dice-ended" | "quit";
export type Stop = { readonly kind: "stop"; readonly ending: Ending };
export type Answer = Result<Input | Stop>;

/** Supplies what the chart awaits: a person, a script, a bot or some dice. */
export interface Source {
  (match: Match): Awaitable<Answer>;
  /** Present if it is a bot that needs no match and never waits. */
  readonly choose?: Chooser;
}

export interface Sources {
  readonly seats: readonly Source[];
  readonly dice: Source;
  /** Asked once the game is over, since real dice allow an undo even then. */
  readonly afterwards?: Source;
  /** Sees each step before the next is asked for. A failure stops the game. */
  readonly observe?: (step: Step) => Awaitable<Result<void> | undefined>;
}

export function stop(ending: Ending): Answer {
  return right({ kind: "stop", ending });
}

export function diceSource(dice: Dice): Source {
  return (match) => {
    const faces = dice.draw(match.diceWanted);
    return faces ? right({ kind: "dice", faces }) : stop("dice-ended");
  };
}

export function botSource(choose: Chooser): Source {
  return Object.assign((match: Match): Answer => right({ kind: "move", move: moveBy(choose, match) }), {
    choose,
  });
}

function ask(match: Match, sources: Sources): Awaitable<Answer> {
  switch (match.state.awaits) {
    case "dice":
      return sources.dice(match);
    case "move":
      return itemAt(sources.seats, match.seat)(match);
    case "start":
      return right(START);
    case "nothing":
      return sources.afterwards?.(match) ?? stop("finished");
  }
}

/** The one play loop. It awaits only real promises, so that bots are not held up. */
export async function play(match: Match, sources: Sources): Promise<Result<Ending>> {
  try {
    for (;;) {
      const asked = ask(match, sources);
      const answer = asked instanceof Promise ? await asked : asked;
      if (isLeft(answer)) return answer;
      if (answer.right.kind === "stop")
        return right(match.state.awaits === "nothing" ? "finished" : answer.right.ending);
      const step = match.apply(answer.right);
      if (isLeft(step)) return step;
      const observing = sources.observe?.(step.right);
      const observed = observing instanceof Promise ? await observing : observing;
      if (observed && isLeft(observed)) return observed;
    }
  } catch (error) {
    return refused(error);
  }
}

/** Plays these dice and seats until something else is awaited, and gives the steps. By default every move is. */
export async function playOn(
  match: Match,
  dice: Dice,
  seats: readonly Source[] = match.header.players.map(() => () => stop("input-ended")),
): Promise<Result<readonly Step[]>> {
  const steps: Step[] = [];
  const ending = await play(match, {
    seats,
    dice: diceSource(dice),
    observe: (step) => void steps.push(step),
  });
  return map(() => steps)(ending);
}
