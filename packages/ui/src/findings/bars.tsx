import { distinct } from "@dicelog/engine/basics";
import type { Bars } from "@dicelog/pages";
import { Fragment, type JSX } from "preact";
import { scaleOf, Ticks, ticksOf } from "./ticks.js";

export function BarChart({ subject, axis, bars, mark }: Bars): JSX.Element {
  const scale = scaleOf(axis);
  const ticks = ticksOf(axis);
  const at = (value: number): string => `${scale(value)}%`;
  const upright = (value: number, kind: string, top = "0", bottom = "100%"): JSX.Element => (
    <line key={`${kind} ${value}`} class={kind} x1={at(value)} x2={at(value)} y1={top} y2={bottom} />
  );
  const legend = [
    bars.some(({ interval }) => interval) && "Whiskers show the 95% interval.",
    bars.some(({ interval }) => !interval) &&
      (bars.some(({ interval }) => interval) ? "A bar with none is exact." : "These are exact."),
    mark && `The dashed line is ${mark.label}.`,
  ];
  return (
    <>
      <div
        class={bars.length > 8 ? "bars many" : "bars"}
        role="img"
        aria-label={`${axis.title}, as bars. The table below has the numbers.`}
      >
        <span class="axis-title">{subject}</span>
        {bars.map(({ label, remark, value, interval, text }) => (
          <Fragment key={label}>
            <span class="label">
              <bdi>{label}</bdi> {remark && <small>{remark}</small>}
            </span>
            <svg aria-hidden="true">
              {ticks.map((tick) => upright(tick, "grid"))}
              <rect
                x={at(Math.min(0, value))}
                width={`${Math.abs(scale(value) - scale(0))}%`}
                y="18%"
                height="64%"
              />
              {mark && upright(mark.value, "mark")}
              {interval && (
                <line class="whisker" x1={at(interval[0])} x2={at(interval[1])} y1="50%" y2="50%" />
              )}
              {interval && distinct(interval).map((end) => upright(end, "whisker", "32%", "68%"))}
            </svg>
            <strong>{text}</strong>
          </Fragment>
        ))}
        <Ticks axis={axis} />
        <span class="axis-title across">{axis.title}</span>
      </div>
      <p class="aside">{legend.filter(Boolean).join(" ")}</p>
    </>
  );
}
