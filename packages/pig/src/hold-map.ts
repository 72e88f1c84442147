import { distinct, range } from "@dicelog/engine/basics";
import type { Options, PolicyMap } from "@dicelog/engine/game";
import type { PigStrategy } from "./bots.js";
import { openingContext } from "./context.js";
import { MOVES } from "./moves.js";
import { totalsMade } from "./position.js";
import type { PigRules } from "./rules.js";
import { rollOdds } from "./solver/roll-odds.js";

const BANKS_ACROSS = 10;

/** A turn that has not been banked by this far past the target never will be. */
const OVERSHOOT = 100;

export function holdMap(rules: PigRules, options: Options, strategy: PigStrategy): PolicyMap {
  const opening = openingContext(rules, { seats: 2, options });
  const values = distinct(
    range(BANKS_ACROSS).map((step) => Math.floor((step * opening.target) / BANKS_ACROSS)),
  );
  const made = totalsMade(rollOdds(rules), opening.target + OVERSHOOT);
  function holdAt(banks: readonly number[]): number | null {
    const points = made.findIndex((isMade, total) => {
      const context = { ...opening, banks, points: total };
      const state = { value: "deciding", awaits: "move", context } as const;
      return isMade && total > 0 && strategy.choose(context, () => MOVES, state).type === "pass";
    });
    return points < 0 ? null : points;
  }
  return {
    about:
      "Each number is the fewest points in a turn at which the best bot banks them. Below that, roll on.",
    rows: { title: "Your bank", values },
    columns: { title: "Your rival's bank", values },
    cells: values.map((own) => values.map((rival) => holdAt([own, rival]))),
  };
}
