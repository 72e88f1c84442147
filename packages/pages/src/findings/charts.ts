import type { Distribution, Interval, Share } from "@dicelog/arena";
import { range, sum } from "@dicelog/engine/basics";
import { scaleLinear } from "d3-scale";
import type { Answer, Axis, Bar } from "./question-page.js";

const BINS = 24;

/** So much of a long tail shares the last bin, which would otherwise leave the rest no room. */
const TAIL = 0.005;

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function rounded(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 1 });
}

export type Format = (value: number) => string;

export function intervalText(
  { interval: [low, high], exact }: Omit<Share, "share">,
  format: Format = percent,
): string {
  return exact ? "exact" : `${format(low)} to ${format(high)}`;
}

export function figureText(figure: Share, format: Format = percent): string {
  return `${format(figure.share)} (${intervalText(figure, format)})`;
}

/** An axis that starts at 0, and reaches past all of these values. */
export function axisFor(title: string, values: readonly number[], isShare = false): Axis {
  const ends = [Math.min(0, ...values), Math.max(isShare ? 0.01 : 1, ...values)];
  const [low = 0, high = 1] = scaleLinear().domain(ends).nice(4).domain();
  return { title, domain: [low, high], isShare };
}

export type Labelled = Share & {
  readonly label: string;
  readonly remark?: string;
  readonly more?: readonly string[];
};

interface BarsPlan {
  readonly subject: string;
  readonly axis: Axis;
  readonly mark?: { readonly value: number; readonly label: string };
  /** The headings of the table's further columns. */
  readonly more?: readonly string[];
}

export function barsOf(
  figures: readonly Labelled[],
  { more = [], ...plan }: BarsPlan,
): Pick<Answer, "chart" | "table"> {
  const format = plan.axis.isShare ? percent : rounded;
  const bars = figures.map(
    ({ label, remark, share, interval, exact }): Bar => ({
      label,
      remark,
      value: share,
      text: format(share),
      ...(!exact && { interval }),
    }),
  );
  return {
    chart: { kind: "bars", ...plan, bars },
    table: [
      [plan.subject, plan.axis.title, "95% interval", ...more],
      ...figures.map((one) => [
        one.remark ? `${one.label} (${one.remark})` : one.label,
        format(one.share),
        intervalText(one, format),
        ...(one.more ?? []),
      ]),
    ],
  };
}

function reachOf({ counts }: Distribution): Interval {
  let above = TAIL * sum(counts.map(([, count]) => count));
  const top = counts.findLast(([, count]) => {
    above -= count;
    return above < 0;
  });
  return [counts[0]?.[0] ?? 0, top?.[0] ?? 0];
}

/** One for each, on the same axes, so that they compare. */
export function histogramsOf(
  distributions: readonly Distribution[],
  title: string,
  counted: string,
): readonly Pick<Answer, "chart" | "table">[] {
  const ends = distributions.flatMap(reachOf);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const [tick = 0, next = 1] = scaleLinear().domain([least, most]).ticks(BINS);
  const width = most - least < BINS ? 1 : Math.max(1, next - tick);
  const first = Math.floor(least / width);
  const starts = range(Math.floor(most / width) - first + 1).map((bin) => (first + bin) * width);
  const all = distributions.map(({ counts }) => {
    const total = sum(counts.map(([, count]) => count));
    const isIn = (value: number, bin: number): boolean =>
      Math.min(starts.length - 1, Math.floor(value / width) - first) === bin;
    return starts.map(
      (_, bin) => sum(counts.map(([value, count]) => (isIn(value, bin) ? count : 0))) / total,
    );
  });
  const end = (first + starts.length) * width;
  const hasTail = distributions.some(({ counts }) => (counts.at(-1)?.[0] ?? 0) >= end);
  const labels = starts.map((start) =>
    hasTail && start + width === end
      ? `${start} or more`
      : width === 1
        ? `${start}`
        : `${start} to ${start + width - 1}`,
  );
  // A bin of one value stands over that value.
  const shift = width === 1 ? 0.5 : 0;
  const across: Axis = { title, domain: [first * width - shift, end - shift] };
  const up = axisFor(`Share of ${counted}`, all.flat(), true);
  return all.map((shares) => ({
    chart: { kind: "histogram", across, up, shares },
    table: [[title, up.title], ...shares.map((share, bin) => [labels[bin] ?? "", percent(share)])],
  }));
}
