import type { ReportData } from "@dicelog/pages";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useWidth } from "../use-width.js";
import { isDuel, type Mark, plot } from "./plot.js";
import type { ReviewView } from "./view.js";

const SHAPES: Readonly<Record<Mark["kind"], string>> = {
  mistake: "M-4.5-4.5l9 9M4.5-4.5l-9 9",
  slip: "M-2.5-2.5l5 5M2.5-2.5l-5 5",
  good: "M0-6l6 10h-12z",
  bad: "M0 6l6-10h-12z",
};

/** How near a tap must be to a mark, in pixels, to pick that mark. */
const REACH = 14;

function titleOf(report: ReportData): string {
  if (isDuel(report)) return `${report.players[0]?.name}'s chance of winning`;
  if (report.unit === "win-chance") return "Chances of winning";
  const points = report.horizon === "turn" ? "Expected score after the turn" : "Expected final score";
  return `${report.unit === "points" ? points : "Scores"}${report.lowestWins ? ", lowest on top" : ""}`;
}

function Drawing({
  report,
  mistakes,
  step,
  goTo,
  pixels,
  rem,
}: ReviewView & { readonly pixels: number; readonly rem: number }): JSX.Element {
  const { height, ticks, lines, area, marks, xOf, stepAt } = useMemo(
    () => plot(report, mistakes, pixels, rem),
    [report, mistakes, pixels, rem],
  );
  function pick(x: number, y: number): void {
    const distance = (mark: Mark): number => Math.hypot(mark.x - x, mark.y - y);
    const [nearest] = marks
      .filter((mark) => distance(mark) < REACH)
      .sort((a, b) => distance(a) - distance(b));
    goTo(nearest?.step ?? stepAt(x));
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the slider and the arrow keys go to the same steps
    <svg
      class="plot"
      height={height}
      role="img"
      aria-label={`Chart: ${titleOf(report)}, step by step`}
      onClick={({ clientX, clientY, currentTarget }) => {
        const { left, top } = currentTarget.getBoundingClientRect();
        pick(clientX - left, clientY - top);
      }}
    >
      {ticks.map(({ label, y }) => (
        <g key={label}>
          <path class="grid" d={`M${xOf(0)} ${y}H${pixels}`} />
          <text x={xOf(0) - 6} y={y} dy="0.35em">
            {label}
          </text>
        </g>
      ))}
      {area && <path class="area seat-0" d={area} />}
      {lines.map((path, seat) => (
        <path key={seat} class={`line seat-${seat}`} d={path} />
      ))}
      <path class="cursor" d={`M${xOf(step)} 2V${height - 2}`} />
      {marks.map(({ step: at, kind, x, y }) => (
        <path key={at} class={`mark ${kind}`} transform={`translate(${x} ${y})`} d={SHAPES[kind]} />
      ))}
    </svg>
  );
}

export function Chart(view: ReviewView): JSX.Element {
  const { report, players, frame } = view;
  // The chart is drawn at its real size, so that its text is as legible on a phone as anywhere.
  const { ref, pixels, rem } = useWidth();
  return (
    <section class="panel chart">
      <h2>{titleOf(report)}</h2>
      <div ref={ref}>{pixels > 0 && <Drawing {...view} pixels={pixels} rem={rem} />}</div>
      <ul class="legend">
        {players.map(({ seat, name }) => (
          <li key={seat}>
            <svg class={`seat-${seat}`} viewBox="0 0 26 8" aria-hidden="true">
              {(seat === 0 || !isDuel(report)) && <path class="line" d="M1 4H25" />}
            </svg>
            <bdi>{name}</bdi>
            <strong>{frame.labels[seat]}</strong>
          </li>
        ))}
      </ul>
      {report.unit !== "score" && <p class="aside">✕ mistake · ▲ lucky for the roller · ▼ unlucky</p>}
    </section>
  );
}
