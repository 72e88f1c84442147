import { type CatalogGame, catalogued } from "@dicelog/engine/game";
import { farkle } from "./farkle.js";
import { FARKLE_INVARIANTS, LIARS_DICE_INVARIANTS, SHUT_THE_BOX_INVARIANTS } from "./invariants.js";
import { liarsDice } from "./liars-dice/liars-dice.js";
import { shutTheBox } from "./shut-the-box.js";

export type FarkleTypes = NonNullable<typeof farkle.types>;
export type ShutTheBoxTypes = NonNullable<typeof shutTheBox.types>;

export type LiarsDiceTypes = NonNullable<typeof liarsDice.types>;

export const shortGames: readonly CatalogGame[] = [
  catalogued({ ...farkle, invariants: FARKLE_INVARIANTS }),
  catalogued({ ...shutTheBox, invariants: SHUT_THE_BOX_INVARIANTS }),
  catalogued({ ...liarsDice, invariants: LIARS_DICE_INVARIANTS }),
];
