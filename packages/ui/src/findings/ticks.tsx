import type { Axis } from "@dicelog/pages";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { JSX } from "preact";

/** Charts are laid out in percent, so that they fit any width and their text keeps its size. */
export function scaleOf({ domain }: Pick<Axis, "domain">): ScaleLinear<number, number> {
  return scaleLinear(domain, [0, 100]).clamp(true);
}

export function ticksOf(axis: Axis): readonly number[] {
  return scaleOf(axis)
    .ticks(4)
    .filter((tick) => axis.isShare || Number.isInteger(tick));
}

export function Ticks({ axis, isUp }: { readonly axis: Axis; readonly isUp?: boolean }): JSX.Element {
  const scale = scaleOf(axis);
  const format = scale.tickFormat(4, axis.isShare ? "~%" : ",d");
  return (
    <div class={isUp ? "ticks up" : "ticks across"}>
      {ticksOf(axis).map((tick) => (
        <span key={tick} style={{ [isUp ? "bottom" : "left"]: `${scale(tick)}%` }}>
          {format(tick)}
        </span>
      ))}
    </div>
  );
}
