// What each mutant must get past: the laws, on the games that are named, with no shrinking.

import { builtInGames } from "@dicelog/api";
import { DEFAULT_RUNS } from "@dicelog/engine/basics";
import { checkLaws, type Law, lawsOfGame } from "@dicelog/laws";

/** These say nothing of the rules that the others do not, and take most of the time. */
const LEFT_OUT = /\blog\b|\blines?\b|\bfield\b|encoding|script|ledger|optimal/;

for (const [round, runs] of [10, DEFAULT_RUNS].entries()) {
  for (const game of builtInGames.filter(({ name }) => process.argv.includes(name))) {
    const laws = lawsOfGame(game, {})
      .filter(({ name }) => !LEFT_OUT.test(name))
      .map(
        (law): Law => ({
          ...law,
          examples: round === 0 ? law.examples : undefined,
          async check(playthrough) {
            try {
              await law.check(playthrough);
            } catch {
              process.exit(1);
            }
          },
        }),
      );
    await checkLaws(game, laws, { seed: round, runs, shrinks: false });
  }
}
