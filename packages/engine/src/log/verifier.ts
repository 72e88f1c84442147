import { isLeft } from "fp-ts/lib/Either.js";
import { type SeededDice, seededDice } from "../dice/seed.js";
import { type EventDecoder, eventDecoder } from "../game/decode.js";
import { describeEvent } from "../game/describe-event.js";
import type { EventBody } from "../game/events.js";
import { areFaces, Count } from "../game/fields.js";
import type { Game } from "../game/game.js";
import { type Input, START, sharedInput } from "../game/input.js";
import type { Opening } from "../game/opening.js";
import { Match, tooManyEvents } from "../match/match.js";
import type { Recording } from "../match/recording.js";
import { sameValue } from "../result/json.js";
import { MAX_EVENTS } from "../result/limits.js";
import { fail, type Result } from "../result/problem.js";
import { counted } from "../result/text.js";
import { type LineCache, lineCacheFor } from "./line-cache.js";

function sameEvent(expected: EventBody, found: EventBody): boolean {
  for (const field in expected) if (!sameValue(expected[field], found[field])) return false;
  return true;
}

type Failure = Result<never> | undefined;

/** Replay is play: the moves and faces are read out of the events, and the chart must emit the same events. */
export class LogVerifier<G extends Game> {
  /** How many events have been accepted. */
  events = 1;
  readonly lineCache: LineCache;
  readonly #opening: Opening<G>;
  readonly #match: Match;
  readonly #decode: EventDecoder;
  readonly #dice: SeededDice | undefined;
  readonly #inputs: Input[] | undefined;
  /** What the last input emitted, and how much of it the log has shown. */
  #due: readonly EventBody[] = [];
  #shown = 0;

  constructor(opening: Opening<G>, keepsRecording: boolean) {
    const { game, header } = opening;
    this.#opening = opening;
    this.#match = new Match(game, header);
    this.#decode = eventDecoder(game.events);
    this.lineCache = lineCacheFor(game);
    this.#dice = header.dice.source === "seed" ? seededDice(header.dice.seed) : undefined;
    this.#inputs = keepsRecording ? [] : undefined;
  }

  /** Plays up to the first input. */
  start(): Failure {
    const failure = this.#apply(START);
    this.#shown = 1;
    return failure;
  }

  get game(): G {
    return this.#opening.game;
  }

  get recording(): Recording<G> | undefined {
    return this.#inputs && { ...this.#opening, inputs: this.#inputs, events: this.events };
  }

  check(record: Readonly<Record<string, unknown>>): Failure {
    const decoded = this.#decode(record);
    if (isLeft(decoded)) return decoded;
    const { seq } = decoded.right;
    if (seq !== this.events) return fail("log", `expected seq ${this.events}, found seq ${seq}`);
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
      const move = match.game.moveIn(event, match.state.context);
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
    this.#inputs?.push(sharedInput(input));
    this.#due = step.right.emitted;
    this.#shown = 0;
    return undefined;
  }
}

function mismatch(expected: string, found: EventBody): Failure {
  return fail("log", `expected ${expected}, found ${describeEvent(found)}`);
}
