// Where a turn's points stand in for winning, the end of the game must count for more than its points.
import { shareOf } from "../../contest.js";
import type { TurnSearch } from "./search.js";

/**
 * Gives the exits that end the game their values. Every win is worth the same, which is more than any other way to end
 * the turn. Every loss is worth the same too, and less than any. A tie lies between. `start` is the root's score.
 * Gives whether there are any such exits.
 */
export function valueResults({ graph, exits }: TurnSearch, seat: number, start: number): boolean {
  const ends = [...exits].flatMap(([node, { score, winners }]) =>
    winners ? { node, gain: score - start, share: shareOf(winners, seat, "rivals") } : [],
  );
  const goingOn = [...exits.values()].filter(({ winners }) => !winners).map(({ score }) => score - start);
  const least = (gains: readonly number[]): number => gains.reduce((a, b) => Math.min(a, b), Infinity);
  const largestShare = ends.reduce((most, { share }) => Math.max(most, share), 0);
  const leastToWin = least(ends.filter(({ share }) => share === largestShare).map(({ gain }) => gain));
  const win = Math.max(leastToWin, 1 - least(goingOn.map((gain) => -gain)));
  const loss = Math.min(0, win - 1, least(goingOn) - 1);
  // A graph adds up gains on the way to an exit, so the exit's own value takes them away again.
  for (const { node, gain, share } of ends)
    graph.values[node] = loss + (share > 0 ? share / largestShare : 0) * (win - loss) - gain;
  return ends.length > 0;
}
