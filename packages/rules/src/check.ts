// Finds the slips in short rules that can be seen before any game is played.
import { didYouMean, isRecord, nearest, quote } from "@dicelog/engine/basics";
import {
  AFunction,
  COMMON_MEMBERS,
  faultyDefinition,
  field,
  flawIn,
  just,
  must,
  optional,
  wholeFrom,
} from "@dicelog/engine/game";
import * as t from "io-ts";
import { OWN_STATES } from "./chart.js";
import type { Rules } from "./definition.js";
import { type Amount, AnAmount, SomeLabels } from "./fields/field.js";
import { type Plan, planOf, SCOPES, type StepPlan, targetsOf } from "./plan.js";

/** A codec that is picked by looking at the value, so that a flaw is told in the terms that were meant. */
function either(pick: (value: unknown) => t.Mixed): t.Mixed {
  return new t.Type(
    "one of several forms",
    (value): value is unknown => pick(value).is(value),
    (value, context) =>
      pick(value).validate(
        value,
        context.with(-1, { key: context.at(-1)?.key ?? "", type: pick(value), actual: value }),
      ),
    t.identity,
  );
}

const AFunctionOr = (other: t.Mixed): t.Mixed =>
  either((value) => (typeof value === "function" ? AFunction : other));

const SomeFields = t.record(
  t.string,
  must("a field, such as count()", (kind) => isRecord(kind) && typeof kind.settle === "function"),
  "an object",
);

const ANext = either((next) =>
  isRecord(next)
    ? t.type({ ...Object.fromEntries(Object.keys(next).map((name) => [name, AFunction])), else: field.text })
    : must("a step's name, or an object of conditions", field.text.is),
);

const AMove = either((move) =>
  typeof move === "string"
    ? field.text
    : AFunctionOr(
        just({
          pick: optional(field.text),
          choices: optional(
            must("a list or a function", (list) => Array.isArray(list) || typeof list === "function"),
          ),
          unless: optional(AFunction),
          play: optional(AFunction),
          next: optional(ANext),
        }),
      ),
);

const SOME_DICE = wholeFrom(1, 1000);

const STEP_MEMBERS = {
  dice: {
    dice: AFunctionOr(either((dice) => (typeof dice === "object" ? t.unknown : SOME_DICE))),
    thrown: optional(AFunction),
    everyone: optional(field.flag),
    secret: optional(field.flag),
  },
  draw: { draw: AFunctionOr(SOME_DICE), drawn: optional(AFunction) },
  moves: {
    moves: t.record(t.string, AMove, "an object"),
    task: optional(field.text),
    everyone: optional(field.flag),
    stuck: optional(field.text),
    secret: optional(field.flag),
  },
  play: { play: optional(AFunction) },
};

/** A step is of the first kind whose member it has. One with none is checked against them all, to find what was misspelt. */
const AStep = AFunctionOr(
  just((step) => {
    const [, members] = Object.entries(STEP_MEMBERS).find(([name]) => name in step) ?? [];
    const all = Object.values(STEP_MEMBERS)
      .flatMap(Object.keys)
      .map((name) => [name, must("in a step that has dice, draw or moves", (value) => value === undefined)]);
    return { ...(members ?? Object.fromEntries(all)), next: optional(ANext) };
  }),
);

const AnEnd = just({
  rounds: optional(AnAmount),
  target: optional(AnAmount),
  lastStanding: optional(field.flag),
  when: optional(AFunction),
  finish: optional(field.oneOf("round", "others")),
  winners: optional(AFunction),
  alone: optional(field.oneOf("turns")),
});

const ABag = just({
  dice: t.record(
    t.string,
    just({ count: SOME_DICE, faces: SomeLabels, colour: optional(field.text) }),
    "an object",
  ),
  stays: optional(SomeLabels),
  lost: optional(SomeLabels),
  lasts: optional(field.oneOf("turn", "game")),
});

const SomeSentences = must("a sentence, or a list of them", (said) => [said].flat().every(field.text.is));

const SomeRules = just({
  ...COMMON_MEMBERS,
  lowestWins: optional(field.flag),
  bots: optional(t.array(just({ name: field.text, about: field.text, choose: AFunction }), "a list")),
  player: optional(SomeFields),
  table: optional(SomeFields),
  turn: optional(SomeFields),
  bag: optional(ABag),
  events: optional(t.record(t.string, SomeSentences, "an object")),
  end: AnEnd,
  begin: optional(AFunction),
  score: optional(AFunction),
  counsel: optional(AFunction),
  steps: t.record(t.string, AStep, "an object"),
});

