import { freshDice, freshSeed, handle, Match, play } from "@dicelog/engine";
import { type Awaitable, type Problem, parseJson, problemIn, sameValue } from "@dicelog/engine/basics";
import { type Game, type GameStarted, splitLines } from "@dicelog/engine/game";
import { signal } from "@preact/signals";
import { notify } from "../notices.js";
import { BrowserStore } from "../store/browser-store.js";
import { readGame } from "../store/games.js";
import { askAbout, withPatience } from "../worker/client.js";
import { checkFitsTable, openGame } from "./open-game.js";

/** How many steps bots may play ahead of the screen. Without a limit, a bot that never stops would fill the store unseen. */
const MOST_STEPS_AHEAD = 100;
/** A designer's bot may never return. */
const BOT_SECONDS = 15;

export type Change = (match: Match) => Awaitable<Match>;

/** Stores a game with its first dice, and gives its id. */
export async function startLocalGame(game: Game, header: GameStarted): Promise<string> {
  const id = freshSeed();
  await handle(new BrowserStore(id), Match.start(game, header), play);
  return id;
}

/** A game on this device, with its bots. Nothing reaches `match` before it has been stored. */
export class LocalGame {
  readonly match = signal<Match | undefined>(undefined);
  /** Whether a move is being stored, or a bot is thinking. */
  readonly isBusy = signal(false);
  /** Why the game cannot be opened or go on, if it cannot. */
  readonly halted = signal<Problem | undefined>(undefined);
  readonly #store: BrowserStore;
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;
  /** How many steps may be played unasked. Bots alone might otherwise never stop. */
  #horizon = Number.POSITIVE_INFINITY;

  constructor(readonly id: string) {
    this.#store = new BrowserStore(id);
  }

  /** Takes up whatever is stored, which another tab may have added to. */
  refresh(): void {
    this.#enqueue(async () => this.#make(this.match.peek() ?? (await this.#open()), (match) => match));
  }

  /** A change that was meant for a position that has since passed is dropped. */
  change(from: Match, change: Change): void {
    this.#enqueue(async () => {
      if (this.match.peek() === from && !(await this.#make(from, change)))
        notify("This game had moved on in another tab, so that move was not made.");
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
    return (this.match.peek()?.standingSteps.size ?? 0) >= this.#horizon;
  }

  #enqueue(work: () => Promise<unknown>): void {
    this.#waiting++;
    this.isBusy.value = true;
    this.#queue = this.#queue.then(async () => {
      try {
        await work();
        for (let match = this.match.peek(); match?.botToMove && !this.#isAtHorizon; match = this.match.peek())
          await this.#make(match, afterBotsMove);
        this.halted.value = undefined;
      } catch (error) {
        this.halted.value = problemIn(error);
      } finally {
        this.isBusy.value = --this.#waiting > 0;
      }
    });
  }

  async #open(): Promise<Match> {
    const { log, correction } = await readGame(this.id);
    const match = openGame(splitLines(log)).with({ correction });
    // The app takes no secret dice by hand, so an imported game of those goes on with its own.
    return match.header.dice.source === "script" || (match.game.secrets && !match.dice)
      ? match.with({ dice: freshDice })
      : match;
  }

  /** Stores the change, with the dice and bots' moves that follow. If another tab got there first, takes up that tab's game and gives false. */
  async #make(from: Match, change: Change): Promise<boolean> {
    let [isAsKnown, isRenamed] = [true, false];
    const stored = await handle(this.#store, from, async (match) => {
      const { opening } = this.#store;
      isRenamed = opening !== undefined && !sameValue(parseJson(opening), { seq: 0, ...match.header });
      if (isRenamed) return match;
      isAsKnown = match === from;
      const next = await play(
        isAsKnown ? await change(match) : match.with({ correction: this.#store.correction }),
      );
      checkFitsTable(next.seq);
      return next;
    });
    this.match.value = (!isRenamed && stored) || (await this.#open());
    return isAsKnown && !isRenamed && stored !== undefined;
  }
}

async function afterBotsMove(match: Match): Promise<Match> {
  const asked = askAbout(match, (worker, news) => worker.botMove(news));
  const move = await (match.game.isBuiltIn
    ? asked
    : withPatience(BOT_SECONDS, `${match.player.name} did not move`, asked));
  return match.apply({ kind: "move", move });
}
