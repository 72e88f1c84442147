import { type Advice, formatChange, formatCost, formatValue, type Verdict } from "@dicelog/analysis";
import type { Line, Unit } from "@dicelog/engine";
import { headedTable } from "./columns.js";
import { proseList } from "./wrapping.js";

/** The best `inFull` moves get a row each, and the rest a few lines between them. */
export function adviceLines({ unit, moves }: Advice, inFull = moves.length): readonly Line[] {
  const best = moves[0]?.value ?? 0;
  const rows = moves
    .slice(0, inFull)
    .map(({ move, value }, rank) => [
      `  ${move}`,
      formatValue(unit, value),
      rank === 0 ? "best" : formatChange(unit, value - best),
    ]);
  const table = headedTable(
    [["  Move", unit === "points" ? "Expected score" : "Chance of winning"], ...rows],
    "lrr",
  );
  const rest = moves.slice(inFull).map(({ move, value }) => `${move} (${formatValue(unit, value)})`);
  return [...table, ...(rest.length > 0 ? [{ ...proseList("Then:", rest), tone: "quiet" } as const] : [])];
}

export function coachLines(unit: Unit, { best, cost }: Verdict): readonly Line[] {
  if (cost === 0) return [];
  const stake = unit === "points" ? "of expected score" : "of your chances";
  return [{ text: `  Coach: that cost ${formatCost(unit, cost)} ${stake}. Best was ${best}.`, tone: "bad" }];
}
