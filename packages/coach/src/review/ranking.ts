// Who won, and who did better than whom.

import type { Outcome } from "@dicelog/engine";
import { itemAt, listWords, range } from "@dicelog/engine/basics";
import { signOf } from "@dicelog/engine/game";

/** Above 0 if `one` did better than `other`. The rules name the winners, and the scores order the rest. */
export function leadOf(outcome: Outcome, one: number, other: number): number {
  const { winners, scores } = outcome;
  return (
    Number(winners.includes(one)) - Number(winners.includes(other)) ||
    signOf(outcome) * (itemAt(scores, one) - itemAt(scores, other))
  );
}

/** The seats, best first. */
export function rankingOf(outcome: Outcome): readonly number[] {
  return range(outcome.scores.length).sort((one, other) => leadOf(outcome, other, one));
}

/** Such as "Ann won". `verbs` are for one winner and for several. Nothing, if the game is unfinished. */
export function describeWinners(
  { players, winners, finished }: Outcome,
  verbs = ["won", "tied"],
): string | undefined {
  const names = listWords(winners.map((seat) => itemAt(players, seat))) || "Nobody";
  return finished ? `${names} ${verbs[winners.length > 1 ? 1 : 0]}` : undefined;
}
