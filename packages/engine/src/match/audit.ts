// Someone's game may do what no log could replay. That must fail at the step where it happens, not when the log is read.

import { isLeft } from "fp-ts/lib/Either.js";
import { formatJson, isRecord, parseJson, sameValue } from "../basics/json.js";
import { isTooLong, MAX_EVENTS } from "../basics/limits.js";
import { firstFound } from "../basics/lists.js";
import { attempt } from "../basics/refusal.js";
import { quote } from "../basics/text.js";
import { feed } from "../chart/chart.js";
import { chartOf } from "../chart/compiled.js";
import { decodeEvent } from "../game/decode.js";
import type { EventBody } from "../game/events.js";
import type { Game } from "../game/game.js";
import type { Input } from "../game/input.js";
import { flawInDice, flawInStanding } from "../game/standing.js";
import { type Step, winnersIn } from "../game/step.js";
import { describeEvent } from "../game/view/describe-event.js";
import { wordsFor } from "../game/view/notation.js";

/** The most inputs in a row that may go without an event. */
const MOST_UNLOGGED = 100;

/** 20 fields of 20 words of 20 letters are still well within a log's line, even if every letter is escaped. */
const FEW = 20;

function isSmall(value: unknown): boolean {
  return (
    Number.isFinite(value) || typeof value === "boolean" || (typeof value === "string" && value.length <= FEW)
  );
}

/** Most events are a few numbers and words, and need not be written out to see that they would be read back. */
function survivesWriting(event: EventBody): boolean {
  const values = Object.values(event);
  const isSmallList = (value: unknown): boolean =>
    Array.isArray(value) && value.length <= FEW && value.findIndex((item) => !isSmall(item)) < 0;
  return values.length <= FEW && values.every((value) => isSmall(value) || isSmallList(value));
}

function faultInEvent(game: Game, event: EventBody): string | undefined {
  const { type } = event;
  if (!Object.hasOwn(game.events, type))
    return `its chart emitted ${quote(`${type}`)}, which is not among its events`;
  const numbered = { seq: MAX_EVENTS, ...event };
  const line = survivesWriting(event) ? undefined : JSON.stringify(numbered);
  if (line && isTooLong(line)) return `its ${type} is longer than a line of a log may be`;
  const written = line ? parseJson(line) : numbered;
  const decoded = attempt(() => decodeEvent(game.events, isRecord(written) ? written : {}));
  if (isLeft(decoded))
    return `its chart emitted an event that its events do not allow: ${decoded.left.message}`;
  const lost = Object.keys(event).find(
    (name) => name === "seq" || !sameValue(event[name], decoded.right[name]),
  );
  return lost && `the field ${quote(lost)} of its ${type} would not survive in a log`;
}

/** A context may hold what is never equal to itself, such as a function that is made anew. */
function sameData(one: unknown, other: unknown): boolean {
  return sameValue(one, other) || formatJson(one) === formatJson(other);
}

/** Whether this input, in the step's place, leads to just what the step did. */
function isRepeated(game: Game, step: Step, input: Input): boolean {
  const again: EventBody[] = [];
  const state = feed(chartOf(game), step.before, input, {
    push: (event) => again.push(event),
    isTrial: true,
  });
  const isEngines = step.input.kind === "start" || (step.input.kind === "move" && game.recordsMoves);
  return (
    sameValue(state?.value, step.after.value) &&
    sameValue(again, step.emitted.slice(isEngines ? 1 : 0)) &&
    sameData(state?.context, step.after.context)
  );
}

/** Whether replay, given this event, would do what the step did. */
function faultInReading(game: Game, step: Step, event: EventBody): string | undefined {
  const { input, before } = step;
  if (input.kind === "dice" && !sameValue(event.dice, input.faces))
    return `the first event after a throw must hold its faces as dice, but ${input.faces.join(",")} led to ${describeEvent(event)}`;
  if (input.kind !== "move") return undefined;
  const read = game.moveIn(event, before.context);
  if (sameValue(read, input.move)) return undefined;
  if (read && isRepeated(game, step, { kind: "move", move: read })) return undefined;
  const found = read ? game.notation.format(read) : "no move";
  return `the move ${game.notation.format(input.move)} cannot be replayed: moveIn finds ${found} in the next event, ${describeEvent(event)}`;
}

function faultInState(game: Game, seats: number, step: Step): string | undefined {
  const { after, emitted } = step;
  if (!isRepeated(game, step, step.input))
    return "its chart is not pure: given the same input twice, it did two different things. Keep all that changes in the context";
  const standing = game.standing(after.context);
  const flaw = flawInStanding(standing, after.awaits, seats);
  if (flaw) return flaw;
  const ending = emitted.findIndex(({ type }) => type === "GameEnded");
  if (after.awaits === "nothing") {
    if (ending < 0 || ending < emitted.length - 1)
      return "its chart reached a final state without emitting GameEnded last";
    return winnersIn(emitted).every((winner) => winner < seats)
      ? undefined
      : "its GameEnded names a winner who has no seat";
  }
  if (ending >= 0) return "its chart emitted GameEnded without reaching a final state";
  if (after.awaits === "dice") return standing.dice && flawInDice(standing.dice);
  const isStuck = !game.moves(after.context).some((move) => chartOf(game).can(after, move));
  return isStuck ? `no move is legal in the state ${wordsFor(after.value)}, and it is not final` : undefined;
}

/** `unlogged` are the steps just before this one that had no event. Its first event must show them too. */
export function faultIn(
  game: Game,
  seats: number,
  unlogged: readonly Step[],
  step: Step,
): string | undefined {
  const own = step.input.kind === "start" ? step.emitted.slice(1) : step.emitted;
  const [first] = own;
  if (!first && unlogged.length >= MOST_UNLOGGED)
    return `it never comes to rest: ${MOST_UNLOGGED} inputs in a row emitted no event`;
  return (
    firstFound(own, (event) => faultInEvent(game, event)) ??
    (first && firstFound([...unlogged, step], (earlier) => faultInReading(game, earlier, first))) ??
    faultInState(game, seats, step)
  );
}
