import { type Match, type StandIn, standInAt } from "@dicelog/engine";
import { addTo, itemAt, itemsOf, listWords } from "@dicelog/engine/basics";
import { direction, passesTurn, signOf, TOLERANCE, type Unit } from "@dicelog/engine/game";
import { type Outlook, outlookOf, type Pacing, pacer, type Valuation, valueAfter } from "@dicelog/solver";
import { judge, type Verdict } from "../advice/advice.js";
import { entersFinalHands, ONLY_FINAL_HANDS } from "./final-hands.js";

export interface Decision extends Verdict {
  /** The event that the move produced. */
  readonly seq: number;
  readonly player: number;
  readonly move: string;
}

export interface Roll {
  readonly seq: number;
  readonly player: number;
  readonly dice: readonly number[];
  /** How much better the thrower's value is after the roll than was expected. */
  readonly luck: number;
  /** The part of that which is an estimate being revised as the turn ends. */
  readonly revision?: number;
}

export interface Ledger {
  readonly name: string;
  /** With the horizon of a turn, it is the sum of what each turn was expected to add. */
  readonly start: number;
  readonly luck: number;
  readonly cost: number;
  readonly end: number;
  /** What the other players' moves and throws did to this one's value. */
  readonly rivals: number;
  /** The part of `rivals` that was not their mistakes. */
  readonly rivalsLuck: number;
  /** The part of `luck` that came of estimates being revised between turns, and not of the dice. */
  readonly revision: number;
  /** Present if the player entered only each turn's last dice. Their moves are not judged, and it all counts as luck. */
  readonly finalHands?: true;
  /** Present if a bot made some of the seat's moves in a room: what those cost. It is no part of `cost`. */
  readonly standInCost?: number;
}

export interface Review extends Outlook {
  readonly unit: Unit;
  /** Whether every value is exact. Each decision says so too. */
  readonly exact: boolean;
  /** Present if the values are points of which fewer are better. Luck then lowers them, and cost raises them. */
  readonly lowestWins?: true;
  readonly finished: boolean;
  /** The most turns that anyone had. */
  readonly rounds: number;
  readonly players: readonly Ledger[];
  readonly decisions: readonly Decision[];
  readonly rolls: readonly Roll[];
}

/** The match must have kept its past. */
export async function reviewOf(
  match: Match,
  valuation: Valuation,
  pacing: Pacing = {},
  standIns?: readonly StandIn[],
): Promise<Review> {
  const { game, header } = match;
  const steps = itemsOf(match.standingSteps);
  const decisions: Decision[] = [];
  const rolls: Roll[] = [];
  const ledgers = header.players.map(({ name }, seat) => ({
    name,
    start: 0,
    luck: 0,
    cost: 0,
    end: 0,
    rivals: 0,
    rivalsLuck: 0,
    revision: 0,
    ...(entersFinalHands(match, seat) && ({ finalHands: true } as const)),
  }));
  const standInCosts = new Map<number, number>();
  let [exact, wasExact] = [true, true];
  const byTurn = valuation.horizon === "turn";
  const isSlow = byTurn || valuation.method === "learned";
  const progress = pacer(pacing, "Reviewing", true);
  for (const [done, step] of steps.entries()) {
    const { input, seat: player, before, after, seq } = step;
    await valuation.prepare?.(after, {
      signal: pacing.signal,
      onProgress: () => pacing.onProgress?.(done / steps.length, "Reviewing"),
    });
    if (isSlow) await progress(done / steps.length);
    const own = itemAt(ledgers, player);
    // Judged first, while the valuation still has this turn planned.
    const verdict =
      input.kind === "move" && !own.finalHands ? judge(game, valuation, before, input.move) : undefined;
    const changes = ledgers.map((ledger, seat) => {
      const was = ledger.end;
      ledger.end = valueAfter(valuation, step, seat);
      let unearned = input.kind === "start" || (byTurn && seat !== player) ? ledger.end - was : 0;
      if (byTurn && seat === player && input.kind !== "start" && passesTurn(step))
        unearned = valuation.value(after, seat);
      ledger.start += unearned;
      const change = signOf(valuation) * (ledger.end - was - unearned);
      if (seat !== player) ledger.rivals += change;
      if (seat !== player && !verdict?.cost) ledger.rivalsLuck += change;
      return change;
    });
    const change = itemAt(changes, player);
    const isExact = after.awaits === "nothing" || valuation.isExact(after);
    if (input.kind === "dice") {
      rolls.push({ seq, player, dice: input.faces, luck: change });
      own.luck += change;
    } else if (input.kind === "move" && verdict) {
      if (standInAt(standIns, step)) addTo(standInCosts, player, verdict.cost);
      else {
        decisions.push({ seq, player, move: game.notation.format(input.move), ...verdict });
        own.cost += verdict.cost;
      }
      // The next turn is looked into more closely than this one's end was. The difference goes with the roll that led here.
      const revision = wasExact && isExact ? 0 : change + verdict.cost;
      const roll = rolls.pop();
      if (roll)
        rolls.push(Math.abs(revision) > TOLERANCE ? { ...roll, luck: roll.luck + revision, revision } : roll);
      own.luck += revision;
      own.revision += revision;
    } else if (input.kind === "move") {
      // A final hand is one throw, and is worth what it came to.
      rolls.push(...rolls.splice(-1).map((roll) => ({ ...roll, luck: roll.luck + change })));
      own.luck += change;
    }
    wasExact = isExact;
    exact &&= isExact;
  }
  if (isSlow) await pacing.onProgress?.(1, "Reviewing");
  const players = ledgers.map((ledger, seat) => ({
    ...ledger,
    ...(standInCosts.has(seat) && { standInCost: standInCosts.get(seat) }),
  }));
  const finished = match.state.awaits === "nothing";
  return {
    unit: valuation.unit,
    ...outlookOf(valuation),
    exact,
    ...direction(valuation),
    finished,
    rounds: Math.max(1, ...match.standingSteps.top.turnsBegun),
    players,
    decisions,
    rolls,
  };
}

