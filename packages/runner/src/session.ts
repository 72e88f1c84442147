import { fillSeats, judge, type SeatSuppliers, valuationFor } from "@dicelog/analysis";
import {
  type Dice,
  diceSource,
  type Ending,
  eventsOf,
  type Game,
  type Line,
  type LogEvent,
  type Match,
  play,
  type Result,
  type Source,
  type Step,
  setupOf,
  type Valuation,
} from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import type { Console } from "./console.js";
import { Dialogue } from "./dialogue.js";
import { coachLines } from "./text/advice-lines.js";
import { Transcript } from "./transcript.js";

export interface SessionPlan extends Omit<SeatSuppliers, "person"> {
  readonly game: Game;
  readonly match: Match;
  readonly console: Console;
  readonly dice: Dice | "manual";
  readonly coach?: boolean;
}

const REASONS: Readonly<Record<Exclude<Ending, "finished">, string>> = {
  "input-ended": "Input ended",
  "dice-ended": "The dice ran out",
  quit: "Stopped",
};

/** A game that is played out loud, whether at a terminal, down a pipe or from a script. */
export class Session {
  readonly transcript: Transcript;
  readonly #plan: SessionPlan;
  readonly #dialogue: Dialogue;
  #seats: readonly Source[] = [];
  #coach: Valuation | undefined;
  #recorder: Recorder | undefined;

  private constructor(plan: SessionPlan) {
    const { game, match, console } = plan;
    this.#plan = plan;
    this.transcript = new Transcript(game, match.header, console.drawsPips);
    this.#dialogue = new Dialogue({
      console,
      transcript: this.transcript,
      valuation: () => this.#valuation(),
      secureLog: () => this.#recorder?.sync() ?? right(undefined),
    });
  }

  /** Does all that could refuse the game, so that no log is begun for one that cannot be played. */
  static async seat(plan: SessionPlan): Promise<Result<Session>> {
    const session = new Session(plan);
    const coach = plan.coach ? await session.#valuation() : right(undefined);
    if (isLeft(coach)) return coach;
    const seats = await fillSeats(plan.game, plan.match.header, { ...plan, person: session.#dialogue.move });
    if (isLeft(seats)) return seats;
    session.#coach = coach.right;
    session.#seats = seats.right;
    return right(session);
  }

  async play(recorder: Recorder | undefined): Promise<Result<Ending>> {
    const { match, dice, console } = this.#plan;
    this.#recorder = recorder;
    const canUndo = dice === "manual" && match.header.dice.source === "manual";
    const ending = await play(match, {
      seats: this.#seats,
      dice: dice === "manual" ? this.#dialogue.dice : diceSource(dice),
      afterwards: canUndo ? this.#dialogue.afterwards : undefined,
      observe: (step) => this.#observe(step),
    });
    if (!isLeft(ending) && ending.right !== "finished") {
      const scores = this.transcript.scoreLine(match.scores);
      await console.show([{ text: `${REASONS[ending.right]}, and the game is unfinished: ${scores}.` }]);
    }
    return ending;
  }

  async #observe(step: Step): Promise<Result<void> | undefined> {
    const { console, match, game, dice } = this.#plan;
    const written = this.#recorder?.record(eventsOf(step));
    if (written && isLeft(written)) return written;
    const lines = [...this.#coaching(step), ...this.transcript.linesFor(step)];
    const isBots = match.header.players[game.standing(step.before.context).seat]?.bot !== undefined;
    if (isBots && lines.length > 0 && dice !== "manual") await console.pause();
    await console.show(lines);
    return undefined;
  }

  #coaching({ input, before }: Step): readonly Line[] {
    if (!this.#coach || input.kind !== "move" || !this.transcript.isPersonsMove(before)) return [];
    return coachLines(this.#coach.unit, judge(this.#plan.game, this.#coach, before, input.move));
  }

  #valuation(): Promise<Result<Valuation>> {
    const { game, match, solving } = this.#plan;
    return valuationFor(game, setupOf(match.header), solving);
  }
}

export interface Recorder {
  record(events: readonly LogEvent[]): Result<void>;
  /** Returns once all that was recorded is on disk. */
  sync(): Result<void>;
}
