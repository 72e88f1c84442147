// All that portable packages may use beyond the language itself. Node, browsers and workers have each of these.

declare class TextEncoder {
  encode(text: string): Uint8Array;
  encodeInto(text: string, into: Uint8Array): { written: number };
}

declare class TextDecoder {
  constructor(encoding?: string);
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

declare function setTimeout(run: () => void, milliseconds?: number): unknown;

declare const crypto: {
  getRandomValues<Numbers extends Uint8Array | Uint32Array>(numbers: Numbers): Numbers;
};

declare const console: { log(...values: unknown[]): void };
