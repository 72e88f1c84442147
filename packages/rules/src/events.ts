// A game's own event is declared by the sentence that tells it. The names in its braces are its fields.
import { counted, groupDigits, showValue } from "@dicelog/engine/basics";
import {
  type Die,
  describeDice,
  type EventBody,
  type EventFields,
  field,
  refinement,
} from "@dicelog/engine/game";
import type { Loggable } from "./definition.js";
import { isThrowEvent, namesIn, PLACEHOLDER, type Plan } from "./plan.js";
import { refuseField } from "./strict.js";

const THROW = { player: field.count, dice: field.faces };

function isLoggable(value: unknown): value is Loggable {
  const isSingle = (item: unknown): boolean => Number.isFinite(item) || typeof item === "string";
  return Array.isArray(value) ? value.every(isSingle) : isSingle(value) || typeof value === "boolean";
}

const ALoggable = refinement("a number, a word, true or false, or a list of numbers and words", isLoggable);

export function codecsOf({ rules, eventFields }: Plan): EventFields {
  const own = [...eventFields].map(([type, names]) => [
    type,
    {
      ...(isThrowEvent(type) ? THROW : { player: field.count }),
      ...Object.fromEntries(names.map((name) => [name, ALoggable])),
    },
  ]);
  return {
    Rolled: THROW,
    ...(rules.bag && { Drew: THROW }),
    Scored: { player: field.count, points: field.number, score: field.number },
    Bust: { player: field.count },
    ...Object.fromEntries(own),
  };
}

export function scoredEvent(player: number, before: number, score: number): EventBody {
  return { type: "Scored", player, points: score - before, score };
}

/** Adds the fields that the game declares for this event. */
export function withOwnFields(
  { eventFields }: Plan,
  event: { type: string; [field: string]: unknown },
  valueNamed: (name: string) => unknown,
): EventBody {
  for (const name of eventFields.get(event.type) ?? []) {
    const value = valueNamed(name);
    if (!isLoggable(value))
      throw new TypeError(`the ${name} of ${event.type} must be ${ALoggable.name}, not ${showValue(value)}`);
    // A log cannot hold -0.
    event[name] = Array.isArray(value) ? value.slice() : value === 0 ? 0 : value;
  }
  return event;
}

/** An event that a rule logs. `given` are the fields that it gave. */
export function eventOf(
  plan: Plan,
  type: string,
  player: number,
  valueNamed: (name: string) => unknown,
  given: object = {},
): EventBody {
  const declared = plan.eventFields;
  const names = declared.get(type) ?? refuseField("events", type, [...declared.keys()]);
  if (isThrowEvent(type)) throw new TypeError(`${type} is logged by the engine, at each throw`);
  for (const name in given) if (!names.includes(name)) refuseField(type, name, names);
  return withOwnFields(plan, { type, player }, valueNamed);
}

function wordsFor(value: unknown): string {
  if (Array.isArray(value)) return value.join(" ");
  return typeof value === "number" ? groupDigits(value) : typeof value === "string" ? value : "";
}

function defaultSentence({ type, points, score }: EventBody): string | undefined {
  if (type === "Scored" && typeof points !== "number") return "{player} scores in secret.";
  if (type === "Scored") {
    const change = `{player} ${Number(points) < 0 ? "loses" : "scores"} ${counted(Math.abs(Number(points)), "point")}`;
    return points === score ? `${change}.` : `${change}, which makes {score}.`;
  }
  return { Rolled: "Throws {dice}.", Drew: "Draws {dice}.", Bust: "Bust!" }[type];
}

/** Of several sentences, the first is told that has no 0, no `false` and no empty list in it, or else the last. */
export function sentenceFor(
  { rules }: Plan,
  event: EventBody,
  names: readonly string[],
  thrown: readonly Die[],
): string | undefined {
  const isSecret = event.type === "Rolled" && thrown.length > 0 && thrown.every(({ face }) => face === 0);
  if (isSecret)
    return `${names[Number(event.player)]} throws ${counted(thrown.length, "die", "dice")} in secret.`;
  const sentences = [rules.events?.[event.type] ?? defaultSentence(event) ?? []].flat();
  const isThere = (name: string): boolean =>
    name === "player" || !["0", "false", ""].includes(`${event[name]}`);
  const text = sentences.find((one) => namesIn(one).every(isThere)) ?? sentences.at(-1);
  return text?.replace(PLACEHOLDER, (_, name: string) => {
    if (name === "player") return names[Number(event.player)] ?? "";
    if (name !== "dice" || !isThrowEvent(event.type)) return wordsFor(event[name]);
    const isMixed =
      event.type === "Rolled" && (rules.bag !== undefined || thrown.some(({ colour }) => colour));
    return describeDice(isMixed ? thrown : thrown.map(({ name: _name, ...die }) => die));
  });
}
