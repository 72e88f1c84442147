/** A move is an event that the chart takes. The types `start` and `dice` are the engine's. */
export type Move = { readonly type: string };

export type Start = { readonly type: "start" };

export type Throw = { readonly type: "dice"; readonly faces: readonly number[] };
