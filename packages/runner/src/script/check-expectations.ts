import { describeEvent, describeField, type LogEvent, quote } from "@dicelog/engine";
import { type Expectation, singleSpaced } from "./expectation.js";

/** All that a script's game left behind. */
export interface ScriptResult {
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

  constructor(readonly result: ScriptResult) {
    this.#output = singleSpaced(result.output);
  }

  /** What was expected and what was found, if they differ. */
  failureOf(expectation: Expectation): string | undefined {
    const { scores } = this.result;
    const winners = this.result.winners.map(singleSpaced);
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
    const { events } = this.result;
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
