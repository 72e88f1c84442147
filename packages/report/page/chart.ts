import type { ReportData } from "../src/report-data.js";
import { type GoTo, html, svg, swatch, type View } from "./dom.js";
import { HEIGHT, plot } from "./plot.js";

function titleOf({ unit, players }: ReportData): string {
  if (unit === "win-chance") return `${players[0]?.name}'s chance of winning`;
  return unit === "points" ? "Expected final score" : "Scores";
}

export function chart(report: ReportData, goTo: GoTo): View {
  const title = titleOf(report);
  const canvas = svg("svg", {
    class: "plot",
    height: HEIGHT,
    role: "img",
    "aria-label": `Chart: ${title}, step by step`,
  });
  const frame = html("div", {}, canvas);
  const cursor = svg("path", { class: "cursor" });
  const legend = html("ul", { class: "legend" });
  let drawn = plot(report, 600);
  let current = 0;

  const placeCursor = (): void => cursor.setAttribute("d", `M${drawn.xOf(current)} 4V${HEIGHT - 4}`);
  // Drawn at its real size, so that its text is as legible on a phone as anywhere.
  new ResizeObserver(() => {
    drawn = plot(report, frame.clientWidth);
    canvas.replaceChildren(cursor);
    for (const shape of drawn.shapes) canvas.append(shape);
    placeCursor();
  }).observe(frame);
  canvas.addEventListener("click", ({ target, clientX }) => {
    const marked = target instanceof Element ? target.closest(".mark")?.getAttribute("data-step") : undefined;
    goTo(marked ? Number(marked) : drawn.stepAt(clientX - canvas.getBoundingClientRect().left));
  });

  const key =
    report.unit !== "score" && html("p", { class: "aside" }, "✕ mistake  ▲ lucky for the roller  ▼ unlucky");
  return {
    element: html("section", { class: "panel chart" }, html("h2", {}, title), legend, frame, key),
    show({ labels }, step) {
      current = step;
      placeCursor();
      legend.replaceChildren(
        ...report.players.map(({ name }, seat) =>
          html(
            "li",
            {},
            (report.unit !== "win-chance" || seat === 0) && swatch(seat),
            html("bdi", {}, name),
            html("strong", {}, labels[seat]),
          ),
        ),
      );
    },
  };
}
