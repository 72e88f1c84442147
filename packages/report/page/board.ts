import type { Frame, ReportData } from "../src/report-data.js";
import { die } from "./dice.js";
import { html, type View } from "./dom.js";
import { standing } from "./standing.js";

function verdict({ decision, luck }: Frame): HTMLElement {
  if (decision?.cost) {
    const weight = decision.serious ? "Mistake" : "Slip";
    return html(
      "p",
      { class: "verdict bad" },
      `✕ ${weight}: best was `,
      html("strong", {}, decision.best),
      `. It cost ${decision.cost}.`,
    );
  }
  if (decision) return html("p", { class: "verdict good" }, "✓ The best move.");
  if (luck?.swing)
    return html(
      "p",
      { class: "verdict lucky" },
      `${luck.swing === "good" ? "▲ Lucky" : "▼ Unlucky"}: ${luck.change}`,
    );
  return html("p", { class: "verdict" }, luck && `Luck: ${luck.change}`);
}

export function board(report: ReportData, controls: HTMLElement): View {
  const words = html("div", { class: "words", "aria-live": "polite" });
  const dice = html("div", { class: "dice" });
  // It scrolls sideways when there are many players, so a keyboard must be able to reach it.
  const scores = html("div", { class: "standing", tabindex: 0, role: "group", "aria-label": "Scores" });
  return {
    element: html(
      "section",
      { class: "panel board", "aria-label": "Board" },
      html("div", { class: "felt" }, words, dice),
      controls,
      scores,
    ),
    show(frame, step) {
      const mover = `${report.players[frame.player]?.name}`;
      words.replaceChildren(
        html("p", { class: "mover" }, html("bdi", {}, mover), step === 0 && " goes first"),
        html("p", { class: "event" }, frame.text),
        verdict(frame),
        ...(frame.decision?.note ? [html("p", { class: "goals" }, frame.decision.note)] : []),
      );
      dice.replaceChildren(
        ...frame.faces.map((face, place) => die({ face, kept: frame.kept.includes(place) })),
      );
      scores.replaceChildren(standing(report, frame, step));
      const column = scores.querySelector("th.mover");
      if (column instanceof HTMLElement)
        scores.scrollLeft = column.offsetLeft + column.offsetWidth + 32 - scores.clientWidth;
    },
  };
}
