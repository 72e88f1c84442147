import { isLeft } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import type { AnyStateNode } from "xstate";
import { isRecord } from "../../basics/json.js";
import { MAX_PLAYERS } from "../../basics/limits.js";
import { firstFound } from "../../basics/lists.js";
import { messageOf } from "../../basics/problem.js";
import { attempt } from "../../basics/refusal.js";
import { counted, didYouMean, nearest, quote } from "../../basics/text.js";
import { AFunction, AWhole, flawIn, just, must, optional, wholeFrom } from "../decode.js";
import type { Description, ErasedDefinition } from "../definition/definition.js";
import { AnObject, field } from "../fields.js";
import { nearestSeats, seatsOf } from "../game.js";
import { dashed, parseOptions } from "../options.js";
import { flawInDice, standingFrom } from "../standing.js";

const AName = must(
  "lower-case letters, digits and dashes",
  (value) => typeof value === "string" && /^[a-z\d][a-z\d-]{0,63}$/.test(value),
);

function someFunctions(...names: readonly string[]): t.Mixed {
  return optional(just(Object.fromEntries(names.map((name) => [name, optional(AFunction)]))));
}

const AMachine = must(
  "an xstate machine",
  (value) => isRecord(value) && typeof value.resolveState === "function" && isRecord(value.root),
);

/** Timers and actors act between inputs, where no log could follow them. */
function impurityIn(node: AnyStateNode): string | undefined {
  const feature = node.after.length > 0 ? "after" : node.invoke.length > 0 && "invoke";
  return feature
    ? `machine uses ${feature}, in ${node.id}, and a game's chart can have no timers or actors`
    : firstFound(Object.values(node.states), impurityIn);
}

/** xstate passes over an action whose name it does not know, so a typo would silently drop a rule. */
function unknownActionIn(node: AnyStateNode): string | undefined {
  const known = Object.keys(node.machine.implementations.actions);
  const transitions = [...[...node.transitions.values()].flat(), ...(node.always ?? []), node.initial];
  const name = [...node.entry, ...node.exit, ...transitions.flatMap(({ actions }) => actions)]
    .flatMap((action) =>
      typeof action === "function" ? [] : typeof action === "string" ? action : action.type,
    )
    .find((one) => !known.includes(one));
  return name === undefined
    ? firstFound(Object.values(node.states), unknownActionIn)
    : `machine has no action called ${quote(name)}, which ${node.id} uses.${didYouMean(nearest(name, known))}`;
}

const ACodec = must(
  "a codec, such as field.count",
  (codec) => isRecord(codec) && typeof codec.is === "function",
);

const SomeEvents = t.record(t.string, t.record(t.string, ACodec, "an object"), "an object");

const AnOption = just((option) => ({
  name: must(
    "a word such as min-bank",
    (text) => typeof text === "string" && /^(?!expect$)[a-z][\w-]{0,39}$/i.test(text),
  ),
  about: field.text,
  ...("choices" in option
    ? { choices: t.array(field.text, "a list"), fallback: field.text }
    : { least: AWhole, most: AWhole, fallback: AWhole }),
}));

const ABot = just(
  (bot): t.Props =>
    "named" in bot
      ? { name: field.text, about: field.text, named: AFunction }
      : { name: AName, about: field.text, choose: AFunction },
);

const ASeatCount = wholeFrom(1, MAX_PLAYERS);

/** The members that a definition shares with a house rule. */
const DESCRIPTION = {
  name: AName,
  title: optional(field.text),
  summary: optional(field.text),
  rules: optional(must("text, or a list of paragraphs", (rules) => [rules].flat().every(field.text.is))),
  invariants: optional(t.record(t.string, AFunction, "an object")),
};

/** The members that a definition shares with short rules. */
export const COMMON_MEMBERS: t.Props = {
  ...DESCRIPTION,
  glossary: optional(t.record(t.string, field.text, "an object")),
  seats: optional(just({ least: optional(ASeatCount), most: optional(ASeatCount) })),
  lowestWins: optional(must('true, false or "alone"', (value) => field.flag.is(value) || value === "alone")),
  options: optional(t.array(AnOption, "a list")),
  notation: someFunctions(
    "format",
    "parse",
    "formatAnswer",
    "prompt",
    "completions",
    "help",
    "explainRefusal",
    "doubt",
    "adviceName",
  ),
  view: someFunctions("narrate", "board", "announce", "gist", "gistOfMove"),
  bots: optional(t.array(ABot, "a list")),
  solvers: someFunctions("points", "win", "why"),
};

