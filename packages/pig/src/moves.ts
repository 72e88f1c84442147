export type PigMove = { readonly type: "roll" } | { readonly type: "pass" };

export const ROLL: PigMove = { type: "roll" };

export const PASS: PigMove = { type: "pass" };

export const MOVES: readonly PigMove[] = [ROLL, PASS];
