// The package's own types bring in Node's globals, which the portable packages must not see. tsconfig.json points here instead.

export function getBOMEncoding(input: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | null;
