import type { Match } from "@dicelog/engine";
import { addTo, itemAt, range, rotated } from "@dicelog/engine/basics";
import { checkSeats, type Game, hasDecisions, type Options, type Player } from "@dicelog/engine/game";
import {
  pacer,
  type SeatedBot,
  type SeatSuppliers,
  seatBots,
  unlessUnreadable,
  type Valuation,
  valuationFor,
} from "@dicelog/solver";
import { countGame, emptyTally, endSeed, type Tally } from "../simulation/tally.js";
import { type Bout, mistakesIn, playBout, type Ring, ringFor } from "./bout.js";
import { Entrant } from "./entrant.js";

/** After this many games in a row that never end, a pair's others are drawn unplayed. */
const ENDLESS_IN_A_ROW = 2;

/** About 500 of a bot's games are judged, some from each seed, since judging can cost more than playing. */
const MOST_JUDGED = 500;

export interface TournamentPlan {
  readonly game: Game;
  readonly options: Options;
  readonly players: readonly Player[];
  readonly seed: string;
  readonly seeds: number;
  readonly jobs: number;
}

export interface Organiser extends SeatSuppliers {
  /** Told of each game that a bot forfeits by failing. It starts that bot afresh, and says whether it had hung. */
  onForfeit(player: Player, message: string, match: Match): Promise<boolean>;
  /** Told of a pair's first game that never ends. */
  onEndless(match: Match): void;
}

/** Every pair, in rounds within which nobody plays twice: one stays put, and the others go round a circle. */
function pairsInRounds(players: number): readonly (readonly [number, number])[] {
  const size = players + (players % 2);
  return range(size - 1).flatMap((round) => {
    const circle = [size - 1, ...rotated(range(size - 1), round)];
    return range(size / 2)
      .map((place) => [itemAt(circle, place), itemAt(circle, size - 1 - place)] as const)
      .filter((pair) => !pair.includes(players));
  });
}

export class Tournament {
  readonly entrants: readonly Entrant[];
  readonly tally: Tally;
  #hasFailed = false;
  readonly #endlessInARow = new Map<string, number>();

  private constructor(
    readonly plan: TournamentPlan,
    readonly organiser: Organiser,
    readonly ring: Ring,
    readonly bots: readonly (SeatedBot | undefined)[],
    /** Absent unless the game is solved. */
    readonly valuation: Valuation | undefined,
  ) {
    this.entrants = plan.players.map((player) => new Entrant(player));
    this.tally = emptyTally(plan.players.length);
  }

  static async open(plan: TournamentPlan, organiser: Organiser): Promise<Tournament> {
    const { game, options } = plan;
    const { solving } = organiser;
    checkSeats(game, 2);
    const valuation = hasDecisions(game)
      ? await unlessUnreadable(valuationFor(game, { seats: 2, options }, solving))
      : undefined;
    const [ring, bots] = [await ringFor(game, options, solving), await seatBots(game, plan, organiser, 2)];
    return new Tournament(plan, organiser, ring, bots, valuation?.horizon === "turn" ? undefined : valuation);
  }

