import { type CatalogGame, fillSeats, pacer, type SeatSuppliers } from "@dicelog/analysis";
import {
  type Awaitable,
  type Dice,
  diceSource,
  type Ending,
  eventsOf,
  type Goal,
  type LogEvent,
  type Match,
  play,
  RedoStack,
  type Result,
  type Source,
  type Step,
  setupOf,
} from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import type { GameConsole } from "./console.js";
import { Dialogue } from "./dialogue.js";
import { Screen } from "./screen.js";
import type { TextLine } from "./text/wrapping.js";
import { Transcript } from "./transcript.js";
import { Tutor } from "./tutor.js";

export interface Recorder {
  record(events: readonly LogEvent[]): Awaitable<Result<void>>;
  /** Returns once all that was recorded is on disk. */
  sync(): Awaitable<Result<void>>;
}

export interface SessionPlan extends Omit<SeatSuppliers, "person"> {
  readonly game: CatalogGame;
  readonly match: Match;
  readonly console: GameConsole;
  readonly dice: Dice | "manual";
  readonly coach?: boolean;
  readonly goal?: Goal;
  /** The steps that a resumed game has already taken. */
  readonly earlier?: () => Iterable<Step>;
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
  readonly screen: Screen;
  readonly #dialogue: Dialogue;
  readonly #redo: RedoStack;
  /** Bots alone never wait for anything, and a signal is only noticed between tasks. */
  readonly #breathe = pacer({}, "Playing");
  #seats: readonly Source[] = [];
  readonly #tutor: Tutor;
  #recorder: Recorder | undefined;

  private constructor(plan: SessionPlan) {
    const { game, match, console } = plan;
    this.#plan = plan;
    this.transcript = new Transcript(game, match.header, console.size);
    this.screen = new Screen(console, game, this.transcript.names);
    if (match.seq > 0) this.screen.follow(match.state);
    this.#redo = new RedoStack(game, match.header.players);
    if (this.#canUndo) for (const step of plan.earlier?.() ?? []) this.#redo.follow(step);
    this.#tutor = new Tutor(game, setupOf(match.header), { ...plan.solving, goal: plan.goal });
    this.#dialogue = new Dialogue({
      console: this.screen,
      redo: this.#redo,
      transcript: this.transcript,
      tutor: this.#tutor,
      secureLog: () => this.#recorder?.sync() ?? right(undefined),
    });
  }

  /** Does all that could refuse the game, so that no log is begun for one that cannot be played. */
  static async seat(plan: SessionPlan): Promise<Result<Session>> {
    const session = new Session(plan);
    const coach = plan.coach || plan.goal ? await session.#tutor.open() : right(undefined);
    if (isLeft(coach)) return coach;
    const seats = await fillSeats(plan.game, plan.match.header, { ...plan, person: session.#dialogue.move });
    if (isLeft(seats)) return seats;
    session.#seats = seats.right;
    return right(session);
  }

  async play(recorder: Recorder | undefined): Promise<Result<Ending>> {
    const { match, dice, console } = this.#plan;
    this.#recorder = recorder;
    const ending = await play(match, {
      seats: this.#seats,
      dice: dice === "manual" ? this.#dialogue.dice : diceSource(dice),
      afterwards: this.#canUndo && dice === "manual" ? this.#dialogue.afterwards : undefined,
      observe: (step) => this.#observe(step),
    });
    if (!isLeft(ending) && ending.right !== "finished") {
      const scores = this.transcript.scoreLine(match.scores);
      await console.show([{ text: `${REASONS[ending.right]}, and the game is unfinished: ${scores}.` }]);
    }
    return ending;
  }

  get #canUndo(): boolean {
    return this.#plan.match.header.dice.source === "manual";
  }

  async #observe(step: Step): Promise<Result<void> | undefined> {
    const { match, game, dice } = this.#plan;
    const written = await this.#recorder?.record(eventsOf(step));
    if (written && isLeft(written)) return written;
    if (this.#canUndo) this.#redo.follow(step);
    this.screen.follow(step.after, step.input.kind === "move" && step.emitted.length === 0);
    const lines = [...this.#coaching(step), ...this.transcript.linesFor(step)];
    const isBots = match.header.players[game.standing(step.before.context).seat]?.bot !== undefined;
    if (isBots && lines.length > 0 && dice !== "manual") await this.screen.pause();
    await this.screen.show(lines);
    await this.#breathe(0);
    return undefined;
  }

  #coaching({ input, before }: Step): readonly TextLine[] {
    if (input.kind === "undo" || input.kind === "retract") return this.screen.coached([]);
    if (input.kind !== "move" || !this.transcript.isPersonsMove(before)) return [];
    return this.screen.coached(this.#tutor.follow(before, input.move, this.#plan.coach === true));
  }
}
