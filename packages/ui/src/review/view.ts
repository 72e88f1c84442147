import type { Frame, ReportData } from "@dicelog/pages";
import type { Seated } from "../avatar.js";

/** What every part of a review is given. */
export interface ReviewView {
  readonly report: ReportData;
  readonly players: readonly Seated[];
  /** The seats: the reader's own, then other people's, and then bots', with the better first among each. */
  readonly order: readonly number[];
  readonly step: number;
  readonly frame: Frame;
  /** The steps whose move cost something, worst first. */
  readonly mistakes: readonly number[];
  goTo(step: number): void;
}

export function weightOf(frame: Frame | undefined): number {
  return frame?.decision?.weight ?? 0;
}

export function isSerious(frame: Frame): boolean {
  return weightOf(frame) >= 1;
}
