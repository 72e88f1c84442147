import type { Frame, ReportData } from "../src/report-data.js";
import { type GoTo, html, swatch, type View } from "./dom.js";

function remark({ decision, luck }: Frame): HTMLElement | undefined {
  if (decision?.cost)
    return html("span", { class: "remark bad" }, `✕ cost ${decision.cost}; best: ${decision.best}`);
  if (decision) return html("span", { class: "remark good" }, "✓ best");
  if (luck?.swing)
    return html("span", { class: "remark lucky" }, `${luck.swing === "good" ? "▲" : "▼"} ${luck.change}`);
  return luck && html("span", { class: "remark" }, luck.change);
}

export function moves({ frames, players }: ReportData, goTo: GoTo): View {
  const list = html("ol");
  const buttons = frames.map((frame, step) => {
    const button = html(
      "button",
      { type: "button", tabindex: -1 },
      html("span", {}, frame.text),
      remark(frame),
      frame.decision?.note && html("span", { class: "remark" }, "≠ the goals differ"),
    );
    button.addEventListener("click", () => goTo(step));
    const heading =
      frame.opensTurn && html("h3", {}, swatch(frame.player), html("bdi", {}, players[frame.player]?.name));
    list.append(html("li", {}, heading, button));
    return button;
  });
  let current = 0;
  list.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    goTo(current + (event.key === "ArrowDown" ? 1 : -1));
  });

  return {
    element: html("section", { class: "panel moves" }, html("h2", {}, "Moves"), list),
    show(_, step) {
      buttons[current]?.removeAttribute("aria-current");
      buttons[current]?.setAttribute("tabindex", "-1");
      current = step;
      const button = buttons[step];
      if (!button) return;
      // Only the move in view is a stop for Tab; the arrows reach the others.
      button.setAttribute("aria-current", "step");
      button.setAttribute("tabindex", "0");
      if (list.contains(document.activeElement)) button.focus({ preventScroll: true });
      list.scrollTop = button.offsetTop - list.clientHeight / 2;
    },
  };
}
