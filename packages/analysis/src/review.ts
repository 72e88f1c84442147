import {
  itemAt,
  type Recording,
  type Step,
  standingSteps,
  sum,
  type Unit,
  type Valuation,
} from "@dicelog/engine";
import { judge, type Verdict } from "./advice.js";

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
}

export interface Ledger {
  readonly name: string;
  readonly start: number;
  readonly luck: number;
  readonly cost: number;
  readonly end: number;
}

export interface Review {
  readonly unit: Unit;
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
  for (const { input, before, after, seq } of steps) {
    const player = game.standing(before.context).seat;
    if (input.kind === "move") {
      decisions.push({
        seq,
        player,
        move: game.notation.format(input.move),
        ...judge(game, valuation, before, input.move),
      });
    } else if (input.kind === "dice") {
      const expected = valuation.value(before, player);
      rolls.push({ seq, player, dice: input.faces, luck: valuation.value(after, player) - expected });
    }
  }
  const opening = itemAt(steps, 0).after;
  const last = itemAt(steps, steps.length - 1).after;
  const players = header.players.map(({ name }, seat) => ({
    name,
    start: valuation.value(opening, seat),
    luck: sum(rolls.filter(({ player }) => player === seat).map(({ luck }) => luck)),
    cost: sum(decisions.filter(({ player }) => player === seat).map(({ cost }) => cost)),
    end: valuation.value(last, seat),
  }));
  return { unit: valuation.unit, finished: last.awaits === "nothing", players, decisions, rolls };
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

export function caveatFor(unit: Unit): string {
  return unit === "points"
    ? "Values are expected final scores. The solver plays for the highest score, not for the best chance of beating an opponent."
    : "Values are chances of winning when both sides play perfectly from then on.";
}
