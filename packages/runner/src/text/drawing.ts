import { type Board, type Die, itemAt, type Line, type Race, range, type SheetRow } from "@dicelog/engine";
import {
  padEnd,
  padStart,
  plainLines,
  SCREEN_WIDTH,
  shorten,
  tabulate,
  widthOf,
  wrapList,
} from "./columns.js";

const PIPS: readonly (readonly string[])[] = [
  ["     ", "  ●  ", "     "],
  ["●    ", "     ", "    ●"],
  ["●    ", "  ●  ", "    ●"],
  ["●   ●", "     ", "●   ●"],
  ["●   ●", "  ●  ", "●   ●"],
  ["●   ●", "●   ●", "●   ●"],
];

export function drawDice(dice: readonly Die[]): Line[] {
  const drawn = dice.map(({ face, kept }) => [
    "╭───────╮",
    ...itemAt(PIPS, face - 1).map((pips) => `│ ${pips} │`),
    kept ? "╰─kept──╯" : "╰───────╯",
  ]);
  return range(5).map((row) => ({ text: `  ${drawn.map((die) => die[row]).join(" ")}` }));
}

const INDENT = "  ";
const GUTTER = "   │  ";
const NARROWEST_CELL = 5;
const WIDEST_CELL = 14;

/** Every player's card side by side. With room to spare, the lower half stands beside the upper. */
function drawSheet(sheet: readonly SheetRow[], names: readonly string[], mover: number): Line[] {
  const labelWidth = Math.max(...sheet.map(({ label }) => label.length));
  const roomIn = (width: number): number => Math.floor((width - labelWidth) / names.length) - 1;
  const wanted = Math.min(WIDEST_CELL, Math.max(NARROWEST_CELL, ...names.map(widthOf)));
  const isFolded = roomIn((SCREEN_WIDTH - INDENT.length - GUTTER.length) / 2) >= wanted;
  const cellWidth = Math.min(wanted, roomIn(SCREEN_WIDTH - INDENT.length));

  const row = (label: string, cells: readonly string[]): string =>
    padEnd(label, labelWidth) + cells.map((cell) => ` ${padStart(cell, cellWidth)}`).join("");
  const heading = row(
    "",
    names.map((name) => shorten(name, cellWidth)),
  );
  const rows = sheet.map(({ label, cells, offer }) =>
    row(
      label,
      cells.map((cell, seat) => (seat === mover && offer !== undefined ? `(${offer})` : `${cell ?? "-"}`)),
    ),
  );
  const half = Math.floor(rows.length / 2);
  const body = isFolded
    ? rows.slice(half).map(
        (lower, at) =>
          (rows.slice(0, half)[at] ??
            row(
              "",
              names.map(() => ""),
            )) +
          GUTTER +
          lower,
      )
    : rows;
  const hasOffers = sheet.some(({ offer }) => offer !== undefined);
  return [
    { text: INDENT + (isFolded ? heading + GUTTER + heading : heading), tone: "heading" },
    ...plainLines(body.map((text) => INDENT + text)),
    ...(hasOffers
      ? [{ text: `${INDENT}In brackets: what these dice would score.`, tone: "quiet" } as const]
      : []),
  ];
}

function drawRace({ goal, lanes }: Race, names: readonly string[]): Line[] {
  const rows = lanes.map(({ banked, atRisk }, seat) => [
    `${INDENT}${shorten(itemAt(names, seat), 40)}`,
    `${banked}`,
    `of ${goal}${atRisk > 0 ? `, and ${atRisk} in hand` : ""}`,
  ]);
  return plainLines(tabulate(rows, "lrl"));
}

export function drawStanding({ sheet, race }: Board, names: readonly string[], mover: number): Line[] {
  return [...(sheet ? drawSheet(sheet, names, mover) : []), ...(race ? drawRace(race, names) : [])];
}

/** What the dice would score, without the rest of the card. */
export function drawOffers({ sheet = [] }: Board): Line[] {
  const open = sheet.filter(({ offer }) => offer !== undefined);
  const scoring = open.filter(({ offer }) => offer !== 0);
  const blank = open.filter(({ offer }) => offer === 0);
  const offers = [...scoring, ...(blank.length > 3 ? [] : blank)].map(
    ({ label, offer }) => `${label} ${offer}`,
  );
  const rest = blank.length > 3 ? [scoring.length > 0 ? "0 in the rest" : "0 in any open box"] : [];
  return open.length === 0 ? [] : plainLines(wrapList("Would score:", [...offers, ...rest]));
}
