import { itemAt, range } from "@dicelog/engine/basics";
import { type Board, type Die, type Line, PIPS, type Race, type SheetRow } from "@dicelog/engine/game";
import { padEnd, padStart, plainLines, type ScreenSize, shorten, tabulate, widthOf } from "./columns.js";
import { ownPanelLines, rivalsPanelLines } from "./panel-lines.js";
import { prose, proseList, showing, type TextLine } from "./wrapping.js";

const DIE_WIDTH = 10;

/** The five rows of one die, which is wider if its words need that. */
function rowsOfDie({ face, kept, label, name = "" }: Die): readonly string[] {
  const width = Math.max(DIE_WIDTH - 3, widthOf(label ?? "") + 2, widthOf(name) + 2);
  const centred = (text: string, fill: string): string => {
    const room = width - widthOf(text);
    return fill.repeat(room >> 1) + text + fill.repeat(room - (room >> 1));
  };
  const pip = (place: number): string => (PIPS[face - 1]?.includes(place) ? "●" : " ");
  const middle =
    label === undefined
      ? [2, 5, 8].map((end) => [end, end - 1, end - 2].map(pip).join(" "))
      : ["", label, ""];
  return [
    `╭${centred(name, "─")}╮`,
    ...middle.map((text) => `│${centred(text, " ")}│`),
    `╰${centred(kept ? "kept" : "", "─")}╯`,
  ];
}

/** Gives nothing if the dice would not fit in these columns. */
export function drawDice(dice: readonly Die[], columns: number): TextLine[] {
  const drawn = dice.map((die) => ({ rows: rowsOfDie(die), colour: die.colour }));
  const lines = range(5).map((row) => {
    const spans = [{ text: " " }, ...drawn.map(({ rows, colour }) => ({ text: ` ${rows[row]}`, colour }))];
    return { text: spans.map(({ text }) => text).join(""), spans };
  });
  return dice.length === 0 || widthOf(itemAt(lines, 0).text) > columns ? [] : lines;
}

function drawTiles({ tiles }: Board): readonly TextLine[] {
  return tiles ? [prose(`Tiles: ${tiles.map((tile) => tile || "-").join(" ")}`, INDENT)] : [];
}

const INDENT = "  ";
const GUTTER = "   │  ";
const NARROWEST_CELL = 5;
const WIDEST_CELL = 14;
const SHORTEST_FOLDED = 5;

/** For the heading, the legend, the roll, the pips and the prompt. */
const ROWS_BESIDE_SHEET = 10;

function sheetRows(
  sheet: readonly SheetRow[],
  names: readonly string[],
  seats: readonly number[],
  mover: number,
  cellWidth: number,
): string[] {
  const labelWidth = Math.max(...sheet.map(({ label }) => widthOf(label)));
  const row = (label: string, cell: (seat: number) => string): string =>
    padEnd(label, labelWidth) + seats.map((seat) => ` ${padStart(cell(seat), cellWidth)}`).join("");
  return [
    row("", (seat) => shorten(itemAt(names, seat), cellWidth)),
    ...sheet.map(({ label, cells, offer }) =>
      row(label, (seat) => (seat === mover && offer !== undefined ? `(${offer})` : `${cells[seat] ?? "-"}`)),
    ),
  ];
}

/** The lower half beside the upper. */
function folded([heading = "", ...rows]: readonly string[]): string[] {
  const half = Math.floor(rows.length / 2);
  const blank = " ".repeat(widthOf(heading));
  return [
    heading + GUTTER + heading,
    ...rows.slice(half).map((lower, at) => (rows.slice(0, half)[at] ?? blank) + GUTTER + lower),
  ];
}

