import { attempt, showValue } from "@dicelog/engine/basics";
import type { CatalogGame, Description, Game, Lineage } from "@dicelog/engine/game";
import { type PigChanges, type PigTypes, pigVariant } from "@dicelog/pig";
import {
  type JokerOptions,
  type ScorecardChanges,
  scorecardVariant,
  type YahtzeeTypes,
} from "@dicelog/yahtzee";
import { isLeft } from "fp-ts/lib/Either.js";
import { chosenGame } from "./games.js";

/** A game that is its base but for a few rules. Faulty changes throw a TypeError that names the member. */
export function variantOf(
  base: "pig" | "pig-one-die" | "big-pig" | Game<PigTypes>,
  changes: PigChanges,
): Game<PigTypes>;
export function variantOf(
  base: "yahtzee" | "yatzy" | "yacht" | Game<YahtzeeTypes<Partial<JokerOptions>>>,
  changes: ScorecardChanges,
): Game<YahtzeeTypes<Partial<JokerOptions>>>;
export function variantOf(base: string | Game, changes: Description): Game {
  const chosen = attempt((): Partial<CatalogGame> => chosenGame(base));
  if (isLeft(chosen)) throw new TypeError(`variantOf: ${chosen.left.message}`);
  const {
    name = "",
    isBuiltIn,
    lineage: earlier = { base: isBuiltIn ? name : "", changes: [] },
  } = chosen.right;
  const lineage: Lineage = { ...earlier, changes: [...earlier.changes, changes] };
  const game = pigVariant(lineage) ?? scorecardVariant(lineage);
  if (game) return Object.assign(game, { lineage });
  throw new TypeError(
    `variantOf: the base must be a Pig, a scorecard with decisions, or a variant of one, not ${showValue(name)}`,
  );
}
