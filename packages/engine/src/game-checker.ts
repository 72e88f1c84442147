import { isLeft } from "fp-ts/lib/Either.js";
import { type EventDecoder, eventDecoder } from "./decode.js";
import { areFaces, Count, type EventBody } from "./events.js";
import { type FamiliarLines, familiarLinesFor } from "./familiar-lines.js";
import type { Game } from "./game.js";
import type { Opening } from "./header.js";
import { type Input, InputList, START } from "./input.js";
import { MAX_EVENTS } from "./limits.js";
import { Match, tooManyEvents } from "./match.js";
import { fail, type Result } from "./problem.js";
import type { Recording } from "./recording.js";
import { type SeededDice, seededDice } from "./seed.js";
import { counted, showValue } from "./text.js";

/** An event as scripts write it: `Rolled player=0 dice=1,1 points=0`. */
export function describeEvent(event: EventBody): string {
  const fields = Object.entries(event).filter(([field]) => field !== "type" && field !== "seq");
  return [event.type, ...fields.map(([field, value]) => `${field}=${describeField(value)}`)].join(" ");
}

export function describeField(value: unknown): string {
  if (Array.isArray(value)) return showValue(value).slice(1, -1);
  return typeof value === "string" && /^[\w-]{1,40}$/.test(value) ? value : showValue(value);
}

function sameValue(expected: unknown, found: unknown): boolean {
  if (expected === found) return true;
  if (typeof expected !== "object" || typeof found !== "object" || !expected || !found) return false;
  if (Array.isArray(expected) && Array.isArray(found)) {
    for (let at = 0; at < expected.length; at++) if (!sameValue(expected[at], found[at])) return false;
    return expected.length === found.length;
  }
  const fields = Object.entries(expected);
  return (
    fields.length === Object.keys(found).length &&
    fields.every(([field, value]) => sameValue(value, Reflect.get(found, field)))
  );
}

function sameEvent(expected: EventBody, found: EventBody): boolean {
  for (const field in expected) if (!sameValue(expected[field], found[field])) return false;
  return true;
}

type Failure = Result<never> | undefined;

/** Replay is play: the moves and faces are read out of the events, and the chart must emit the same events. */
export class GameChecker<G extends Game> {
  /** How many events have been accepted. */
  events = 1;
  lastDecoded: EventBody | undefined;
  readonly familiar: FamiliarLines;
  readonly #opening: Opening<G>;
  readonly #match: Match;
  readonly #decode: EventDecoder;
  readonly #dice: SeededDice | undefined;
  readonly #inputs: InputList | undefined;
  /** What the last input emitted, and how much of it the log has shown. */
  #due: readonly EventBody[] = [];
  #shown = 0;

  constructor(opening: Opening<G>, keepsRecording: boolean) {
    const { game, header } = opening;
    this.#opening = opening;
    this.#match = new Match(game, header);
    this.#decode = eventDecoder(game.events);
    this.familiar = familiarLinesFor(game.events);
    this.#dice = header.dice.source === "seed" ? seededDice(header.dice.seed) : undefined;
    this.#inputs = keepsRecording ? new InputList() : undefined;
    this.#apply(START);
    this.#shown = 1;
  }

  get recording(): Recording<G> | undefined {
    return this.#inputs && { ...this.#opening, inputs: this.#inputs.items, events: this.events };
  }

  check(record: Readonly<Record<string, unknown>>): Failure {
    const decoded = this.#decode(record);
    if (isLeft(decoded)) return decoded;
    const { seq } = decoded.right;
    if (seq !== this.events) return fail("log", `expected seq ${this.events}, found seq ${seq}`);
    this.lastDecoded = decoded.right;
    return this.accept(decoded.right);
  }

  /** Checks a decoded event that is known to have the next seq. */
  accept(event: EventBody): Failure {
    if (this.events === MAX_EVENTS) return tooManyEvents();
    while (this.#shown === this.#due.length) {
      const failure = this.#feed(event);
      if (failure) return failure;
    }
    const expected = this.#due[this.#shown++];
    if (expected && !sameEvent(expected, event)) return mismatch(describeEvent(expected), event);
    this.events++;
    return undefined;
  }

  /** Gives the chart the next input that the event implies. */
  #feed(event: EventBody): Failure {
    const match = this.#match;
    if (event.type === "Undone" && Count.is(event.to))
      return this.#apply({ kind: "undo", to: event.to }, event);
    if (match.state.awaits === "move") {
      const move = match.game.moveIn(event);
      return move
        ? this.#apply({ kind: "move", move }, event)
        : mismatch(`a move by player ${match.seat}`, event);
    }
    if (match.state.awaits !== "dice") return mismatch("no event after GameEnded", event);
    const faces = event.dice;
    if (!areFaces(faces) || faces.length !== match.diceWanted) {
      return mismatch(`a roll of ${counted(match.diceWanted, "die", "dice")} by player ${match.seat}`, event);
    }
    const seeded = this.#dice?.draw(faces.length);
    if (seeded && !sameValue(seeded, faces)) return mismatch(`the seed's dice=${seeded.join(",")}`, event);
    return this.#apply({ kind: "dice", faces }, event);
  }

  #apply(input: Input, event?: EventBody): Failure {
    const step = this.#match.apply(input);
    if (isLeft(step)) {
      const isMove = event && input.kind === "move" && step.left.kind === "illegal";
      return isMove
        ? fail("log", `expected a legal move, found ${describeEvent(event)}: ${step.left.message}`)
        : step;
    }
    this.#inputs?.push(input);
    this.#due = step.right.emitted;
    this.#shown = 0;
    return undefined;
  }
}

function mismatch(expected: string, found: EventBody): Failure {
  return fail("log", `expected ${expected}, found ${describeEvent(found)}`);
}
