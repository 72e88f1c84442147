import type { PlayerSummary, ReportData } from "../src/report-data.js";
import { html, span, swatch } from "./dom.js";

function gauge(label: string, figure: string, share: number): readonly HTMLElement[] {
  return [
    html("dt", {}, label),
    html(
      "dd",
      { class: "gauge", "aria-hidden": "true" },
      span(share < 0 ? "loss" : "gain", 0.5, 0.5 + share / 2),
    ),
    html("dd", { class: "figure" }, figure),
  ];
}

function playerCard({ name, role, score, won, ledger }: PlayerSummary, seat: number): HTMLElement {
  return html(
    "li",
    { class: "panel player" },
    html(
      "div",
      { class: "who" },
      swatch(seat),
      html("h2", {}, html("bdi", {}, name)),
      won && html("span", { class: "badge" }, "★ Winner"),
      html("strong", { class: "score" }, `${score}`),
    ),
    ledger &&
      html(
        "dl",
        {},
        ...gauge("Luck", ledger.luck, ledger.luckShare),
        ...gauge("Skill", ledger.cost, ledger.costShare),
      ),
    html("p", { class: "aside" }, [ledger?.accuracy, role].filter(Boolean).join(" · ")),
  );
}

export function summary({ title, headline, players }: ReportData): HTMLElement {
  return html(
    "header",
    {},
    html("p", { class: "kicker" }, title),
    html("h1", {}, headline),
    html("ul", { class: "players", "aria-label": "Players" }, ...players.map(playerCard)),
  );
}