function* unknown(
  place: string,
  names: readonly string[],
  noun: string,
  known: readonly string[],
): Generator<string> {
  for (const name of names)
    if (!known.includes(name))
      yield `${place} names ${quote(name)}, which is not ${noun}.${didYouMean(nearest(name, known))}`;
}

function* flawsInStep({ rules, steps, fieldNamed }: Plan, step: StepPlan): Generator<string> {
  const { name, next, stuck, dice, draw, moves, everyone } = step;
  const place = `steps.${name}`;
  const [targets, fields] = [[...steps.keys(), "done", "bust"], [...fieldNamed.keys()]];
  if (!/^[a-z][a-z\d]*$/i.test(name) || [...OWN_STATES, "else"].includes(name))
    yield `steps has ${quote(name)}, but a step's name is letters and digits, and none of ${OWN_STATES.join(", ")} or else`;
  yield* unknown(`${place}.next`, targetsOf(next), "a step", targets);
  yield* unknown(`${place}.stuck`, stuck === undefined ? [] : [stuck], "a step", targets);
  yield* unknown(`${place}.dice`, isRecord(dice) ? Object.keys(dice) : [], "a field", fields);
  if (draw && !rules.bag) yield `${place}.draw needs the game to have a bag`;
  if (everyone && stuck) yield `${place}.stuck cannot go with everyone. Give them a move such as pass`;

  const given = rules.steps[name];
  for (const [type, rule] of Object.entries((typeof given === "object" && given.moves) || {})) {
    const {
      pick,
      next: own,
      choices,
    } = typeof rule === "object" ? rule : { next: typeof rule === "string" ? rule : undefined };
    const at = `${place}.moves.${type}`;
    if (!/^[a-z][\w -]*$/i.test(type) || ["dice", "start"].includes(type))
      yield `${place}.moves has ${quote(type)}, but a move's name begins with a letter, and is not dice or start`;
    yield* unknown(at, own === undefined ? [] : targetsOf(own), "a step", targets);
    yield* unknown(`${at}.pick`, pick === undefined ? [] : [pick], "a field", fields);
    if (pick !== undefined && !choices) yield `${at}.pick needs choices`;
    if (everyone && own !== undefined)
      yield `${at} cannot name the next step, since everyone chooses. The step's own next does`;
  }
  if (typeof given === "object" && given.moves && moves.length === 0) yield `${place}.moves must have a move`;
}

function* flawsInPlan(plan: Plan): Generator<string> {
  const { rules, fields, fieldNamed, steps } = plan;
  const { rounds, target, lastStanding, when } = rules.end;
  const numbers = (rules.options ?? []).filter((spec) => "least" in spec).map(({ name }) => name);
  const options = (amounts: readonly (Amount | undefined)[]): string[] =>
    amounts.filter((amount) => typeof amount === "string");
  if (steps.size === 0) yield "steps must have a step";
  if ([rounds, target, lastStanding, when].every((way) => way === undefined))
    yield "end must have rounds, target, lastStanding or when";
  yield* unknown("end", options([rounds, target]), "an option that is a number", numbers);
  for (const declared of SCOPES.flatMap((scope) => fields[scope])) {
    const { name, scope, kind } = declared;
    const other = fieldNamed.get(name);
    if (other !== declared) yield `${scope}.${name} has the same name as ${other?.scope}.${name}`;
    if (name === "score" && kind.kind !== "count") yield "player.score must be a count";
    yield* unknown(`${scope}.${name}`, options(kind.amounts), "an option that is a number", numbers);
  }
  for (const type of ["TurnStarted", "GameEnded"])
    if (rules.events?.[type]) yield `events.${type} is the engine's own event`;
  const faces = Object.values(rules.bag?.dice ?? {}).flatMap((die) => die.faces.map(String));
  for (const way of ["stays", "lost"] as const)
    yield* unknown(`bag.${way}`, rules.bag?.[way]?.map(String) ?? [], "a face", faces);
  for (const step of steps.values()) yield* flawsInStep(plan, step);
}

function checkShape(rules: unknown): asserts rules is Rules {
  const flaw = flawIn(SomeRules, rules);
  if (flaw !== undefined) throw faultyDefinition("rules", flaw);
}

export function checkRules(rules: unknown): asserts rules is Rules {
  checkShape(rules);
  const [flaw] = flawsInPlan(planOf(rules));
  if (flaw !== undefined) throw faultyDefinition("rules", flaw);
}
