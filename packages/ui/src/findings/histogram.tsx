import type { Histogram } from "@dicelog/pages";
import { area, curveStepAfter } from "d3-shape";
import type { JSX } from "preact";
import { scaleOf, Ticks, ticksOf } from "./ticks.js";

export function HistogramChart({ across, up, shares }: Histogram): JSX.Element {
  const scale = scaleOf(up);
  const outline = area<number>()
    .curve(curveStepAfter)
    .x((_, bin) => (100 * bin) / shares.length)
    .y0(100)
    .y1((share) => 100 - scale(share));
  return (
    <div
      class="histogram"
      role="img"
      aria-label={`${across.title}, as a histogram. The table below has the numbers.`}
    >
      <span class="axis-title">{up.title}</span>
      <Ticks axis={up} isUp />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path
          class="grid"
          d={ticksOf(up)
            .map((tick) => `M0 ${100 - scale(tick)}H100`)
            .join("")}
        />
        <path class="area" d={outline([...shares, 0]) ?? ""} />
      </svg>
      <Ticks axis={across} />
      <span class="axis-title across">{across.title}</span>
    </div>
  );
}
