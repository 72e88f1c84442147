import { allThrows } from "@dicelog/engine";
import { isRecord, MAX_SIDES, showValue } from "@dicelog/engine/basics";
import {
  AFunction,
  type CatalogGame,
  checkChanges,
  type Description,
  defineGame,
  type Lineage,
  optional,
  wholeFrom,
} from "@dicelog/engine/game";
import { pigGame } from "./games.js";
import { BIG_PIG, diceOf, PIG, PIG_ONE_DIE, type PigRules, varied } from "./rules.js";

export interface PigChanges extends Description, Partial<Omit<PigRules, "name">> {}

const MOST_DICE = 100;
const MOST_POINTS = 1_000_000;
/** Every roll of up to four dice is tried at once, so that a slip shows before anyone plays. */
const ROLLS_TRIED = 1296;

const CHANGES = {
  dice: optional(wholeFrom(1, MOST_DICE)),
  sides: optional(wholeFrom(2, MAX_SIDES)),
  outcome: optional(AFunction),
};

function checked(outcome: PigRules["outcome"]): PigRules["outcome"] {
  const points = wholeFrom(0, MOST_POINTS);
  return (faces) => {
    const given = outcome([...faces]);
    const isForced =
      isRecord(given) && Object.keys(given).every((key) => key === "points" || key === "mustRoll");
    if (given === "lose-turn" || given === "lose-all" || points.is(isForced ? given.points : given))
      return given;
    throw new TypeError(
      `variantOf: outcome(${showValue(faces)}) must give "lose-turn", "lose-all", ${points.name} or {points, mustRoll: true}, not ${showValue(given)}`,
    );
  };
}

/** Gives nothing unless the base is a Pig. */
export function pigVariant({ base, changes }: Lineage): CatalogGame | undefined {
  let rules = [PIG, PIG_ONE_DIE, BIG_PIG].find(({ name }) => name === base);
  if (!rules) return undefined;
  const described = changes.map((change) => checkChanges(change, CHANGES));
  for (const change of changes) {
    const { outcome }: PigChanges = change;
    rules = varied(rules, { ...change, outcome: outcome && checked(outcome) });
  }
  let tried = 0;
  for (const faces of allThrows(diceOf(rules))) {
    rules.outcome(faces);
    if (++tried === ROLLS_TRIED) break;
  }
  return pigGame(rules, defineGame, described);
}
