import { itemAt, messageOf, refuse } from "@dicelog/engine/basics";
import type { Below } from "@dicelog/engine/game";
import { kernelBytes } from "../../generated/kernel-bytes.js";

/** WebAssembly's functions take and give only numbers. */
type Exported = (...given: readonly number[]) => number;

function isFunction(value: unknown): value is Exported {
  return typeof value === "function";
}

let compiled: WebAssembly.Module | undefined;

function instantiate(): WebAssembly.Instance {
  try {
    compiled ??= new WebAssembly.Module(kernelBytes);
    return new WebAssembly.Instance(compiled);
  } catch (error) {
    return refuse("unsupported", `learning needs WebAssembly, which cannot start here (${messageOf(error)})`);
  }
}

/** The network in kernel/network.ts. An input is a reading of a thermometer, which has a row of weights for each mark. */
export class Network {
  /** A position's readings are any stretch of these. */
  readonly inputs: Float32Array;
  /** Out of `forward`, and in to `backward` as the slope of the loss. */
  readonly results: Float32Array;
  readonly mostRows: number;
  readonly forward: (first: number, end: number, outputs: number) => void;
  readonly exp: (power: number) => number;
  readonly backward: (first: number, end: number, outputs: number) => void;
  #rows = 0;
  readonly #exports = instantiate().exports;
  readonly #buffer: ArrayBuffer;

  constructor() {
    const { memory } = this.#exports;
    if (!(memory instanceof WebAssembly.Memory)) throw new TypeError("the kernel has no memory");
    this.#buffer = memory.buffer;
    this.inputs = new Float32Array(memory.buffer, this.#number("INPUTS"), this.#number("MOST_INPUTS"));
    this.results = new Float32Array(memory.buffer, this.#number("RESULTS"), this.#number("OUTPUTS"));
    this.exp = this.#function("exp");
    this.mostRows = this.#number("MOST_ROWS");
    this.forward = this.#function("forward");
    this.backward = this.#function("backward");
  }

  get rows(): number {
    return this.#rows;
  }

  get weights(): Float32Array {
    const length = this.#number("FIRST_LAYER") / 4 + this.#rows * this.#number("WIDTH");
    return new Float32Array(this.#buffer, this.#number("WEIGHTS"), length);
  }

  /** Gives the row of its lowest mark. */
  addThermometer(marks: number): number {
    const lowest = this.#rows;
    new Uint8Array(this.#buffer, this.#number("IS_LOWEST"))[lowest] = 1;
    this.#rows += marks;
    return lowest;
  }

  load(weights: Float32Array): void {
    this.weights.set(weights);
    this.#function("sumRows")(this.#rows);
  }

  /** Small weights at random. Every layer's are scaled so that the units start near to 0, but not alike. */
  scatter(below: Below): void {
    const { weights } = this;
    const layers = [
      ["OUTPUT_LAYER", 0.05],
      ["SECOND_LAYER", 0.25],
      ["FIRST_LAYER", 0.05],
    ] as const;
    for (const [place, [name, size]] of layers.entries()) {
      const end = place < 2 ? this.#number(itemAt(layers, place + 1)[0]) / 4 : weights.length;
      for (let at = this.#number(name) / 4; at < end; at++) weights[at] = size * (below(2001) / 1000 - 1);
    }
    this.load(weights);
  }

  descend(rate: number): void {
    this.#function("descend")(this.#rows, rate);
  }

  #number(name: string): number {
    return Number(this.#exports[name]);
  }

  #function(name: string): Exported {
    const found = this.#exports[name];
    if (!isFunction(found)) throw new TypeError(`the kernel has no ${name}`);
    return found;
  }
}
