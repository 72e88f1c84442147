// At a real table, a player may enter only each turn's last dice. To judge those as first rolls would find mistakes that nobody made.

import { boardIn, type Match } from "@dicelog/engine";
import { itemsOf, poppedTo } from "@dicelog/engine/basics";
import { hasRealDice, passesTurn, type Step } from "@dicelog/engine/game";

export const ONLY_FINAL_HANDS = "only each turn's last dice were entered";

function throwsAgain(step: Step): boolean {
  return step.input.kind === "move" && step.after.awaits === "dice" && !passesTurn(step);
}

/** Whether this person has real dice, has stood with rolls in hand, and has never once thrown again. */
export function entersFinalHands({ game, header, standingSteps }: Match, seat: number): boolean {
  const hasMade = (fits: (step: Step) => boolean): boolean =>
    poppedTo(standingSteps, (step) => step.seat === seat && step.isEntry && fits(step)) !== undefined;
  return (
    hasRealDice(header) &&
    !hasMade(throwsAgain) &&
    hasMade(
      ({ input, before }) => input.kind === "move" && Boolean(boardIn({ game, state: before }).rollsLeft),
    )
  );
}

/** Whether no person's move in the game can be judged, for that reason. */
export function holdsOnlyFinalHands(match: Match): boolean {
  const moves = itemsOf(match.standingSteps).filter(({ input, isEntry }) => isEntry && input.kind === "move");
  const movers = [...new Set(moves.map(({ seat }) => seat))];
  return movers.length > 0 && movers.every((seat) => entersFinalHands(match, seat));
}
