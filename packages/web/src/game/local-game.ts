import {
  type Dice,
  fail,
  formatLog,
  freshSeed,
  type Game,
  type GameStarted,
  type Input,
  listedDice,
  Match,
  orRefuse,
  playOn,
  RedoStack,
  type Result,
  refused,
  type Step,
  seededDice,
} from "@dicelog/engine";
import { signal } from "@preact/signals";
import { chain, isLeft, map, right } from "fp-ts/lib/Either.js";
import { notify } from "../notices.js";
import type { Correction } from "../store/database.js";
import { type KeptGame, readGame, saveGame } from "../store/games.js";
import { loggedGameOf } from "../store/logged-game.js";
import { askWorker } from "../worker/client.js";
import { hasRealDice, linesOf, moveInput, type Replay, replayOf } from "./replay.js";

const MOST_STEPS_AHEAD = 100;

export interface LocalState {
  readonly replay: Replay;
  readonly correction: Correction | undefined;
  /** With real dice: a bot's move that has no event until its dice are entered. */
  readonly pending: readonly Step[];
  /** The match after those. */
  readonly match: Match;
}

function stateOf(replay: Replay, correction: Correction | undefined): LocalState {
  return { replay, correction, pending: [], match: replay.match };
}

function diceFor({ header: { dice }, facesDrawn }: Match): Dice {
  if (dice.source === "manual") return listedDice([]);
  return dice.source === "seed" ? seededDice(dice.seed, facesDrawn) : seededDice(freshSeed());
}

export function redoStackOf({ replay, pending }: LocalState): RedoStack {
  const redo = new RedoStack(replay.match.game, replay.match.header.players);
  for (const step of [...replay.steps, ...pending]) redo.follow(step);
  return redo;
}

/** Stores a game with its first dice, and gives its id. */
export async function startLocalGame(game: Game, header: GameStarted): Promise<string> {
  const match = new Match(game, header);
  const log = linesOf(orRefuse(await playOn(match, diceFor(match))));
  const id = freshSeed();
  await saveGame(id, 0, loggedGameOf(orRefuse(replayOf(log)).recording, log));
  return id;
}

/** A game on this device. Nothing reaches `state` before it has been stored. */
export class LocalGame {
  readonly state = signal<Result<LocalState> | undefined>(undefined);
  /** Whether a move is being stored, or a bot is thinking. */
  readonly isBusy = signal(false);
  /** Why the game cannot go on, if it cannot. */
  readonly halted = signal<string | undefined>(undefined);
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;
  /** How many steps may be played unasked. Bots alone might otherwise never stop. */
  #horizon = Number.POSITIVE_INFINITY;

  constructor(readonly id: string) {}

  /** Takes up whatever is stored, which another tab may have added to. */
  refresh(): void {
    this.#enqueue(() => this.#load());
  }

  /** Inputs that were meant for a position that has since passed are dropped. */
  enter(from: LocalState, inputs: readonly Input[]): void {
    this.#enqueue(async () => {
      if (this.#current === from) await this.#apply(from, inputs, from.correction);
    });
  }

  /** Goes back to just before an entry. Once it has been made anew, the later ones are entered again. */
  correct(from: LocalState, entry: Step): void {
    const correction = from.correction ?? { undoneBefore: redoStackOf(from).size };
    this.#enqueue(async () => {
      if (this.#current === from) await this.#apply(from, [{ kind: "undo", to: entry.seq - 1 }], correction);
    });
  }

  /** Lets bots run only a little ahead of the steps that are in view. */
  follow(shown: number): void {
    const wasHeld = this.#isAtHorizon;
    this.#horizon = shown + MOST_STEPS_AHEAD;
    if (wasHeld) this.#enqueue(async () => {});
  }

  close(): void {
    this.#horizon = 0;
  }

  get #isAtHorizon(): boolean {
    return (this.#current?.replay.standing.length ?? 0) >= this.#horizon;
  }

  get #current(): LocalState | undefined {
    const state = this.state.peek();
    return state && !isLeft(state) ? state.right : undefined;
  }

  #enqueue(work: () => Promise<void>): void {
    this.#waiting++;
    this.isBusy.value = true;
    this.#queue = this.#queue.then(async () => {
      try {
        await work();
        while (!this.#isAtHorizon && (await this.#playUnasked()));
        this.halted.value = undefined;
      } catch (error) {
        const failure = refused(error);
        if (isLeft(failure)) this.halted.value = failure.left.message;
      } finally {
        this.isBusy.value = --this.#waiting > 0;
      }
    });
  }

  async #load(): Promise<void> {
    const stored = await readGame(this.id);
    if (!isLeft(stored) && stored.right.log === this.#current?.replay.log) return;
    this.state.value = chain(({ log, correction }: KeptGame) =>
      map((replay: Replay) => stateOf(replay, correction))(replayOf(log)),
    )(stored);
  }

  async #apply(
    from: LocalState,
    inputs: readonly Input[],
    correction: Correction | undefined,
  ): Promise<void> {
    const goesBack = inputs[0]?.kind === "undo";
    const match = (goesBack ? from.replay : from).match.fork();
    const entered = inputs.map((input) => orRefuse(match.apply(input)));
    const steps = [
      ...(goesBack ? [] : from.pending),
      ...entered,
      ...orRefuse(await playOn(match, diceFor(match))),
    ];
    const added = formatLog(from.replay.owed) + linesOf(steps);
    if (added === "") {
      this.state.value = right({ ...from, pending: steps, match });
      return;
    }
    const replay = orRefuse(replayOf(from.replay.log + added));
    const isCorrecting =
      correction && redoStackOf(stateOf(replay, correction)).size > correction.undoneBefore;
    const next = stateOf(replay, isCorrecting ? correction : undefined);
    if (
      await saveGame(
        this.id,
        from.replay.recording.events,
        loggedGameOf(replay.recording, replay.log),
        next.correction,
      )
    ) {
      this.state.value = right(next);
      return;
    }
    if (inputs.length > 0 && from.match.player.bot === undefined)
      notify("This game had moved on in another tab, so that move was not made.");
    await this.#load();
  }

  /** Makes the next entry that no person need give. Says whether there was one. */
  async #playUnasked(): Promise<boolean> {
    const from = this.#current;
    const inputs = from && (await unaskedInputs(from));
    if (from && inputs) await this.#apply(from, inputs, from.correction);
    return inputs !== undefined;
  }
}

async function unaskedInputs(from: LocalState): Promise<readonly Input[] | undefined> {
  const { match, replay, correction } = from;
  const { awaits } = match.state;
  if (replay.owed.length > 0 || (awaits === "dice" && !hasRealDice(match))) return [];
  if (awaits === "move" && match.player.bot !== undefined) {
    const text = match.player.external
      ? fail("bot", `${match.player.name} is a program, so this game can go on only in a terminal`)
      : await askWorker((worker) => worker.botMove(replay.log));
    return [moveInput(match, orRefuse(text))];
  }
  // Straight after going back, the entry that is next is the very one to be corrected.
  const next = correction && replay.steps.at(-1)?.input.kind !== "undo" ? redoStackOf(from).next : undefined;
  return next && match.takes(next) ? [next] : undefined;
}
