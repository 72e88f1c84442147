import { itemAt, refuse } from "@dicelog/engine/basics";
import type { Setup } from "@dicelog/engine/game";
import type { PigStrategy } from "../bots.js";
import { openingContext, type PigContext } from "../context.js";
import { MOVES } from "../moves.js";
import { type PigRules, wins } from "../rules.js";
import { chanceOfGaining, type Gains, type RollOdds, rollOdds } from "./roll-odds.js";
import { LARGEST_SOLVED_TARGET } from "./solver.js";

/** The points by which a bot must have passed. One that holds on longer has no odds. */
const LONGEST_TURN = 1000;
/** A chance this small is lost in the rounding of a sum near 1. */
const NEGLIGIBLE = 1e-16;
/** Five digits finer than odds are printed. */
const SETTLED = 1e-11;

/** The chance of each way that a turn can end. `moves` is their sum, the lost turn apart. */
interface TurnEnds {
  readonly loseTurn: number;
  readonly loseAll: number;
  readonly moves: number;
  readonly banked: readonly (readonly [bank: number, chance: number])[];
}

function endsOfTurn(odds: RollOdds, start: PigContext, strategy: PigStrategy): TurnEnds | undefined {
  // By the turn's points: the chance of coming there with a choice, and with none.
  const free: (number | undefined)[] = [];
  const forced: (number | undefined)[] = [1];
  const [freeStay, forcedStay] = [chanceOfGaining(odds, 0), chanceOfGaining(odds.forced, 0)];
  const banked: [number, number][] = [];
  let rolls = 0;

  function spread(
    reached: (number | undefined)[],
    { gains, chances }: Gains,
    points: number,
    rolled: number,
  ): void {
    for (const [index, gain] of gains.entries())
      if (gain > 0) reached[points + gain] = (reached[points + gain] ?? 0) + rolled * itemAt(chances, index);
  }

  for (let points = 0; points < Math.max(free.length, forced.length); points++) {
    if (free[points] === undefined && forced[points] === undefined) continue;
    const [choosing = 0, bound = 0] = [free[points], forced[points]];
    const passes = strategy.choose({ ...start, points }, () => MOVES).type === "pass";
    const rolled = passes ? bound / (1 - forcedStay) : (choosing + bound) / (1 - freeStay - forcedStay);
    if (passes) banked.push([itemAt(start.banks, start.seat) + points, choosing + rolled * freeStay]);
    if (passes && rolled < NEGLIGIBLE) continue;
    if (!passes && points > LONGEST_TURN) return undefined;
    rolls += rolled;
    spread(free, odds, points, rolled);
    spread(forced, odds.forced, points, rolled);
  }
  const loseAll = rolls * odds.loseAll;
  const moves = banked.reduce((total, [, chance]) => total + chance, loseAll);
  return { loseTurn: rolls * odds.loseTurn, loseAll, moves, banked };
}

/** All possible games at once, as the chance of being at the start of each turn. */
class GamesInFlight {
  readonly #odds: RollOdds;
  readonly #waiting: Float64Array;
  readonly #ends = new Map<number, TurnEnds | undefined>();

  constructor(
    readonly opening: PigContext,
    readonly strategies: readonly PigStrategy[],
  ) {
    this.#odds = rollOdds(opening.rules);
    this.#waiting = new Float64Array(2 * opening.target ** 2);
    this.#waiting[0] = 1;
  }

  get unfinished(): number {
    return this.#waiting.reduce((total, chance) => total + chance);
  }

  /** Plays every game on to a win or a lost bank. Gives each seat's wins, or nothing if a turn is too long. */
  advance(): readonly number[] | undefined {
    const { target } = this.opening;
    const won = [0, 0];
    for (let first = 0; first < target; first++) {
      for (let second = 0; second < target; second++)
        if (!this.#leave([first, second], won)) return undefined;
    }
    return won;
  }

  #leave(banks: readonly number[], won: number[]): boolean {
    const slots = [this.#slot(banks, 0), this.#slot(banks, 1)];
    const waiting = slots.map((slot) => itemAt(this.#waiting, slot));
    if (waiting.every((chance) => chance === 0)) return true;
    const ends = [this.#endsAt(banks, 0), this.#endsAt(banks, 1)];
    for (const slot of slots) this.#waiting[slot] = 0;
    for (const [seat, own] of ends.entries()) {
      const rival = ends[1 - seat];
      if (!own || !rival) return false;
      // Lost turns pass the same banks to and fro; this sums that geometric series.
      const arriving = itemAt(waiting, seat) + itemAt(waiting, 1 - seat) * rival.loseTurn;
      const turns = arriving / (own.moves + own.loseTurn * rival.moves);
      for (const [bank, chance] of [...own.banked, [0, own.loseAll] as const]) {
        if (wins(bank, this.opening.target)) {
          won[seat] = itemAt(won, seat) + turns * chance;
        } else {
          const next = this.#slot(banks.with(seat, bank), 1 - seat);
          this.#waiting[next] = itemAt(this.#waiting, next) + turns * chance;
        }
      }
    }
    return true;
  }

  #slot([first = 0, second = 0]: readonly number[], seat: number): number {
    return 2 * (first * this.opening.target + second) + seat;
  }

  #endsAt(banks: readonly number[], seat: number): TurnEnds | undefined {
    const slot = this.#slot(banks, seat);
    const ends =
      this.#ends.get(slot) ??
      endsOfTurn(this.#odds, { ...this.opening, banks, seat }, itemAt(this.strategies, seat));
    this.#ends.set(slot, ends);
    return ends;
  }
}

export function exactOdds(
  rules: PigRules,
  setup: Setup,
  strategies: readonly PigStrategy[],
): readonly number[] {
  const opening = openingContext(rules, setup);
  if (setup.seats !== 2) refuse("unsupported", `exact odds are for two players, not ${setup.seats}`);
  if (opening.target > LARGEST_SOLVED_TARGET)
    refuse("unsupported", `exact odds are for targets up to ${LARGEST_SOLVED_TARGET}, not ${opening.target}`);
  const inFlight = new GamesInFlight(opening, strategies);
  let firstWins = 0;
  let estimate = Number.NaN;
  for (let steady = 0; steady < 3; ) {
    const won = inFlight.advance();
    if (!won) refuse("unsupported", `exact odds are for bots that pass by ${LONGEST_TURN} points`);
    const [first = 0, second = 0] = won;
    firstWins += first;
    // Games that outlast many lost banks forget how they began, and are won in a fixed proportion.
    const next = firstWins + (first > 0 ? (inFlight.unfinished * first) / (first + second) : 0);
    steady = Math.abs(next - estimate) < SETTLED ? steady + 1 : 0;
    estimate = next;
  }
  const chance = Math.min(1, estimate);
  return [chance, 1 - chance];
}
