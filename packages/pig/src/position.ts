import type { Flag, Position } from "@dicelog/analysis";
import { fail, type Options, parseWholeNumber, type Result } from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { openingContext, type PigContext } from "./context.js";
import { type PigRules, wins } from "./rules.js";
import { rollOdds } from "./solver/roll-odds.js";

const MOST_POINTS = 100_000;

export const positionFlags: readonly Flag[] = [
  { name: "bank", placeholder: "n", about: "the mover's bank (default 0)" },
  { name: "opponent", placeholder: "n", about: "the opponent's bank (default 0)" },
  { name: "points", placeholder: "n", about: "the turn's points (default 0)" },
];

function someRollsMake(rules: PigRules, total: number): boolean {
  const { gains } = rollOdds(rules);
  const made = [true];
  while (made.length <= total) made.push(gains.some((gain) => made[made.length - gain]));
  return made[total] === true;
}

export function parsePosition(
  rules: PigRules,
  flags: Readonly<Record<string, string>>,
  options: Options,
): Result<Position<PigContext>> {
  const opening = openingContext(rules, { seats: 2, options });
  const numbers: number[] = [];
  for (const { name } of positionFlags) {
    const number = parseWholeNumber(`--${name}`, flags[name] ?? "0", 0, MOST_POINTS);
    if (isLeft(number)) return number;
    const impossible = `--${name} ${number.right} is impossible`;
    if (name !== "points" && wins(number.right, opening.target)) {
      return fail("usage", `${impossible}: a bank at the target of ${opening.target} has already won`);
    }
    if (!someRollsMake(rules, number.right)) {
      return fail("usage", `${impossible}: no scoring rolls of ${rules.name} add up to it`);
    }
    numbers.push(number.right);
  }
  const [bank = 0, opponent = 0, points = 0] = numbers;
  const context = { ...opening, banks: [bank, opponent], points };
  return right({
    seats: 2,
    state:
      points === 0
        ? { value: "rolling", awaits: "dice", context }
        : { value: "deciding", awaits: "move", context },
  });
}
