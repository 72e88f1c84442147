import { type Problem, quote, sameValue } from "@dicelog/engine/basics";
import { describeEvent, type LogEvent } from "@dicelog/engine/game";
import { EventSearch } from "./event-search.js";
import { type Expectation, singleSpaced } from "./expectation.js";

/** All that a script's game left behind. */
export interface ScriptResult {
  readonly events: readonly LogEvent[];
  readonly output: string;
  readonly scores: readonly number[];
  /** Absent if the game is unfinished. */
  readonly winners?: readonly string[];
}

/** Events and output are each sought after the last match. */
export function checkExpectations(
  expectations: readonly { readonly line: number; readonly expectation: Expectation }[],
  result: ScriptResult,
): readonly Problem[] {
  const { scores } = result;
  const events = new EventSearch(result.events);
  const output = singleSpaced(result.output);
  const winners = result.winners?.map(singleSpaced);
  const ending = winners ? `winners ${winners.join(", ")}` : "an unfinished game";
  let nextEvent = 0;
  let nextOutput = 0;

  function seekEvent({ type, fields }: Extract<Expectation, { kind: "event" }>): string | undefined {
    const found = events.find(type, fields, nextEvent);
    if (found) {
      nextEvent = found.seq + 1;
      return undefined;
    }
    const near = events.nearest(type, fields, nextEvent);
    const wanted = [type, ...fields.map((pair) => pair.join("="))].join(" ");
    const where = nextEvent > 0 ? ` after seq ${nextEvent - 1}` : "";
    return `expected ${wanted}${where}, found ${near ? `${describeEvent(near)} at seq ${near.seq}` : `no ${type}`}`;
  }

  function seekOutput(text: string): string | undefined {
    const place = output.indexOf(text, nextOutput);
    if (place >= 0) {
      nextOutput = place + text.length;
      return undefined;
    }
    const cameEarlier = output.lastIndexOf(text, nextOutput) >= 0;
    return `expected output ${quote(text)}, found ${cameEarlier ? "it only before the last output expected" : "no such text in the transcript"}`;
  }

  function failureOf(expectation: Expectation): string | undefined {
    switch (expectation.kind) {
      case "event":
        return seekEvent(expectation);
      case "output":
        return seekOutput(expectation.text);
      case "scores":
        if (sameValue(scores, expectation.scores)) return undefined;
        return `expected scores ${expectation.scores.join(" ")}, found scores ${scores.join(" ") || "for nobody"}`;
      case "winners":
        if (`${winners?.toSorted() ?? ""}` === `${expectation.names.toSorted()}`) return undefined;
        return `expected winners ${expectation.names.join(", ")}, found ${ending}`;
      case "unfinished":
        return winners && `expected an unfinished game, found ${ending}`;
    }
  }

  return expectations.flatMap(({ line, expectation }): Problem[] => {
    const message = failureOf(expectation);
    return message === undefined ? [] : [{ kind: "script", line, message }];
  });
}