const ADefinition = just({
  ...COMMON_MEMBERS,
  machine: AMachine,
  events: SomeEvents,
  initialContext: AFunction,
  standing: AFunction,
  moves: AFunction,
  moveIn: optional(AFunction),
  scoreIn: optional(AFunction),
  position: optional(AFunction),
  key: optional(AFunction),
  secrets: optional(just({ context: AFunction, event: AFunction, counsel: optional(AFunction) })),
});

const AStanding = t.type(
  {
    seat: AWhole,
    scores: t.array(field.number, "a list"),
    diceWanted: must("a number of dice or a list of them", (dice) => AWhole.is(dice) || Array.isArray(dice)),
  },
  "an object",
);

function clashIn({ events, moveIn, seats, options = [], bots = [] }: ErasedDefinition): string | undefined {
  const { least, most } = seatsOf({ seats });
  if (least > most) return "seats.least is more than seats.most";
  const taken = ["GameStarted", "Undone", ...(moveIn ? [] : ["Moved"])].find((type) => type in events);
  if (taken) return `events.${taken} is the engine's own event`;
  const words = [
    ...options.map(({ name }) => `options has ${dashed(name)}`),
    ...bots.map(({ name }) => `bots has ${name}`),
  ];
  const repeated = words.find((word, place) => words.indexOf(word) < place);
  if (repeated) return `${repeated} twice`;
  if (bots.some(({ name }) => name === "random")) return "bots has random, which every game has already";
  return firstFound(Object.entries(events), ([type, fields]) =>
    firstFound(["seq", "type"], (key) =>
      key in fields ? `events.${type}.${key} is the engine's own field` : undefined,
    ),
  );
}

/** Sets up a game, for two if it may be, to see what the first two members give. */
function flawInOpening({
  name,
  options = [],
  seats: allowed,
  initialContext,
  standing,
}: ErasedDefinition): string | undefined {
  const defaults = attempt(() => parseOptions({ name, options }, {}));
  if (isLeft(defaults)) return `options: the fallback of ${defaults.left.message}`;
  const seats = nearestSeats({ seats: seatsOf({ seats: allowed }) });
  let member = "initialContext";
  try {
    const context = initialContext({ seats, options: defaults.right });
    member = "standing";
    const given = standing(context);
    return (
      flawIn(AnObject, context, "initialContext()") ??
      flawIn(AStanding, given, "standing()") ??
      flawInDice(standingFrom(given).dice ?? [])
    );
  } catch (error) {
    return `${member} failed for ${counted(seats, "seat")}: ${messageOf(error)}`;
  }
}

/**
 * The error for a flaw, which opens with its place, as in `steps.throwing has no member "thrwn"`.
 * The stack shows only where the definition begins, so `trail` has the words that lead on from there to the slip.
 */
export function faultyDefinition(maker: string, flaw: string): TypeError {
  const [, place = "", culprit = []] = /^(\S+)(?:[^"]*"([^"]+)")?/.exec(flaw) ?? [];
  const trail = [place.split(/[.[\]]/).filter((word) => /\D/.test(word)), culprit].flat();
  return Object.assign(new TypeError(`${maker}: ${flaw}`), { trail });
}

/** Checks a house rule that may have these further members, and gives what it says of itself. */
export function checkChanges(changes: Description, members: t.Props): Description {
  const flaw = flawIn(just({ ...DESCRIPTION, ...members }), changes, "changes");
  if (flaw !== undefined) throw faultyDefinition("variantOf", flaw);
  const { name, title, summary, rules, invariants } = changes;
  return {
    name,
    title,
    invariants,
    ...(summary !== undefined && { summary }),
    ...(rules !== undefined && { rules }),
  };
}

export function flawInDefinition(definition: ErasedDefinition): string | undefined {
  return (
    flawIn(ADefinition, definition) ??
    impurityIn(definition.machine.root) ??
    unknownActionIn(definition.machine.root) ??
    clashIn(definition) ??
    flawInOpening(definition)
  );
}
