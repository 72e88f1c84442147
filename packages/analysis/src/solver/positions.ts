import { remembered } from "@dicelog/engine/basics";
import type { ChartState } from "@dicelog/engine/game";
import type { Fingerprint } from "./fingerprint.js";
import { orderMatters } from "./order.js";
import { fieldsOf, nameOfState, type Stepper, withFields } from "./stepper.js";
import { type Fall, MOST_THROWS, type Throws } from "./throws.js";

/** Dice that fall in no more ways than three six-sided ones are simply thrown in every order. */
const ALWAYS_ORDERED = 216;

/** What has been learnt of each state that awaits dice, by its name. It is plain data, to be stored with a table. */
export interface Findings {
  /** The lists in the context that a throw replaces without reading them, such as the last faces. */
  readonly stale: [string, readonly string[]][];
  readonly ordered: string[];
}

/** The same state, with these fields telling `read` whenever anything looks into them. */
function spiedOn(state: ChartState, fields: readonly string[], read: Set<string>): ChartState {
  const spies = fields.map((field) => {
    const list = fieldsOf(state)[field];
    if (!Array.isArray(list)) return [field, read.add(field) && list];
    const spy: ProxyHandler<unknown[]> = {
      get: (target, key) => read.add(field) && Reflect.get(target, key),
      ownKeys: (target) => read.add(field) && Reflect.ownKeys(target),
    };
    return [field, new Proxy(list, spy)];
  });
  return withFields(state, Object.fromEntries(spies));
}

/** Tells which states are one position, and which throws there are from each. Its two short cuts are checked at every use. */
export class Positions {
  /** Goes up when a short cut turns out to be wrong. All that was built on it must then be built again. */
  corrections = 0;
  /** What a first look at whether order matters may cost. This is enough for every order of six dice. */
  orderSteps = 120_000;
  readonly #stale: Map<string, readonly string[]>;
  readonly #ordered: Set<string>;
  readonly #checked = new Map<string, Set<Throws>>();

  constructor(
    readonly stepper: Stepper,
    { stale, ordered }: Findings = { stale: [], ordered: [] },
  ) {
    this.#stale = new Map(stale);
    this.#ordered = new Set(ordered);
  }

  get findings(): Findings {
    return { stale: [...this.#stale], ordered: [...this.#ordered] };
  }

  /** It is good until the next call. */
  printOf(state: ChartState): Fingerprint {
    return state.awaits === "dice"
      ? this.#printWithout(state, this.#staleIn(state))
      : this.stepper.printOf(state);
  }

  /** Gives false if there were too many throws, so that it went through a sample. */
  eachThrow(state: ChartState, visit: (next: ChartState, chance: number) => void): boolean {
    const stale = this.#staleIn(state);
    const read = stale.length > 0 ? new Set<string>() : undefined;
    const from = read ? spiedOn(state, stale, read) : state;
    const throws = this.stepper.throwsIn(from);
    const falls = this.#fallsFrom(state, throws);
    for (const { event, chance } of falls ?? throws.sampled) visit(this.stepper.step(from, event), chance);
    if (read?.size) {
      this.#stale.set(
        nameOfState(state),
        stale.filter((field) => !read.has(field)),
      );
      this.corrections++;
    }
    return falls !== undefined;
  }

  #fallsFrom(state: ChartState, throws: Throws): readonly Fall[] | undefined {
    const name = nameOfState(state);
    if (throws.sets > MOST_THROWS) return undefined;
    if (throws.orders > ALWAYS_ORDERED && throws.sets < throws.orders && !this.#ordered.has(name)) {
      const checked = remembered(this.#checked, name, () => new Set<Throws>());
      if (
        !orderMatters(
          this.stepper,
          (one) => `${this.printOf(one)}`,
          state,
          throws,
          checked.has(throws) ? 0 : this.orderSteps,
        )
      ) {
        checked.add(throws);
        return throws.unordered;
      }
      this.#ordered.add(name);
      if (checked.size > 0) this.corrections++;
    }
    return throws.orders > MOST_THROWS ? undefined : throws.ordered;
  }

  #printWithout(state: ChartState, stale: readonly string[]): Fingerprint {
    if (stale.length === 0) return this.stepper.printOf(state);
    // Copies, since another field may hold the very same list.
    const copies: Record<string, unknown> = {};
    for (const field of stale) {
      const list = fieldsOf(state)[field];
      if (Array.isArray(list)) copies[field] = list.slice();
    }
    return this.stepper.printOf(withFields(state, copies), Object.values(copies));
  }

  #staleIn(state: ChartState): readonly string[] {
    const name = nameOfState(state);
    return this.#stale.get(name) ?? remembered(this.#stale, name, () => this.#guessStale(state));
  }

  #guessStale(state: ChartState): readonly string[] {
    const { stepper } = this;
    const lists = Object.keys(fieldsOf(state)).filter((field) => Array.isArray(fieldsOf(state)[field]));
    const read = new Set<string>();
    const from = spiedOn(state, lists, read);
    for (let trial = 0; trial < 20; trial++) stepper.printOf(stepper.step(from, stepper.anyInput(from)));
    // One that the key leaves out already needs no watching.
    const isInKey = (field: string): boolean => {
      const seen = new Set<string>();
      stepper.printOf(spiedOn(state, [field], seen));
      return seen.size > 0;
    };
    return lists.filter((field) => !read.has(field) && isInKey(field));
  }
}
