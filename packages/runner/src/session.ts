import {
  handle,
  type LogStore,
  type Match,
  play,
  type Source,
  stepsSeenBy,
  viewerAmong,
} from "@dicelog/engine";
import { type Awaitable, refuse } from "@dicelog/engine/basics";
import {
  type CatalogGame,
  type Goal,
  goesBack,
  type Input,
  isLogged,
  type LogEvent,
  type Step,
} from "@dicelog/engine/game";
import { movesOf, pacer, type SeatSuppliers, seatBots } from "@dicelog/solver";
import type { GameConsole } from "./console.js";
import { Dialogue } from "./dialogue.js";
import { Screen } from "./screen.js";
import type { TextLine } from "./text/wrapping.js";
import { Transcript } from "./transcript.js";
import { Tutor } from "./tutor.js";

export interface SessionStore extends LogStore {
  /** Returns once all that was appended is on disk. */
  sync?(): Awaitable<void>;
}

/** For a game that is recorded nowhere, though its events may be watched. */
export function storeOfNothing(watch?: (events: readonly LogEvent[]) => unknown): LogStore {
  return {
    read: () => [],
    append(_, events) {
      watch?.(events);
      return true;
    },
  };
}

export interface SessionPlan extends SeatSuppliers {
  /** A new match, or one opened from a log. If the match has no dice of its own, the faces are asked for. */
  readonly match: Match<CatalogGame>;
  readonly console: GameConsole;
  readonly coach?: boolean;
  readonly goal?: Goal;
}

/** A game that is played out loud, whether at a terminal, down a pipe or from a script. */
export class Session {
  /** The game as far as it has been stored. */
  match: Match<CatalogGame>;
  readonly #transcript: Transcript;
  readonly #screen: Screen;
  readonly #dialogue: Dialogue;
  /** Bots alone never wait for anything, and a signal is only noticed between tasks. */
  readonly #breathe = pacer({}, "Playing");
  #store: SessionStore = storeOfNothing();

  private constructor(
    readonly plan: SessionPlan,
    readonly tutor: Tutor,
    readonly botsMove: Source,
  ) {
    const { match, console } = plan;
    this.match = match;
    this.#transcript = new Transcript(
      match.game,
      match.header,
      console.size,
      viewerAmong(match.header.players),
    );
    this.#screen = new Screen(console, match.game, this.#transcript.names);
    const secureLog = (): Awaitable<void> => this.#store.sync?.();
    this.#dialogue = new Dialogue({ console: this.#screen, transcript: this.#transcript, tutor, secureLog });
  }

  /** Does all that could refuse the game, so that no log is begun for one that cannot be played. */
  static async seat(plan: SessionPlan): Promise<Session> {
    const { game, header } = plan.match;
    const tutor = new Tutor({ game, header }, { ...plan.solving, goal: plan.goal });
    if ((plan.coach || plan.goal) && !game.secrets) await tutor.open();
    return new Session(plan, tutor, movesOf(await seatBots(game, header, plan)));
  }

  async play(store = this.#store): Promise<void> {
    this.#store = store;
    await (this.match.logged === 0 ? this.#take(this.match) : this.#resume());
    const { state, dice } = await play(
      this.match,
      (match) => this.#ask(match),
      (match) => this.#take(match),
    );
    if (state.awaits !== "nothing") {
      const reason = this.#dialogue.hasQuit
        ? "Stopped"
        : state.awaits === "dice" && dice
          ? "The dice ran out"
          : "Input ended";
      await this.#screen.show([
        { text: `${reason}, and the game is unfinished: ${this.#transcript.scoreLine(state)}.` },
      ]);
    }
    await store.sync?.();
  }

  #ask(match: Match): Awaitable<Input | undefined> {
    const { awaits } = match.state;
    if (match.botToMove !== undefined) return this.botsMove(match);
    // Real dice allow an undo even once the game is over.
    const isPersons = awaits === "move" || (!match.dice && (awaits === "dice" || match.mayUndo));
    if (!isPersons) return undefined;
    const { game, steps, seat } = match;
    return this.#dialogue.ask(
      game.secrets ? match.with({ steps: stepsSeenBy(game, steps, seat, 1) }) : match,
    );
  }

  async #save(next: Match<CatalogGame>): Promise<void> {
    const saved = await handle(this.#store, this.match, () => next);
    this.match = (saved ?? refuse("file", "the log has been changed by something else")).withoutPast();
  }

  async #resume(): Promise<void> {
    const { match } = this;
    await this.#save(match);
    this.#screen.follow(this.#transcript.seen(match.state));
    await this.#screen.show(this.#transcript.resumption(match.state, match.eventsFrom()));
  }

  /** Stores the match's last step, and then shows it. */
  async #take(next: Match<CatalogGame>): Promise<Match<CatalogGame>> {
    const [before, step] = [this.match, next.steps.top];
    await this.#save(next);
    this.#screen.follow(this.#transcript.seen(step.after), step.input.kind === "move" && !isLogged(step));
    const lines = [...(await this.#coaching(before, step)), ...this.#transcript.linesFor(step)];
    if (next.header.players[step.seat]?.bot !== undefined && lines.length > 0 && next.dice)
      await this.#screen.pause();
    await this.#screen.show(lines);
    await this.#breathe(0);
    return this.match;
  }

  async #coaching(before: Match, step: Step): Promise<readonly TextLine[]> {
    if (goesBack(step)) return this.#screen.coached([]);
    if (step.input.kind !== "move" || !step.isEntry) return [];
    return this.#screen.coached(
      await this.tutor.follow(
        before,
        step.input.move,
        this.plan.coach === true && !this.#transcript.isShared,
      ),
    );
  }
}
