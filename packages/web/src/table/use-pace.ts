import { type Match, type StandIn, standInAt } from "@dicelog/engine";
import type { Stack } from "@dicelog/engine/basics";
import { passesTurn, type Step } from "@dicelog/engine/game";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

// How long what is in view stays there before each kind of step, in milliseconds.
const BEFORE_TURN = 1000;
const BEFORE_BOT_MOVE = 850;
const BEFORE_BOT_DICE = 500;

function pauseBefore(isBots: boolean, step: Step, previous: Step): number {
  if (passesTurn(previous)) return previous.input.kind === "start" ? 0 : BEFORE_TURN;
  // One throw straight after another would never be seen.
  if (step.input.kind === "dice" && previous.input.kind === "dice") return BEFORE_BOT_DICE;
  if (!isBots) return 0;
  return step.input.kind === "move" ? BEFORE_BOT_MOVE : BEFORE_BOT_DICE;
}

export interface Pace {
  readonly shown: Stack<Step>;
  /** Shows all that has happened, and all that bots go on to do. */
  skip(): void;
}

/** A game is stored as fast as it is played. This lets people follow it, one step at a time. */
export function usePace(
  { header, standingSteps, botToMove }: Match,
  isInstant: boolean,
  standIns?: readonly StandIn[],
): Pace {
  const [count, setCount] = useState(standingSteps.size);
  const [isSkipping, setSkipping] = useState(false);
  const shownAt = useRef(0);
  // The earliest unshown step that calls for a pause holds back the later ones.
  let shown = standingSteps;
  let next: number | undefined;
  for (let rest = shown; !isInstant && !isSkipping && rest.below && rest.size > count; rest = rest.below) {
    const bot = header.players[rest.top.seat]?.bot ?? standInAt(standIns, rest.top);
    const pause = pauseBefore(bot !== undefined, rest.top, rest.below.top);
    if (pause > 0) [shown, next] = [rest.below, pause];
  }
  const due = shown.size;
  const isBotToMove = botToMove !== undefined;

  useLayoutEffect(() => {
    shownAt.current = performance.now();
    setCount(due);
  }, [due]);
  useLayoutEffect(() => {
    if (!isBotToMove) setSkipping(false);
  }, [isBotToMove, isSkipping]);
  useLayoutEffect(() => {
    const timer =
      next === undefined
        ? undefined
        : setTimeout(() => setCount(due + 1), shownAt.current + next - performance.now());
    return () => clearTimeout(timer);
  }, [due, next]);
  return { shown, skip: () => setSkipping(true) };
}