/** Every player's card side by side: folded where there is room, and in groups of players where there is too little. */
function drawSheet(
  sheet: readonly SheetRow[],
  names: readonly string[],
  mover: number,
  { columns, rows }: ScreenSize,
): Line[] {
  const labelWidth = Math.max(...sheet.map(({ label }) => widthOf(label)));
  const roomIn = (width: number, seats: number): number => Math.floor((width - labelWidth) / seats) - 1;
  const narrowest = Math.max(
    NARROWEST_CELL,
    ...sheet.flatMap(({ cells }) => cells.map((cell) => `${cell ?? ""}`.length)),
  );
  const wanted = Math.max(narrowest, Math.min(WIDEST_CELL, Math.max(...names.map(widthOf))));
  const foldedRoom = roomIn((columns - INDENT.length - GUTTER.length) / 2, names.length);
  // On a short screen, shortened names are a fair price for the dice staying in view.
  const isFolded =
    sheet.length > SHORTEST_FOLDED &&
    foldedRoom >= (rows < sheet.length + ROWS_BESIDE_SHEET ? narrowest : wanted);
  const across = isFolded
    ? names.length
    : Math.max(
        1,
        Math.min(names.length, Math.floor((columns - INDENT.length - labelWidth) / (narrowest + 1))),
      );
  const cellWidth = Math.max(
    narrowest,
    Math.min(wanted, isFolded ? foldedRoom : roomIn(columns - INDENT.length, across)),
  );

  const groups = range(Math.ceil(names.length / across)).flatMap((group): Line[] => {
    const unfolded = sheetRows(
      sheet,
      names,
      range(names.length).slice(group * across, (group + 1) * across),
      mover,
      cellWidth,
    );
    const [heading = "", ...body] = (isFolded ? folded(unfolded) : unfolded).map((text) => INDENT + text);
    return [{ text: heading, tone: "heading" }, ...plainLines(body)];
  });
  const hasOffers = sheet.some(({ offer }) => offer !== undefined);
  return hasOffers
    ? [...groups, { text: `${INDENT}In brackets: what these dice would score.`, tone: "quiet" }]
    : groups;
}

function drawRace({ goal, lanes }: Race, names: readonly string[]): Line[] {
  const rows = lanes.map(({ banked, atRisk }, seat) => [
    `${INDENT}${shorten(itemAt(names, seat), 40)}`,
    `${banked}`,
    `of ${goal}${atRisk > 0 ? `, and ${atRisk} in hand` : ""}`,
  ]);
  return plainLines(tabulate(rows, "lrl"));
}

/** The scores, and what the mover's rivals hold. */
export function drawScores(
  board: Board,
  names: readonly string[],
  mover: number,
  size: ScreenSize,
): readonly TextLine[] {
  const { sheet, race } = board;
  return showing(
    ["totals"],
    [
      ...(sheet ? drawSheet(sheet, names, mover, size) : []),
      ...(race ? drawRace(race, names) : []),
      ...rivalsPanelLines(board, names, mover),
    ],
  );
}

export function drawStanding(
  board: Board,
  names: readonly string[],
  mover: number,
  size: ScreenSize,
): readonly TextLine[] {
  return showing(
    ["boxes", "totals"],
    [...drawScores(board, names, mover, size), ...drawTiles(board), ...ownPanelLines(board, names, mover)],
  );
}

/** What the mover chooses from: tiles, panels, and each open box with what the dice would score there. */
export function drawChoices(board: Board, names: readonly string[], mover: number): readonly TextLine[] {
  const { sheet = [] } = board;
  const open = sheet.filter(({ kind, cells }) => kind === "box" && cells[mover] === null);
  const group = (label: string, fits: (offer: number | undefined) => boolean): TextLine[] => {
    const items = open
      .filter(({ offer }) => fits(offer))
      .map(({ label: box, offer }) => (offer ? `${box} ${offer}` : box));
    return items.length > 0 ? [proseList(label, items)] : [];
  };
  const hasOffers = open.some(({ offer }) => offer !== undefined);
  return showing(
    ["boxes"],
    [
      ...drawTiles(board),
      ...ownPanelLines(board, names, mover),
      ...group("Would score:", (offer) => offer !== undefined && offer !== 0),
      ...group("0 in:", (offer) => offer === 0),
      ...group(hasOffers ? "Open, but not for these dice:" : "Open:", (offer) => offer === undefined),
    ],
  );
}
