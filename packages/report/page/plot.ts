import type { Frame, ReportData } from "../src/report-data.js";
import { svg } from "./dom.js";

export const HEIGHT = 220;
const MARGIN = { left: 42, right: 12, top: 12, bottom: 12 };

export interface Plot {
  readonly shapes: readonly SVGElement[];
  xOf(step: number): number;
  stepAt(x: number): number;
}

function ticksFor({ unit, frames }: ReportData): readonly number[] {
  if (unit === "win-chance") return [0, 0.25, 0.5, 0.75, 1];
  const least = frames.reduce((low, { values }) => Math.min(low, ...values), Number.POSITIVE_INFINITY);
  const most = frames.reduce((high, { values }) => Math.max(high, ...values), least + 1);
  const gap = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500].find((size) => (most - least) / size <= 5) ?? 1000;
  const first = Math.floor(least / gap);
  return Array.from({ length: Math.ceil(most / gap) - first + 1 }, (_, index) => (first + index) * gap);
}

const MARKS = {
  mistake: "M-4.5-4.5l9 9M4.5-4.5l-9 9",
  slip: "M-2.5-2.5l5 5M2.5-2.5l-5 5",
  good: "M0-6l6 10h-12z",
  bad: "M0 6l6-10h-12z",
} as const;

function markFor({ decision, luck }: Frame): { kind: keyof typeof MARKS; note: string } | undefined {
  if (decision?.charted)
    return { kind: decision.serious ? "mistake" : "slip", note: `cost ${decision.cost}` };
  return luck?.swing && { kind: luck.swing, note: `luck ${luck.change}` };
}

export function plot(report: ReportData, width: number): Plot {
  const { frames, players, unit } = report;
  const ticks = ticksFor(report);
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const stride = (width - MARGIN.left - MARGIN.right) / Math.max(1, frames.length - 1);
  const xOf = (step: number): number => MARGIN.left + step * stride;
  const yOf = (value = 0): number =>
    MARGIN.top + ((high - value) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const trace = (seat: number): string =>
    `M${frames.map(({ values }, step) => `${xOf(step).toFixed(1)} ${yOf(values[seat]).toFixed(1)}`).join("L")}`;

  const grid = ticks.flatMap((tick) => [
    svg("path", { class: "grid", d: `M${MARGIN.left} ${yOf(tick)}H${width - MARGIN.right}` }),
    svg(
      "text",
      { class: "tick", x: MARGIN.left - 8, y: yOf(tick) + 4 },
      unit === "win-chance" ? `${100 * tick}%` : `${tick}`,
    ),
  ]);
  // One player's chance is all that the other's is not, so one line tells both.
  const isDuel = unit === "win-chance";
  const lines = (isDuel ? [0] : [...players.keys()]).map((seat) =>
    svg("path", { class: `line seat-${seat}`, d: trace(seat) }),
  );
  const area = isDuel
    ? [svg("path", { class: "area seat-0", d: `${trace(0)}V${yOf(0.5)}H${MARGIN.left}z` })]
    : [];
  const marks = frames.flatMap((frame, step) => {
    const mark = markFor(frame);
    if (!mark) return [];
    const transform = `translate(${xOf(step)} ${yOf(frame.values[isDuel ? 0 : frame.player])})`;
    const title = svg("title", {}, `${players[frame.player]?.name}: ${frame.text} (${mark.note})`);
    return svg(
      "g",
      { class: `mark ${mark.kind}`, transform, "data-step": step },
      title,
      svg("circle", { r: 6 }),
      svg("path", { d: MARKS[mark.kind] }),
    );
  });
  return {
    shapes: [...grid, ...area, ...lines, ...marks],
    xOf,
    stepAt: (x) => Math.round((x - MARGIN.left) / stride),
  };
}
