import type { Race, SheetRow } from "@dicelog/engine";
import type { Frame, ReportData } from "../src/report-data.js";
import { html, span } from "./dom.js";

function race({ goal, lanes }: Race, { players }: ReportData, mover: number): HTMLElement {
  const share = (points: number): number => Math.min(1, points / goal);
  const rows = lanes.map(({ banked, atRisk }, seat) =>
    html(
      "li",
      { class: `seat-${seat}${seat === mover ? " mover" : ""}` },
      html("bdi", {}, players[seat]?.name),
      html(
        "span",
        { class: "tally" },
        html("strong", {}, `${banked}`),
        atRisk > 0 && ` + ${atRisk} in hand`,
        ` / ${goal}`,
      ),
      html(
        "div",
        { class: "track" },
        span("banked", 0, share(banked)),
        span("at-risk", share(banked), share(banked + atRisk)),
      ),
    ),
  );
  return html("ul", { class: "race", "aria-label": "Banks" }, ...rows);
}

function sheetRow(
  { label, kind, cells, offer }: SheetRow,
  earlier: SheetRow | undefined,
  mover: number,
): HTMLElement {
  const columns = cells.map((points, seat) => {
    if (seat === mover && offer !== undefined)
      return html("td", { class: "offer", title: "What these dice would score" }, `(${offer})`);
    const isNew = kind === "box" && earlier !== undefined && earlier.cells[seat] !== points;
    return html("td", {}, isNew ? html("mark", {}, `${points}`) : `${points ?? "·"}`);
  });
  return html("tr", { class: kind }, html("th", { scope: "row" }, label.replaceAll("-", " ")), ...columns);
}

function sheet(report: ReportData, frame: Frame, previous: Frame | undefined): HTMLElement {
  const rowsAt = (when: Frame | undefined): readonly SheetRow[] =>
    (when?.sheet ?? []).flatMap((place) => report.sheetRows[place] ?? []);
  const earlier = rowsAt(previous);
  const rows = rowsAt(frame).map((row, index) => sheetRow(row, earlier[index], frame.player));
  const table = (part: readonly HTMLElement[]): HTMLElement => {
    const names = report.players.map(({ name }, seat) =>
      html(
        "th",
        { scope: "col", title: name, class: seat === frame.player ? "mover" : "" },
        html("bdi", {}, name),
      ),
    );
    return html(
      "table",
      {},
      html("thead", {}, html("tr", {}, html("td"), ...names)),
      html("tbody", {}, ...part),
    );
  };
  const half = report.players.length <= 3 && rows.length > 8 ? Math.floor(rows.length / 2) : 0;
  return html("div", { class: "sheet" }, half > 0 && table(rows.slice(0, half)), table(rows.slice(half)));
}

export function standing(report: ReportData, frame: Frame, step: number): HTMLElement {
  return frame.race ? race(frame.race, report, frame.player) : sheet(report, frame, report.frames[step - 1]);
}
