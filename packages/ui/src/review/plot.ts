import { itemAt } from "@dicelog/engine/basics";
import type { Frame, ReportData } from "@dicelog/pages";
import { isSerious } from "./view.js";

// In rems.
const HEIGHT = 12.5;
const MARGIN = { left: 2.6, right: 0.6, vertical: 0.7 };
const MARK_GAP = 1.1;

/** More marks than this hide the line on a phone. */
const MOST_MISTAKES = 30;

export interface Mark {
  readonly step: number;
  readonly kind: "mistake" | "slip" | "good" | "bad";
  readonly x: number;
  readonly y: number;
}

/** A chart's geometry, in pixels. */
export interface Plot {
  readonly height: number;
  readonly ticks: readonly { readonly label: string; readonly y: number }[];
  /** A path for each seat that has a line. */
  readonly lines: readonly string[];
  /** The shaded area between a duel's line and an even chance. */
  readonly area: string | undefined;
  readonly marks: readonly Mark[];
  xOf(step: number): number;
  stepAt(x: number): number;
}

/** In a duel the two chances add up to 1, so one line shows both. */
export function isDuel({ unit, players }: ReportData): boolean {
  return unit === "win-chance" && players.length === 2;
}

function ticksFor({ unit, frames }: ReportData): readonly number[] {
  if (unit === "win-chance") return [0, 0.25, 0.5, 0.75, 1];
  const least = frames.reduce((low, { values }) => Math.min(low, ...values), Number.POSITIVE_INFINITY);
  const most = frames.reduce((high, { values }) => Math.max(high, ...values), least + 1);
  const sizes = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 2000, 5000];
  const gap = sizes.find((size) => (most - least) / size <= 5) ?? 10 ** Math.floor(Math.log10(most - least));
  const first = Math.floor(least / gap);
  return Array.from({ length: Math.ceil(most / gap) - first + 1 }, (_, index) => (first + index) * gap);
}

/** What deserves a mark, in the order in which each gets the room: serious mistakes, swings of luck, slips. */
function candidates(
  frames: readonly Frame[],
  mistakes: readonly number[],
): readonly Pick<Mark, "step" | "kind">[] {
  const worst = mistakes.slice(0, MOST_MISTAKES);
  const marked = (kind: "mistake" | "slip"): Pick<Mark, "step" | "kind">[] =>
    worst
      .filter((step) => isSerious(itemAt(frames, step)) === (kind === "mistake"))
      .map((step) => ({ step, kind }));
  const swings = frames.flatMap(({ luck }, step) => (luck?.swing ? [{ step, kind: luck.swing }] : []));
  return [...marked("mistake"), ...swings, ...marked("slip")];
}

export function plot(report: ReportData, mistakes: readonly number[], width: number, rem: number): Plot {
  const { frames, players, unit } = report;
  const ticks = ticksFor(report);
  const ends = [ticks[0], ticks.at(-1)];
  // Up is always better.
  const [low = 0, high = 1] = report.lowestWins && unit !== "win-chance" ? ends.toReversed() : ends;
  const left = MARGIN.left * rem;
  const stride = (width - left - MARGIN.right * rem) / Math.max(1, frames.length - 1);
  const xOf = (step: number): number => left + step * stride;
  const yOf = (value = 0): number =>
    rem * (MARGIN.vertical + ((high - value) / (high - low)) * (HEIGHT - 2 * MARGIN.vertical));
  const lines = (isDuel(report) ? [0] : [...players.keys()]).map(
    (seat) =>
      `M${frames.map(({ values }, step) => `${xOf(step).toFixed(1)} ${yOf(values[seat]).toFixed(1)}`).join("L")}`,
  );
  const marks: Mark[] = [];
  for (const { step, kind } of candidates(frames, mistakes)) {
    const { values, player } = itemAt(frames, step);
    const [x, y] = [xOf(step), yOf(values[isDuel(report) ? 0 : player])];
    const isClear = marks.every(
      (mark) => Math.max(Math.abs(mark.x - x), Math.abs(mark.y - y)) >= MARK_GAP * rem,
    );
    if (isClear) marks.push({ step, kind, x, y });
  }
  return {
    height: HEIGHT * rem,
    ticks: ticks.map((tick) => ({
      label: unit === "win-chance" ? `${100 * tick}%` : `${tick}`,
      y: yOf(tick),
    })),
    lines,
    area: isDuel(report) ? `${lines[0]}V${yOf(0.5)}H${left}z` : undefined,
    marks,
    xOf,
    stepAt: (x) => Math.round((x - left) / stride),
  };
}
