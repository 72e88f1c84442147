import type { Die } from "@dicelog/engine";
import { html, svg } from "./dom.js";

/** For each face, its places on a grid of three by three. */
const PIPS: readonly (readonly number[])[] = [
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];

export function die({ face, kept }: Die): HTMLElement {
  const pips = (PIPS[face - 1] ?? []).map((place) =>
    svg("circle", { cx: 16 + 14 * (place % 3), cy: 16 + 14 * Math.floor(place / 3), r: 5 }),
  );
  return html(
    "div",
    { class: kept ? "die kept" : "die", role: "img", "aria-label": kept ? `${face}, kept` : `${face}` },
    svg("svg", { viewBox: "0 0 60 60" }, svg("rect", { x: 2, y: 2, width: 56, height: 56, rx: 12 }), ...pips),
    html("span", {}, kept && "kept"),
  );
}
