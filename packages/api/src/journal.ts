import { eventsOf, type Input, type LogEvent, type Step } from "@dicelog/engine";

/** A game's inputs and events so far. Adding to it costs the same however long it is, and leaves it as it was. */
export class Journal {
  #earlier: Journal | undefined;
  #inputs: readonly Input[];
  #events: readonly LogEvent[];
  readonly lastEvent: LogEvent | undefined;

  constructor(steps: readonly Step[], earlier?: Journal) {
    this.#earlier = earlier;
    this.#inputs = steps.map(({ input }) => input);
    this.#events = Object.freeze(steps.flatMap(eventsOf));
    this.lastEvent = this.#events.at(-1) ?? earlier?.lastEvent;
  }

  /** The whole lists are only made when they are asked for. */
  whole(): { readonly inputs: readonly Input[]; readonly events: readonly LogEvent[] } {
    if (this.#earlier) {
      const parts: Journal[] = [];
      for (let part: Journal | undefined = this; part; part = part.#earlier) parts.push(part);
      const [oldest = this, ...rest] = parts.reverse();
      this.#inputs = oldest.#inputs.concat(rest.flatMap((part) => part.#inputs));
      this.#events = Object.freeze([...oldest.#events, ...rest.flatMap((part) => part.#events)]);
      this.#earlier = undefined;
    }
    return { inputs: this.#inputs, events: this.#events };
  }
}
