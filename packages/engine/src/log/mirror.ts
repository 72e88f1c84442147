// A match cannot be sent to another thread, since its context holds functions. So that thread keeps a copy, and is sent only what is new.

import { getOrCreate } from "../basics/lists.js";
import { refuse } from "../basics/refusal.js";
import { itemsOf } from "../basics/stack.js";
import { freshSeed } from "../dice/seed.js";
import type { GameStarted } from "../game/events.js";
import type { Game } from "../game/game.js";
import type { Input } from "../game/input.js";
import type { Match } from "../match/match.js";
import { followed, openMatch } from "./store.js";

export interface News {
  readonly key: string;
  readonly header: GameStarted;
  /** The seq of the first line. */
  readonly from: number;
  readonly lines: readonly string[];
  /** What has happened since the last line, and may yet fail to be stored. */
  readonly inputs: readonly Input[];
}

/** A bound on memory. A copy that is dropped is only sent again. */
const MOST_MIRRORS = 5000;

/** For each game that was opened, how much of its log the other thread has been sent. Its matches share one header. */
const told = new WeakMap<GameStarted, { readonly key: string; lines: number }>();

/** Asks another thread about a match. `ask` gives nothing if that thread has lost its copy, and is then sent the whole log. */
export async function askMirror<A>(
  match: Match,
  read: (from: number) => readonly string[],
  ask: (news: News) => Promise<A | undefined>,
): Promise<A> {
  const { header, logged } = match;
  const sent = getOrCreate(told, header, () => ({ key: freshSeed(), lines: 1 }));
  const inputs = itemsOf(match.steps, ({ seq }) => seq >= Math.max(1, logged)).map(({ input }) => input);
  function tell(from: number): Promise<A | undefined> {
    sent.lines = Math.max(1, logged);
    return ask({ key: sent.key, header, from, lines: read(from).slice(0, sent.lines - from), inputs });
  }
  return (
    (await tell(sent.lines <= logged ? sent.lines : 1)) ??
    (await tell(1)) ??
    refuse("bot", "the game was lost")
  );
}

/** The other thread's copies. */
export class Mirrors<G extends Game> {
  readonly #matches = new Map<string, Match<G>>();

  constructor(readonly games: readonly G[]) {}

  /** Gives nothing if the news does not follow on from a copy that is here. */
  take({ key, header, from, lines, inputs }: News): Match<G> | undefined {
    const known =
      from === 1 ? openMatch([JSON.stringify({ seq: 0, ...header })], this.games) : this.#matches.get(key);
    if (known?.logged !== from) return undefined;
    // What each seat has seen of a game with secrets is worked out from its past.
    const match = known.game.secrets ? followed(known, lines) : followed(known, lines).withoutPast();
    if (this.#matches.size === MOST_MIRRORS) this.#matches.clear();
    this.#matches.set(key, match);
    return inputs.reduce((earlier, input) => earlier.apply(input), match);
  }
}
