// Short rules: a way to write a game that says only what is particular to it. Start reading at rules.ts.

export type { ShortMove, StateOf } from "./definition.js";
export { boxes } from "./fields/boxes.js";
export { count } from "./fields/count.js";
export { type DiceKind, dice } from "./fields/dice.js";
export type { Kind } from "./fields/field.js";
export { type TilesKind, tiles } from "./fields/tiles.js";
export { tracks } from "./fields/tracks.js";
export { builtInRules, rules, type Told } from "./rules.js";
export { remembered, setsMaking, subsets, without } from "./sets.js";
