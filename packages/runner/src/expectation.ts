import {
  describeEvent,
  describeField,
  fail,
  type Game,
  type LogEvent,
  listWords,
  quote,
  type Result,
  suggestion,
} from "@dicelog/engine";
import { right } from "fp-ts/lib/Either.js";

export type Expectation =
  | { readonly kind: "event"; readonly type: string; readonly fields: readonly (readonly [string, string])[] }
  | { readonly kind: "output"; readonly text: string }
  | { readonly kind: "scores"; readonly scores: readonly number[] }
  | { readonly kind: "winners"; readonly names: readonly string[] }
  | { readonly kind: "unfinished" };

/** Spacing is free in a transcript, so it never decides a match. */
function singleSpaced(text: string): string {
  return text.normalize().trim().replace(/\s+/g, " ");
}

function parseEventExpectation(game: Game, typed: string, rest: string): Result<Expectation> {
  const fieldsByType = new Map([
    ["GameStarted", ["format", "game"]],
    ["Undone", ["to"]],
    ...Object.entries(game.events).map(([type, fields]): [string, string[]] => [type, Object.keys(fields)]),
  ]);
  const types = [...fieldsByType.keys()];
  const type = types.find((known) => known.toLowerCase() === typed.toLowerCase());
  if (type === undefined) {
    const known = [...types, "output", "scores", "winners", "unfinished"];
    return fail(
      "script",
      `cannot expect ${quote(typed)}.${suggestion(typed, known) || ` Expect ${listWords(known, "or")}`}`,
    );
  }
  const known = [...(fieldsByType.get(type) ?? []), "seq"];
  const fields: [string, string][] = [];
  const pairs = rest
    .replace(/ ?, ?/g, ",")
    .replace(/ ?= ?(?![a-z]+ ?=)/g, "=")
    .split(" ");
  for (const pair of pairs.filter((text) => text !== "")) {
    const [, field, value = ""] = /^(\w+)=(.*)$/.exec(pair) ?? [];
    if (field === undefined)
      return fail("script", `expected FIELD=VALUE, as in dice=1,1, found ${quote(pair)}`);
    if (!known.includes(field))
      return fail("script", `${type} has no field ${quote(field)}; it has ${listWords(known)}`);
    fields.push([field, value]);
  }
  return right({ kind: "event", type, fields });
}

export function parseExpectation(game: Game, text: string): Result<Expectation> {
  const [word = "", ...words] = singleSpaced(text).split(" ");
  const rest = words.join(" ");
  switch (word.toLowerCase()) {
    case "unfinished":
      return rest === ""
        ? right({ kind: "unfinished" })
        : fail("script", "nothing may follow expect unfinished");
    case "output":
      return rest === ""
        ? fail("script", "expect output needs some text")
        : right({ kind: "output", text: rest });
    case "winners":
      if (rest === "") return fail("script", "expect winners needs at least one name");
      return right({ kind: "winners", names: rest.split(",").map(singleSpaced) });
    case "scores":
      if (!/^\d[\d, ]*$/.test(rest))
        return fail("script", `expect scores needs whole numbers, not ${quote(rest)}`);
      return right({ kind: "scores", scores: (rest.match(/\d+/g) ?? []).map(Number) });
    default:
      return parseEventExpectation(game, word, rest);
  }
}

/** All that a script's game left behind. */
export interface Aftermath {
  readonly events: readonly LogEvent[];
  readonly output: string;
  readonly scores: readonly number[];
  /** Empty if the game is unfinished. */
  readonly winners: readonly string[];
}

/** Checks expectations in order. Events and output are each sought after the last match. */
export class Examiner {
  readonly #output: string;
  #nextEvent = 0;
  #nextOutput = 0;

  constructor(readonly aftermath: Aftermath) {
    this.#output = singleSpaced(aftermath.output);
  }

  /** What was expected and what was found, if they differ. */
  failureOf(expectation: Expectation): string | undefined {
    const { scores } = this.aftermath;
    const winners = this.aftermath.winners.map(singleSpaced);
    const ending = winners.length > 0 ? `winners ${winners.join(", ")}` : "an unfinished game";
    switch (expectation.kind) {
      case "event":
        return this.#seekEvent(expectation.type, expectation.fields);
      case "output":
        return this.#seekOutput(expectation.text);
      case "scores":
        if (`${scores}` === `${expectation.scores}`) return undefined;
        return `expected scores ${expectation.scores.join(" ")}, found scores ${scores.join(" ") || "for nobody"}`;
      case "winners":
        if (`${winners.toSorted()}` === `${expectation.names.toSorted()}`) return undefined;
        return `expected winners ${expectation.names.join(", ")}, found ${ending}`;
      case "unfinished":
        return winners.length === 0 ? undefined : `expected an unfinished game, found ${ending}`;
    }
  }

  #seekEvent(type: string, fields: readonly (readonly [string, string])[]): string | undefined {
    const { events } = this.aftermath;
    let nearest: { event: LogEvent; misses: number } | undefined;
    for (let seq = this.#nextEvent; seq < events.length && nearest?.misses !== 0; seq++) {
      const event = events[seq];
      if (event?.type !== type) continue;
      const misses = fields.filter(([field, value]) => describeField(event[field]) !== value).length;
      if (!nearest || misses < nearest.misses) nearest = { event, misses };
    }
    if (nearest?.misses === 0) {
      this.#nextEvent = nearest.event.seq + 1;
      return undefined;
    }
    const wanted = [type, ...fields.map((pair) => pair.join("="))].join(" ");
    const where = this.#nextEvent > 0 ? ` after seq ${this.#nextEvent - 1}` : "";
    return `expected ${wanted}${where}, found ${nearest ? `${describeEvent(nearest.event)} at seq ${nearest.event.seq}` : `no ${type}`}`;
  }

  #seekOutput(text: string): string | undefined {
    const place = this.#output.indexOf(text, this.#nextOutput);
    if (place >= 0) {
      this.#nextOutput = place + text.length;
      return undefined;
    }
    const found = this.#output.includes(text)
      ? "it only before the last output expected"
      : "no such text in the transcript";
    return `expected output ${quote(text)}, found ${found}`;
  }
}
