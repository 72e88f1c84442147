import type { Match } from "@dicelog/engine";
import { itemAt, itemsOf, listWords } from "@dicelog/engine/basics";
import type { Unit, Valuation } from "@dicelog/engine/game";
import { exactness, judge, type Verdict } from "./advice.js";
import { entersFinalHands, ONLY_FINAL_HANDS } from "./final-hands.js";
import { direction, signOf, TOLERANCE } from "./values.js";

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
  readonly start: number;
  readonly luck: number;
  readonly cost: number;
  readonly end: number;
  /** Where values are estimated: what the other players' turns did to this one's chance. */
  readonly rivals?: number;
  /** The part of `luck` that came of estimates being revised between turns, and not of the dice. */
  readonly revision?: number;
  /** Present if the player entered only each turn's last dice. Their moves are not judged, and it all counts as luck. */
  readonly finalHands?: true;
}

export interface Review {
  readonly unit: Unit;
  /** When playing to win: whether every value is exact. Each decision says so too. */
  readonly exact?: boolean;
  /** Present if the values are points of which fewer are better. Luck then lowers them, and cost raises them. */
  readonly lowestWins?: true;
  readonly finished: boolean;
  readonly players: readonly Ledger[];
  readonly decisions: readonly Decision[];
  readonly rolls: readonly Roll[];
}

/** The match must have kept its past. */
export function reviewOf(match: Match, valuation: Valuation): Review {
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
    revision: 0,
    ...(entersFinalHands(match, seat) && ({ finalHands: true } as const)),
  }));
  for (const { input, seat: player, before, after, seq } of steps) {
    const own = itemAt(ledgers, player);
    // Judged first, while the valuation still has this turn planned.
    const verdict =
      input.kind === "move" && !own.finalHands ? judge(game, valuation, before, input.move) : undefined;
    const changes = ledgers.map((ledger, seat) => {
      const was = ledger.end;
      ledger.end = valuation.value(after, seat);
      if (input.kind === "start") ledger.start = ledger.end;
      else if (seat !== player) ledger.rivals += signOf(valuation) * (ledger.end - was);
      return signOf(valuation) * (ledger.end - was);
    });
    const change = itemAt(changes, player);
    if (input.kind === "dice") {
      rolls.push({ seq, player, dice: input.faces, luck: change });
      own.luck += change;
    } else if (input.kind === "move" && verdict) {
      decisions.push({ seq, player, move: game.notation.format(input.move), ...verdict });
      own.cost += verdict.cost;
      // The next turn is looked into more closely than this one's end was. The difference goes with the roll that led here.
      const revision = valuation.isExact ? change + verdict.cost : 0;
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
  }
  const players = ledgers.map(({ rivals, revision, ...ledger }) =>
    valuation.isExact ? { ...ledger, rivals, revision } : ledger,
  );
  const finished = match.state.awaits === "nothing";
  return {
    unit: valuation.unit,
    ...exactness(valuation, itemAt(steps, 0).after.context),
    ...direction(valuation),
    finished,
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

/** `exact` is absent for a valuation that never estimates. */
export function caveatFor({
  unit,
  exact,
  lowestWins,
  players = [],
}: Pick<Review, "unit" | "exact"> & Partial<Review>): string {
  const unjudged = players.flatMap(({ name, finalHands }) => (finalHands ? [name] : []));
  if (unjudged.length > 0)
    return `${caveatFor({ unit, exact, lowestWins })} For ${listWords(unjudged)}, ${ONLY_FINAL_HANDS}, so no move is judged and it all counts as luck.`;
  if (unit === "points")
    return `Values are expected final scores, which is not the same as the best chance of beating an opponent.${lowestWins ? " Lower is better." : ""}`;
  return exact === false
    ? "Values are chances of winning. Those marked ~ are estimates."
    : "Values are chances of winning when both sides play perfectly from then on.";
}
