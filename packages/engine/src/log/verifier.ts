import { sameValue } from "../basics/json.js";
import { MAX_EVENTS } from "../basics/limits.js";
import { itemAt } from "../basics/lists.js";
import { amending, problemIn, refuse } from "../basics/refusal.js";
import { counted } from "../basics/text.js";
import { decodeEvent } from "../game/decode.js";
import type { EventBody } from "../game/events.js";
import { areFaces, Count } from "../game/fields.js";
import type { Game } from "../game/game.js";
import { type Input, sharedInput } from "../game/input.js";
import { describeEvent } from "../game/view/describe-event.js";
import type { Match } from "../match/match.js";
import { tooManyEvents } from "../match/next-step.js";

/** A long game's earlier steps are dropped after this many, which keeps memory flat. */
const STEPS_KEPT = 1024;

function sameEvent(expected: EventBody, found: EventBody): boolean {
  for (const field in expected) if (!sameValue(expected[field], found[field])) return false;
  return true;
}

function mismatch(expected: string, found: EventBody): never {
  return refuse("log", `expected ${expected}, found ${describeEvent(found)}`);
}

function inputShownBy(event: EventBody, match: Match): Input {
  const { awaits, context } = match.state;
  if (event.type === "Undone" && Count.is(event.to)) return { kind: "undo", to: event.to };
  if (awaits === "move")
    return {
      kind: "move",
      move: match.game.moveIn(event, context) ?? mismatch(`a move by player ${match.seat}`, event),
    };
  if (awaits !== "dice") mismatch("no event after GameEnded", event);
  const { diceWanted } = match.game.standing(context);
  if (areFaces(event.dice) && event.dice.length === diceWanted) return { kind: "dice", faces: event.dice };
  return mismatch(`a roll of ${counted(diceWanted, "die", "dice")} by player ${match.seat}`, event);
}

/**
 * Someone's game may have been edited since a log of it was written, which is likelier than damage to the log.
 * A built-in game of short rules has a name that people also give to games of their own.
 */
export function underRulesOf<A>(game: Game, seq: number, act: () => A): A {
  const doubt = game.isBuiltIn
    ? `this may be a game of a plugin's own ${game.name}, which is not loaded. It departs from the built-in rules`
    : `the rules of ${game.name} may have changed since this game was played. It departs from them`;
  return amending(
    ({ message, kind, blames }) =>
      (game.isBuiltIn && !game.declared) || kind === "limit" || blames
        ? {}
        : { blames: "rules", message: `${doubt} at seq ${seq}: ${message}` },
    act,
  );
}

/** Replay is play: the moves and faces are read out of the events, and the match must then owe those same events. */
export class LogVerifier<G extends Game> {
  /** How many events have been accepted. */
  events: number;
  #match: Match<G>;

  readonly inputs: Input[] = [];

  constructor(
    match: Match<G>,
    readonly keeps: "past" | "inputs" | "nothing",
  ) {
    this.#match = match;
    this.events = match.logged;
  }

  get match(): Match<G> {
    return this.#match.with({ logged: this.events });
  }

  check(record: Readonly<Record<string, unknown>>): void {
    const { game } = this.#match;
    const event = underRulesOf(game, this.events, () => decodeEvent(game.events, record));
    if (event.seq !== this.events) refuse("log", `expected seq ${this.events}, found seq ${event.seq}`);
    this.accept(event);
  }

  /** Checks a decoded event that is known to have the next seq. */
  accept(event: EventBody): void {
    if (this.events === MAX_EVENTS) tooManyEvents();
    const { game } = this.#match;
    if (game.isBuiltIn) this.#follow(event);
    else underRulesOf(game, this.events, () => this.#follow(event));
  }

  #follow(event: EventBody): void {
    if (this.keeps !== "past" && this.#match.steps.size > STEPS_KEPT) this.#match = this.match.withoutPast();
    while (this.#match.seq === this.events) this.#take(inputShownBy(event, this.#match), event);
    const { seq, emitted } = this.#match.steps.top;
    const expected = itemAt(emitted, this.events - seq);
    if (!sameEvent(expected, event)) mismatch(describeEvent(expected), event);
    this.events++;
  }

  #take(input: Input, event: EventBody): void {
    try {
      this.#match = this.#match.apply(input);
    } catch (error) {
      const { kind, message, blames } = problemIn(error);
      if (kind !== "illegal" || blames || input.kind !== "move") throw error;
      refuse("log", `expected a legal move, found ${describeEvent(event)}: ${message}`);
    }
    if (this.keeps === "inputs") this.inputs.push(sharedInput(input));
  }
}

/** Whatever goes wrong in a log is the log's fault, and has a line. */
export function atLogLine<A>(lineNow: () => number, act: () => A): A {
  return amending(({ kind, line = lineNow() }) => ({ kind: kind === "limit" ? kind : "log", line }), act);
}
