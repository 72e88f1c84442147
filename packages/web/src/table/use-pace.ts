import type { Game, Player, Step } from "@dicelog/engine";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

// How long what is in view stays there before each kind of step, in milliseconds.
const BEFORE_TURN = 1000;
const BEFORE_BOT_MOVE = 850;
const BEFORE_BOT_DICE = 500;

function pauseBefore(game: Game, players: readonly Player[], step: Step, previous: Step | undefined): number {
  if (previous?.emitted.at(-1)?.type === "TurnStarted")
    return previous.input.kind === "start" ? 0 : BEFORE_TURN;
  if (players[game.standing(step.before.context).seat]?.bot === undefined) return 0;
  return step.input.kind === "move" ? BEFORE_BOT_MOVE : BEFORE_BOT_DICE;
}

export interface Pace {
  readonly shown: readonly Step[];
  /** Shows all that has happened, and all that bots go on to do. */
  skip(): void;
}

/** A game is stored as fast as it is played. This lets people follow it, one step at a time. */
export function usePace(
  game: Game,
  players: readonly Player[],
  steps: readonly Step[],
  isInstant: boolean,
): Pace {
  const [count, setCount] = useState(steps.length);
  const [isSkipping, setSkipping] = useState(false);
  const shownAt = useRef(0);
  const pause = (at: number): number | undefined => {
    const step = steps[at];
    return step && pauseBefore(game, players, step, steps[at - 1]);
  };
  let due = isInstant || isSkipping ? steps.length : Math.min(count, steps.length);
  while (pause(due) === 0) due++;
  const last = steps.at(-1)?.after;
  const isBotToMove = last?.awaits === "move" && players[game.standing(last.context).seat]?.bot !== undefined;
  const next = pause(due);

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
  return { shown: steps.slice(0, due), skip: () => setSkipping(true) };
}
