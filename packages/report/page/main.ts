import type { ReportData } from "../src/report-data.js";
import { board } from "./board.js";
import { chart } from "./chart.js";
import { controls } from "./controls.js";
import { html } from "./dom.js";
import { moves } from "./moves.js";
import { summary } from "./summary.js";

const report: ReportData = JSON.parse(document.getElementById("report")?.textContent ?? "");

function show(wanted: number): number {
  const step = Math.max(0, Math.min(report.frames.length - 1, wanted));
  const frame = report.frames[step];
  if (frame) for (const view of [stepper, ...panels]) view.show(frame, step);
  return step;
}

function goTo(wanted: number): void {
  history.replaceState(null, "", `#step=${show(wanted)}`);
}

function followAddress(): void {
  show(Number(/step=(\d+)/.exec(location.hash)?.[1] ?? 0));
}

const stepper = controls(report, goTo);
const panels = [board(report, stepper.element), chart(report, goTo), moves(report, goTo)];
const meanings =
  "Luck is what the dice gave beyond the expected. Skill is what mistakes cost, so 0 is perfect play.";

document.body.append(
  summary(report),
  html("main", {}, ...panels.map(({ element }) => element)),
  html(
    "footer",
    {},
    html("p", {}, report.unit !== "score" && `${meanings} `, report.caveat),
    html(
      "p",
      {},
      "Keys: ← and → step, Home and End jump, p plays, m goes to the next mistake. Made with dicelog.",
    ),
  ),
);
window.addEventListener("hashchange", followAddress);
followAddress();
