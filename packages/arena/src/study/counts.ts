// What a study counts within games. As in a tally, whole numbers add up to the same in any order.

import { type Counter, chartOf, type Match } from "@dicelog/engine";
import { addTo, getOrCreate } from "@dicelog/engine/basics";
import { type ChartState, type Game, type Move, scoringOf, signOf } from "@dicelog/engine/game";

/** Listing the legal moves can cost more than playing, so after 2,000 games it is done in one game of ten. */
const SAMPLE = { all: 2000, oneIn: 10 };

interface MoveCount {
  legal: number;
  chosen: number;
}

export interface Counts {
  /** Histograms: for each number of turns or decisions, how many games had that number. */
  readonly turns: Map<number, number>;
  readonly decisions: Map<number, number>;
  readonly moves: Map<string, MoveCount>;
  readonly totals: {
    /** Games that had one leader at half time, and those of them that the leader lost. */
    led: number;
    overtaken: number;
    /** Decisions whose legal moves were listed, and those of them that had only one. */
    listed: number;
    forced: number;
  };
}

export function emptyCounts(): Counts {
  return {
    turns: new Map(),
    decisions: new Map(),
    moves: new Map(),
    totals: { led: 0, overtaken: 0, listed: 0, forced: 0 },
  };
}

function countOf({ moves }: Counts, kind: string): MoveCount {
  return getOrCreate(moves, kind, () => ({ legal: 0, chosen: 0 }));
}

export function addCounts(counts: Counts, more: Counts): void {
  for (const part of ["turns", "decisions"] as const)
    for (const [value, times] of more[part]) addTo(counts[part], value, times);
  for (const total of ["led", "overtaken", "listed", "forced"] as const)
    counts.totals[total] += more.totals[total];
  for (const [kind, { legal, chosen }] of more.moves) {
    countOf(counts, kind).legal += legal;
    countOf(counts, kind).chosen += chosen;
  }
}

/** A move's words without its numbers, such as `keep` or `score chance`. */
function kindOf(move: Move): string {
  let kind = move.type;
  for (const name in move) {
    const value = name === "type" ? undefined : Reflect.get(move, name);
    if (typeof value === "string") kind += ` ${value}`;
  }
  return kind;
}

export class GameCounter implements Counter {
  readonly counts = emptyCounts();
  #isListing = false;
  #decisions = 0;
  /** Who led as each turn began, or -1 in a tie. */
  #leaders: number[] = [];
  #seats = 1;

  constructor(readonly game: Game) {}

  begin(gameNumber: number): void {
    this.#isListing = gameNumber < SAMPLE.all || gameNumber % SAMPLE.oneIn === 0;
  }

  turn(scores: readonly number[]): void {
    const sign = signOf(scoringOf(this.game, scores.length));
    let [leader, best] = [-1, Number.NEGATIVE_INFINITY];
    for (let seat = 0; seat < scores.length; seat++) {
      const score = sign * (scores[seat] ?? 0);
      if (score >= best) leader = score > best ? seat : -1;
      best = Math.max(best, score);
    }
    this.#leaders.push(leader);
    this.#seats = scores.length;
  }

  move(state: ChartState, move: Move): void {
    this.#decisions++;
    if (!this.#isListing) return;
    const { game, counts } = this;
    const open = new Set<MoveCount>();
    let legal = 0;
    for (const candidate of game.moves(state.context)) {
      const count = countOf(counts, kindOf(candidate));
      if ((legal > 1 && open.has(count)) || !chartOf(game).can(state, candidate)) continue;
      legal++;
      open.add(count);
    }
    for (const count of open) count.legal++;
    countOf(counts, kindOf(move)).chosen++;
    counts.totals.listed++;
    if (legal === 1) counts.totals.forced++;
  }

  /** Counts the last step of a game that is played as a match. */
  step(match: Match): void {
    const { input, before, emitted } = match.steps.top;
    if (input.kind === "move") this.move(before, input.move);
    for (const { type } of emitted) if (type === "TurnStarted") this.turn(match.scores);
  }

  end(winners: readonly number[]): void {
    const { turns, decisions, totals } = this.counts;
    addTo(turns, this.#leaders.length, 1);
    addTo(decisions, this.#decisions, 1);
    // Half time comes after a whole round, so that everyone has had as many turns.
    const rounds = Math.floor(Math.ceil(this.#leaders.length / this.#seats) / 2);
    const leader = this.#leaders[rounds * this.#seats] ?? -1;
    if (this.#seats > 1 && leader >= 0) {
      totals.led++;
      if (!winners.includes(leader)) totals.overtaken++;
    }
    this.#leaders = [];
    this.#decisions = 0;
  }
}
