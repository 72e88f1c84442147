// A board's panels in a terminal. Every mark is a character of its own, so nothing depends on colour.
import { distinct, groupDigits, itemAt, range } from "@dicelog/engine/basics";
import {
  type Board,
  type Box,
  type BoxRow,
  type Die,
  type Panel,
  plainMoveText,
  type Track,
} from "@dicelog/engine/game";
import { padEnd, padStart, shorten, widthOf } from "./columns.js";
import { prose, type TextLine } from "./wrapping.js";

const LONGEST_NAME = 10;
/** A taller track is drawn to scale. */
const MOST_STEPS_DRAWN = 20;

function trackLines(tracks: readonly Track[], names: readonly string[], seat: number): readonly TextLine[] {
  const labelWidth = Math.max(...tracks.map(({ label }) => widthOf(label)));
  const tallest = Math.max(...tracks.map(({ height }) => height));
  const scaled = (steps: number): number => Math.ceil(steps * Math.min(1, MOST_STEPS_DRAWN / tallest));
  return tracks.map(({ label, height, markers, atRisk }) => {
    const own = markers.find((marker) => (marker.seat ?? seat) === seat)?.at ?? 0;
    const steps = range(scaled(height)).map((step) => {
      const isAtRisk = atRisk && step >= scaled(atRisk.from) && step < scaled(atRisk.to);
      return isAtRisk ? "◆" : step < scaled(own) ? "●" : "·";
    });
    const nameOf = (whose: number | undefined): string =>
      whose === undefined ? "at" : shorten(itemAt(names, whose), LONGEST_NAME);
    const place = (at: number): string => (at >= height ? "top" : `${at}`);
    const places = [
      ...(atRisk ? [`${nameOf(atRisk.seat)} ${atRisk.from} → ${place(atRisk.to)}`] : []),
      ...markers
        .filter((marker) => !atRisk || marker.seat !== atRisk.seat)
        .map((marker) => `${nameOf(marker.seat)} ${place(marker.at)}`),
    ];
    const text = `  ${padStart(label, labelWidth)} ${padEnd(steps.join(""), scaled(tallest))}  ${places.join(", ")}`;
    return { text: text.trimEnd(), ...(atRisk && { tone: "heading" }) };
  });
}

function boxLines(rows: readonly BoxRow[]): readonly TextLine[] {
  const labelWidth = Math.max(...rows.map(({ label }) => widthOf(label)));
  const boxWidth = Math.max(...rows.flatMap(({ boxes }) => boxes.map(({ label }) => widthOf(label))));
  function mark({ label, state, moves }: Box): string {
    const text = padStart(state === "open" ? label : state === "crossed" ? "X" : "·", boxWidth);
    return moves?.length ? `[${text}]` : ` ${text} `;
  }
  return rows.map(({ label, colour, boxes }) => {
    // Neighbours share the column between them, so that a row fits a narrow screen.
    const marks = boxes
      .map(mark)
      .reduce((row, next) => (row.endsWith("]") ? row + next.slice(1) : row.slice(0, -1) + next));
    const text = `  ${padEnd(label, labelWidth)} ${marks}`.trimEnd();
    return { text, spans: [{ text, colour }] };
  });
}

/** Such as `3 green, 1 red`, for dice that have not been thrown, or else each label. */
function describePieces(pieces: readonly Die[]): string {
  if (pieces.length === 0) return "none";
  if (pieces.some(({ face, name, label }) => face > 0 || !name || label !== ""))
    return pieces.map(({ face, label }) => (face > 0 ? (label ?? face) : "?")).join(" ");
  const names = pieces.map(({ name }) => name);
  return distinct(names)
    .map((name) => `${names.filter((other) => other === name).length} ${name}`)
    .join(", ");
}

function phraseFor(panel: Panel): string | undefined {
  if (panel.kind === "pieces") return `${panel.label}: ${describePieces(panel.pieces)}`;
  if (panel.kind !== "count") return undefined;
  const { label, value, of, isAtRisk } = panel;
  return `${label}${isAtRisk ? " at risk" : ""}: ${groupDigits(value)}${of === undefined ? "" : ` of ${groupDigits(of)}`}`;
}

function inOneLine(phrases: readonly string[], tone?: TextLine["tone"]): readonly TextLine[] {
  const pieces = phrases.map((phrase, place) => (place < phrases.length - 1 ? `${phrase} ·` : phrase));
  return pieces.length > 0 ? [{ text: `  ${pieces.join(" ")}`, pieces, tone }] : [];
}

/** One owner's panels. Tracks are drawn as `seat` sees them. */
function groupLines(
  panels: readonly Panel[],
  names: readonly string[],
  seat: number,
  owner?: string,
): readonly TextLine[] {
  const phrases = panels.flatMap((panel) => phraseFor(panel) ?? []);
  const drawings = panels.flatMap((panel) =>
    panel.kind === "tracks"
      ? trackLines(panel.tracks, names, seat)
      : panel.kind === "boxes"
        ? boxLines(panel.rows)
        : [],
  );
  if (owner === undefined) return [...drawings, ...inOneLine(phrases)];
  return panels.length > 0 ? [...inOneLine([shorten(owner, 40), ...phrases]), ...drawings] : [];
}

/** The panels of every seat but this one. */
export function rivalsPanelLines(
  { panels = [] }: Board,
  names: readonly string[],
  seat: number,
): readonly TextLine[] {
  return names.flatMap((name, other) =>
    other === seat
      ? []
      : groupLines(
          panels.filter((panel) => panel.seat === other),
          names,
          other,
          name,
        ),
  );
}

/** What this seat needs in order to choose: its own panels and the table's, where the game stands, and what it may not do yet. */
export function ownPanelLines(board: Board, names: readonly string[], seat: number): readonly TextLine[] {
  const { panels, notes = [], round, task, buttons = [] } = board;
  if (!panels) return [];
  const aside = board.dice.filter(({ kept }) => kept);
  return [
    ...groupLines(
      panels.filter((panel) => panel.seat === seat),
      names,
      seat,
      names[seat],
    ),
    ...groupLines(
      panels.filter((panel) => panel.seat === undefined),
      names,
      seat,
    ),
    ...inOneLine(aside.length > 0 ? [`Set aside: ${describePieces(aside)}`] : []),
    ...inOneLine([...(round ? [`Round ${round.number} of ${round.of}`] : []), ...notes], "quiet"),
    ...(task ? [prose(task, "  ")] : []),
    ...buttons.flatMap(({ move, reason }) =>
      reason ? prose(`You cannot ${plainMoveText(move)} yet: ${reason}.`, "  ") : [],
    ),
  ];
}