  /** If it is aborted, the games so far stand. */
  async play(): Promise<void> {
    const { entrants, plan, tally } = this;
    const pairs = pairsInRounds(entrants.length);
    const progress = pacer({ onProgress: this.organiser.solving.onProgress }, "Playing");
    while (this.tally.seeds < plan.seeds && !this.#isAborted) {
      const [waiting, busy] = [pairs.values(), new Map<number, Promise<void>>()];
      const work = async (): Promise<void> => {
        for (const pair of waiting) {
          // A bot plays one game at a time, so it sees the same games in the same order however many jobs there are.
          const done = Promise.all(pair.map((one) => busy.get(one))).then(() => this.#meet(pair));
          for (const one of pair) busy.set(one, done);
          await done;
          await progress(this.tally.games / (2 * pairs.length * plan.seeds));
        }
      };
      // A failure of our own stops every job, so that no bot is blamed for being stopped.
      await Promise.all(range(plan.jobs).map(work)).catch((error) => {
        this.#hasFailed = true;
        throw error;
      });
      if (this.#isAborted) return;
      const gains = tally.players.map(({ parts }) => parts.inSeed);
      for (const [one, entrant] of entrants.entries()) {
        for (const [other, rival] of entrants.entries())
          if (itemAt(gains, one) > itemAt(gains, other)) addTo(entrant.ahead, rival, 1);
        entrant.endSeed();
      }
      endSeed(tally);
    }
  }

  get #isAborted(): boolean {
    return this.#hasFailed || this.organiser.solving.signal?.aborted === true;
  }

  async #meet(pair: readonly [number, number]): Promise<void> {
    for (const lineUp of [pair, pair.toReversed()]) {
      const result = this.#isAborted ? undefined : await this.#resultOf(lineUp, `${pair}`);
      if (!result) return;
      countGame(this.tally, { lineUp, winners: result === "endless" ? [0, 1] : result });
      const [one, other] = lineUp.map((index) => itemAt(this.entrants, index));
      if (result !== "endless" || !one || !other) continue;
      addTo(one.endless, other, 1);
      addTo(other.endless, one, 1);
    }
  }

  /** The seats that won. A game that was cut short by an abort has no result. */
  async #resultOf(
    lineUp: readonly number[],
    pair: string,
  ): Promise<readonly number[] | "endless" | undefined> {
    const seated = lineUp.map((index) => itemAt(this.entrants, index));
    const endless = this.#endlessInARow.get(pair) ?? 0;
    if (seated.some(({ isOut }) => isOut)) {
      for (const entrant of seated) entrant.forfeits += Number(entrant.isOut);
      const seat = seated.findIndex(({ isOut }) => !isOut);
      return seat < 0 ? [] : this.#walkover(itemAt(lineUp, seat), seat);
    }
    if (endless >= ENDLESS_IN_A_ROW) return "endless";
    const [players, bots] = [seated.map(({ player }) => player), lineUp.map((index) => this.bots[index])];
    const bout = await playBout(this.ring, players, bots, `${this.plan.seed}/${this.tally.seeds}`);
    if (this.#isAborted) return undefined;
    if (bout.end === "endless" && !seated[0]?.endless.has(itemAt(seated, 1)))
      this.organiser.onEndless(bout.match);
    this.#endlessInARow.set(pair, bout.end === "endless" ? endless + 1 : 0);
    if (bout.end === "endless") return "endless";
    if (bout.end === "finished") return this.#judge(bout, seated);
    await this.#forfeit(itemAt(seated, bout.seat), bout);
    return this.#walkover(itemAt(lineUp, 1 - bout.seat), 1 - bout.seat);
  }

  async #forfeit(failed: Entrant, { message, match }: Extract<Bout, { end: "forfeit" }>): Promise<void> {
    failed.fail(await this.organiser.onForfeit(failed.player, message, match));
  }

  /** The seats that win when a rival has failed. A bot that has not yet got through a game must first do so against the computer. */
  async #walkover(index: number, seat: number): Promise<readonly number[] | undefined> {
    const entrant = itemAt(this.entrants, index);
    if (entrant.hasWorked) return [seat];
    const { player, bot } = this.ring.sparring;
    const [players, bots] = [
      [player, player].with(seat, entrant.player),
      [bot, bot].with(seat, this.bots[index]),
    ];
    const bout = await playBout(this.ring, players, bots, `${this.plan.seed}/${this.tally.seeds}`);
    if (this.#isAborted) return undefined;
    if (bout.end === "forfeit" && bout.seat === seat) {
      await this.#forfeit(entrant, bout);
      return [];
    }
    entrant.finish(undefined);
    return [seat];
  }

  #judge(bout: Extract<Bout, { end: "finished" }>, seated: readonly Entrant[]): readonly number[] {
    const { valuation } = this;
    for (const [seat, entrant] of seated.entries())
      entrant.finish(
        valuation &&
          entrant.cost.trials < 2 * MOST_JUDGED &&
          entrant.costInSeed.trials < MOST_JUDGED / this.plan.seeds
          ? mistakesIn(bout.match, valuation, seat)
          : undefined,
      );
    return bout.winners;
  }
}
