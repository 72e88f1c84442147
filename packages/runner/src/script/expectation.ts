import { didYouMean, listWords, nearest, quote, refuse } from "@dicelog/engine/basics";
import { type Game, loggedFields } from "@dicelog/engine/game";
import { parseSeatList, parseValue, splitOutsideQuotes } from "./values.js";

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

function parseEventExpectation(game: Game, typed: string, rest: string): Expectation {
  const fieldsByType = new Map([
    ["GameStarted", ["format", "game"]],
    ...Object.entries(loggedFields(game.events)).map(([type, fields]): [string, string[]] => [
      type,
      Object.keys(fields),
    ]),
  ]);
  const types = [...fieldsByType.keys()];
  const type = types.find((known) => known.toLowerCase() === typed.toLowerCase());
  if (type === undefined) {
    const known = [...types, "output", "scores", "winners", "unfinished"];
    return refuse(
      "script",
      `cannot expect ${quote(typed)}.${didYouMean(nearest(typed, known)) || ` Expect ${listWords(known, "or")}`}`,
    );
  }
  const known = [...(fieldsByType.get(type) ?? []), "seq"];
  const fields: [string, string][] = [];
  // Spaces may stand round a comma or an equals sign, and a value may be empty, as in `kept= dice=1`.
  const pairs = splitOutsideQuotes(rest, /(?<![\s,=])\s+(?![\s,=])|(?<==)\s+(?=\w+\s*=)/g);
  for (const pair of pairs.filter((text) => text !== "")) {
    const [, field, value = ""] = /^(\w+)\s*=\s*(.*)$/s.exec(pair) ?? [];
    if (field === undefined) refuse("script", `expected FIELD=VALUE, as in dice=1,1, found ${quote(pair)}`);
    if (!known.includes(field))
      refuse("script", `${type} has no field ${quote(field)}; it has ${listWords(known)}`);
    fields.push([
      field,
      parseValue(
        splitOutsideQuotes(value, /,/g)
          .map((item) => item.trim())
          .join(","),
      ),
    ]);
  }
  return { kind: "event", type, fields };
}

export function parseExpectation(game: Game, text: string): Expectation {
  const [, word = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(text) ?? [];
  switch (word.toLowerCase()) {
    case "unfinished":
      return rest === "" ? { kind: "unfinished" } : refuse("script", "nothing may follow expect unfinished");
    case "output":
      return rest === ""
        ? refuse("script", "expect output needs some text")
        : { kind: "output", text: singleSpaced(rest) };
    case "winners":
      if (rest === "") refuse("script", "expect winners needs at least one name");
      return {
        kind: "winners",
        names: parseSeatList(rest).map(({ name, bot }) => singleSpaced(name ?? `bot:${bot}`)),
      };
    case "scores": {
      const scores = rest.split(/[\s,]+/).filter((score) => score !== "");
      return scores.length > 0 && scores.every((score) => /^-?\d+(\.\d+)?(e[+-]\d+)?$/.test(score))
        ? { kind: "scores", scores: scores.map(Number) }
        : refuse("script", `expect scores needs numbers, not ${quote(rest)}`);
    }
    default:
      return parseEventExpectation(game, word, rest);
  }
}
