// Short rules with every shorthand spelt out.
import { distinct } from "@dicelog/engine/basics";
import type { ErasedMove, ErasedStep, Fields, Next, Rules, Sentences } from "./definition.js";
import { count } from "./fields/count.js";
import type { Kind } from "./fields/field.js";

export const SCOPES = ["turn", "player", "table"] as const;

export type Scope = (typeof SCOPES)[number];

export interface Field {
  readonly name: string;
  readonly scope: Scope;
  readonly kind: Kind;
  readonly isNumber: boolean;
}

export interface MovePlan extends Omit<ErasedMove, "pick"> {
  readonly name: string;
  readonly pick: Field | undefined;
  readonly next: Next;
}

export interface StepPlan extends Omit<ErasedStep, "moves"> {
  readonly name: string;
  /** Empty unless it is a decision. */
  readonly moves: readonly MovePlan[];
  readonly next: Next;
}

export interface Plan {
  readonly rules: Rules;
  readonly fields: Readonly<Record<Scope, readonly Field[]>>;
  readonly fieldNamed: ReadonlyMap<string, Field>;
  /** The fields of each of the game's own events, beside those that the engine fills in. */
  readonly eventFields: ReadonlyMap<string, readonly string[]>;
  /** A turn begins with the first. */
  readonly steps: ReadonlyMap<string, StepPlan>;
}

const SCORE = count({ hidden: true });

function fieldsIn(scope: Scope, declared: Fields = {}): readonly Field[] {
  return Object.entries(declared).map(([name, kind]) => ({
    name,
    scope,
    kind,
    isNumber: kind.kind === "count",
  }));
}

export const PLACEHOLDER = /\{(\w+)\}/g;

export function namesIn(sentence: string): readonly string[] {
  return Array.from(sentence.matchAll(PLACEHOLDER), ([, name = ""]) => name);
}

export function isThrowEvent(type: string): boolean {
  return type === "Rolled" || type === "Drew";
}

function fieldsTold(type: string, said: Sentences): readonly string[] {
  const names = distinct([said].flat().flatMap(namesIn));
  return names.filter((name) => name !== "player" && !(name === "dice" && isThrowEvent(type)));
}

export function planOf(rules: Rules): Plan {
  const fields = {
    turn: fieldsIn("turn", rules.turn),
    player: fieldsIn("player", { score: SCORE, ...rules.player }),
    table: fieldsIn("table", rules.table),
  };
  const fieldNamed = new Map(SCOPES.flatMap((scope) => fields[scope]).map((field) => [field.name, field]));

  const steps = Object.entries(rules.steps).map(([name, given]): StepPlan => {
    const { moves = {}, next = "done", ...step } = typeof given === "function" ? { play: given } : given;
    const planned = Object.entries(moves).map(([type, rule]): MovePlan => {
      const move: ErasedMove =
        typeof rule === "string" ? { next: rule } : typeof rule === "function" ? { play: rule } : rule;
      return { next, ...move, name: type, pick: fieldNamed.get(move.pick ?? "") };
    });
    return { ...step, name, next, moves: planned };
  });
  const eventFields = new Map(
    Object.entries(rules.events ?? {}).map(([type, said]) => [type, fieldsTold(type, said)]),
  );
  return { rules, fields, fieldNamed, eventFields, steps: new Map(steps.map((step) => [step.name, step])) };
}

export function targetsOf(next: Next): readonly string[] {
  return typeof next === "string"
    ? [next]
    : [...Object.keys(next).filter((name) => name !== "else"), next.else];
}