/** How many of a player's decisions were the best one, as in "3 of 5". */
export function formatAccuracy({ decisions }: Review, seat: number): string {
  const own = decisions.filter(({ player }) => player === seat);
  return `${own.filter(({ cost }) => cost === 0).length} of ${own.length}`;
}

/** The same in words, such as "3 of 5 moves were best". */
export function describeAccuracy(review: Review, seat: number): string {
  const { length } = review.decisions.filter(({ player }) => player === seat);
  const hadStandIn = review.players[seat]?.standInCost !== undefined;
  if (length === 0) return hadStandIn ? "a bot made every move" : "there was no move to make";
  return `${formatAccuracy(review, seat)} ${length === 1 ? "move was" : "moves were"} best${hadStandIn ? ", and a bot made the rest" : ""}`;
}

export function caveatFor({
  players = [],
  ...about
}: Pick<Review, "unit" | "exact"> & Partial<Review>): string {
  const { unit, exact, lowestWins, horizon, method, reason } = about;
  const unjudged = players.flatMap(({ name, finalHands }) => (finalHands ? [name] : []));
  if (unjudged.length > 0)
    return `${caveatFor(about)} For ${listWords(unjudged)}, ${ONLY_FINAL_HANDS}, so no move is judged and it all counts as luck.`;
  const absent = players.flatMap(({ name, standInCost }) => (standInCost === undefined ? [] : [name]));
  if (absent.length > 0)
    return `${caveatFor(about)} A bot stood in for ${listWords(absent)}, and its moves are left out.`;
  const since = reason ? `, since ${reason}` : "";
  if (horizon === "turn")
    return `Values look only to the end of the turn, for the ${lowestWins ? "fewest" : "most"} points${since}.${exact ? "" : " Those marked ~ are estimates."}`;
  const source =
    method === "learned" ? "They were learned by self-play, and ~ marks them as" : "Those marked ~ are";
  const estimates = exact ? "" : ` ${source} estimates${since}.`;
  if (unit === "points")
    return `Values are expected final scores, which is not the same as the best chance of beating an opponent.${lowestWins ? " Lower is better." : ""}${estimates}`;
  return `Values are chances of winning${exact ? " when both sides play perfectly from then on" : ""}.${estimates}`;
}
