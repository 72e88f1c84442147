import { isLeft } from "fp-ts/lib/Either.js";
import type { AnyStateMachine, AnyStateNode } from "xstate";
import { isRecord } from "../result/json.js";
import { messageOf } from "../result/problem.js";
import type { ErasedDefinition } from "./definition.js";
import { dashed, parseOptions } from "./options.js";
import {
  aFunction,
  anObject,
  aText,
  aWhole,
  firstFlaw,
  having,
  just,
  listOf,
  must,
  optional,
  recordOf,
  type ShapeCheck,
} from "./shape.js";

const aName = must(
  "lower-case letters, digits and dashes",
  (value) => typeof value === "string" && /^[a-z\d][a-z\d-]{0,63}$/.test(value),
);

function someFunctions(...names: readonly string[]): ShapeCheck {
  return optional(just(Object.fromEntries(names.map((name) => [name, optional(aFunction)]))));
}

/** Timers and actors act between inputs, where no log could follow them. */
function impureFeatureIn(node: AnyStateNode): string | undefined {
  if (node.after.length > 0) return `after, in ${node.id}`;
  if (node.invoke.length > 0) return `invoke, in ${node.id}`;
  return firstFlaw(Object.values(node.states), impureFeatureIn);
}

function isMachine(value: unknown): value is AnyStateMachine {
  return isRecord(value) && typeof value.resolveState === "function" && isRecord(value.root);
}

export const aMachine: ShapeCheck = (value, path) => {
  if (!isMachine(value)) return must("an xstate machine", () => false)(value, path);
  const feature = impureFeatureIn(value.root);
  return feature && `${path} uses ${feature}, and a game's chart can have no timers or actors`;
};

export const someEvents: ShapeCheck = recordOf(
  recordOf(
    must("a codec, such as field.count", (codec) => isRecord(codec) && typeof codec.is === "function"),
  ),
);

const anOption: ShapeCheck = (value, path) => {
  const name = must(
    "a word such as min-bank",
    (text) => typeof text === "string" && /^(?!expect$)[a-z][\w-]{0,39}$/i.test(text),
  );
  const shape: Readonly<Record<string, ShapeCheck>> =
    isRecord(value) && "choices" in value
      ? { choices: listOf(aText), fallback: aText }
      : { least: aWhole, most: aWhole, fallback: aWhole };
  return just({ name, about: aText, ...shape })(value, path);
};

const aBot: ShapeCheck = (value, path) =>
  just(
    isRecord(value) && "named" in value
      ? { name: aText, about: aText, named: aFunction }
      : { name: aName, about: aText, choose: aFunction },
  )(value, path);

const aDefinition = just({
  name: aName,
  machine: aMachine,
  events: someEvents,
  initialContext: aFunction,
  standing: aFunction,
  moves: aFunction,
  summary: optional(aText),
  options: optional(listOf(anOption)),
  moveIn: optional(aFunction),
  scoreIn: optional(aFunction),
  position: optional(aFunction),
  notation: someFunctions(
    "format",
    "parse",
    "formatAnswer",
    "prompt",
    "completions",
    "help",
    "explainRefusal",
    "doubt",
  ),
  view: someFunctions("narrate", "board", "announce", "gist", "gistOfMove"),
  bots: optional(listOf(aBot)),
  solvers: someFunctions("points", "win", "why"),
  invariants: optional(recordOf(aFunction)),
});

function clashIn({ events, moveIn, options = [], bots = [] }: ErasedDefinition): string | undefined {
  const taken = ["GameStarted", "Undone", ...(moveIn ? [] : ["Moved"])].find((type) => type in events);
  if (taken) return `events.${taken} is the engine's own event`;
  const words = [
    ...options.map(({ name }) => `options has ${dashed(name)}`),
    ...bots.map(({ name }) => `bots has ${name}`),
  ];
  const repeated = words.find((word, place) => words.indexOf(word) < place);
  if (repeated) return `${repeated} twice`;
  if (bots.some(({ name }) => name === "random")) return "bots has random, which every game has already";
  return firstFlaw(Object.entries(events), ([type, fields]) =>
    firstFlaw(["seq", "type"], (key) =>
      key in fields ? `events.${type}.${key} is the engine's own field` : undefined,
    ),
  );
}

/** Sets up a game for two, to see what the first two members give. */
function flawInOpening({
  name,
  options = [],
  initialContext,
  standing,
}: ErasedDefinition): string | undefined {
  const defaults = parseOptions({ name, options }, {});
  if (isLeft(defaults)) return `options: the fallback of ${defaults.left.message}`;
  let member = "initialContext";
  try {
    const context = initialContext({ seats: 2, options: defaults.right });
    member = "standing";
    const aStanding = having({
      seat: aWhole,
      scores: listOf(must("a number", Number.isFinite)),
      diceWanted: aWhole,
    });
    return anObject(context, "initialContext()") ?? aStanding(standing(context), "standing()");
  } catch (error) {
    return `${member} failed for two seats: ${messageOf(error)}`;
  }
}

export function flawInDefinition(definition: ErasedDefinition): string | undefined {
  return aDefinition(definition, "") ?? clashIn(definition) ?? flawInOpening(definition);
}
