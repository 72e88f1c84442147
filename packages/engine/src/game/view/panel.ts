// The parts of a board that show what a game remembers, beside its dice and its scores.
import type { Die } from "../die.js";
import type { Move } from "../move.js";

/** Something that can be tapped. A tap selects the first of its `moves`, and each further tap the next. */
export interface Spot<M = Move> {
  readonly label: string;
  readonly moves?: readonly M[];
}

export interface Track<M = Move> extends Spot<M> {
  readonly height: number;
  /** A marker with no seat is everyone's. */
  readonly markers: readonly { readonly seat?: number; readonly at: number }[];
  /** The steps of this turn, which a bust would lose. */
  readonly atRisk?: { readonly seat: number; readonly from: number; readonly to: number };
}

export interface Box<M = Move> extends Spot<M> {
  readonly state: "open" | "crossed" | "passed";
}

export interface BoxRow<M = Move> {
  readonly label: string;
  readonly colour?: string;
  readonly boxes: readonly Box<M>[];
}

export type PanelContent<M = Move> =
  | { readonly kind: "count"; readonly value: number; readonly of?: number; readonly isAtRisk?: boolean }
  | { readonly kind: "pieces"; readonly pieces: readonly Die[] }
  | { readonly kind: "tracks"; readonly tracks: readonly Track<M>[] }
  | { readonly kind: "boxes"; readonly rows: readonly BoxRow<M>[] };

/** A panel with no seat belongs to the table or the turn. */
export type Panel<M = Move> = PanelContent<M> & { readonly label: string; readonly seat?: number };

/** Makes the moves of one type by setting each part of their `choice`, where they are too many for buttons. */
export interface Dial {
  readonly type: string;
  /** What each part is called. One that is called "face" is drawn as a die. */
  readonly parts?: readonly string[];
}

export function choiceIn(move: Move): readonly unknown[] {
  return "choice" in move ? [move.choice].flat() : [];
}

export function spotsIn(panel: Panel): readonly Spot[] {
  if (panel.kind === "tracks") return panel.tracks;
  return panel.kind === "boxes" ? panel.rows.flatMap(({ boxes }) => boxes) : [];
}
