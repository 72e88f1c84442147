import { fail, type Game, listWords, quote, type Result, suggestion } from "@dicelog/engine";
import { right } from "fp-ts/lib/Either.js";

export type Expectation =
  | { readonly kind: "event"; readonly type: string; readonly fields: readonly (readonly [string, string])[] }
  | { readonly kind: "output"; readonly text: string }
  | { readonly kind: "scores"; readonly scores: readonly number[] }
  | { readonly kind: "winners"; readonly names: readonly string[] }
  | { readonly kind: "unfinished" };

/** Spacing is free in a transcript, so it never decides a match. */
export function singleSpaced(text: string): string {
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
