import { itemAt, type Recording, type Step, standingSteps, type Unit, type Valuation } from "@dicelog/engine";
import { exactness, judge, type Verdict } from "./advice.js";
import { TOLERANCE } from "./values.js";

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
  /** The thrower's value after the roll, less the value expected. */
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
}

export interface Review {
  readonly unit: Unit;
  /** When playing to win: whether every value is exact. Each decision says so too. */
  readonly exact?: boolean;
  readonly finished: boolean;
  readonly players: readonly Ledger[];
  readonly decisions: readonly Decision[];
  readonly rolls: readonly Roll[];
}

export function reviewOf(
  recording: Recording,
  valuation: Valuation,
  steps: readonly Step[] = standingSteps(recording),
): Review {
  const { game, header } = recording;
  const decisions: Decision[] = [];
  const rolls: Roll[] = [];
  const ledgers = header.players.map(({ name }) => ({
    name,
    start: 0,
    luck: 0,
    cost: 0,
    end: 0,
    rivals: 0,
    revision: 0,
  }));
  for (const { input, before, after, seq } of steps) {
    const player = game.standing(before.context).seat;
    // Judged first, while the valuation still has this turn planned.
    const verdict = input.kind === "move" ? judge(game, valuation, before, input.move) : undefined;
    const changes = ledgers.map((ledger, seat) => {
      const was = ledger.end;
      ledger.end = valuation.value(after, seat);
      if (input.kind === "start") ledger.start = ledger.end;
      else if (seat !== player) ledger.rivals += ledger.end - was;
      return ledger.end - was;
    });
    if (input.kind === "start") continue;
    const own = itemAt(ledgers, player);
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
    }
  }
  const players = ledgers.map(({ rivals, revision, ...ledger }) =>
    valuation.isExact ? { ...ledger, rivals, revision } : ledger,
  );
  const finished = steps.at(-1)?.after.awaits === "nothing";
  return {
    unit: valuation.unit,
    ...exactness(valuation, itemAt(steps, 0).after.context),
    finished,
    players,
    decisions,
    rolls,
  };
}

export function worstMistakes({ decisions }: Review, most: number): readonly Decision[] {
  return decisions
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, most);
}

/** How many of a player's decisions were the best one, as in "3 of 5". */
export function formatAccuracy({ decisions }: Review, seat: number): string {
  const own = decisions.filter(({ player }) => player === seat);
  return `${own.filter(({ cost }) => cost === 0).length} of ${own.length}`;
}

/** `exact` is absent for a valuation that never estimates. */
export function caveatFor({ unit, exact }: Pick<Review, "unit" | "exact">): string {
  if (unit === "points")
    return "Values are expected final scores, which is not the same as the best chance of beating an opponent.";
  return exact === false
    ? "Values are chances of winning. Those marked ~ are estimates."
    : "Values are chances of winning when both sides play perfectly from then on.";
}
