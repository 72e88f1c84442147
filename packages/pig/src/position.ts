import { refuse } from "@dicelog/engine/basics";
import { type DescribedPosition, type Flag, type Options, parseWholeNumber } from "@dicelog/engine/game";
import { openingContext, type PigContext } from "./context.js";
import { type PigRules, wins } from "./rules.js";
import { type RollOdds, rollOdds } from "./solver/roll-odds.js";

const MOST_POINTS = 100_000;

export const positionFlags: readonly Flag[] = [
  { name: "bank", placeholder: "n", about: "the mover's bank (default 0)" },
  { name: "opponent", placeholder: "n", about: "the opponent's bank (default 0)" },
  { name: "points", placeholder: "n", about: "the turn's points (default 0)" },
];

/** For each total up to the one given, whether some scoring rolls add up to it. */
export function totalsMade(odds: RollOdds, most: number): readonly boolean[] {
  const gains = [...odds.gains, ...odds.forced.gains];
  const made = [true];
  while (made.length <= most) made.push(gains.some((gain) => made[made.length - gain]));
  return made;
}

export function parsePosition(
  rules: PigRules,
  flags: Readonly<Record<string, string>>,
  options: Options,
): DescribedPosition<PigContext> {
  const opening = openingContext(rules, { seats: 2, options });
  const odds = rollOdds(rules);
  const numbers: number[] = [];
  for (const { name } of positionFlags) {
    const number = parseWholeNumber(`--${name}`, flags[name] ?? "0", 0, MOST_POINTS);
    const impossible = `--${name} ${number} is impossible`;
    if (name !== "points" && wins(number, opening.target))
      refuse("usage", `${impossible}: a bank at the target of ${opening.target} has already won`);
    if (!totalsMade(odds, number)[number])
      refuse("usage", `${impossible}: no scoring rolls of ${rules.name} add up to it`);
    numbers.push(number);
  }
  const [bank = 0, opponent = 0, points = 0] = numbers;
  const context = { ...opening, banks: [bank, opponent], points };
  return {
    seats: 2,
    state:
      points === 0
        ? { value: "rolling", awaits: "dice", context }
        : { value: "deciding", awaits: "move", context },
  };
}
