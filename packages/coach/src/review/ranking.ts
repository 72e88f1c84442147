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
  { players, winners, finished, stoodIn = [] }: Outcome,
  verbs = ["won", "tied"],
): string | undefined {
  const nameOf = (seat: number): string => itemAt(players, seat);
  const names = winners.map((seat) => nameOf(seat) + (stoodIn.includes(seat) ? "'s stand-in" : ""));
  const others = stoodIn.filter((seat) => !winners.includes(seat)).map(nameOf);
  const aside = others.length > 0 ? `, with a bot playing for ${listWords(others)}` : "";
  return finished
    ? `${listWords(names) || "Nobody"} ${verbs[winners.length > 1 ? 1 : 0]}${aside}`
    : undefined;
}
