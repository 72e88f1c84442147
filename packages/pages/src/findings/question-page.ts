// A page of questions, each answered by a sentence and a chart. It is plain data, which `ui` draws.

import type { Interval } from "@dicelog/arena";

export interface Axis {
  readonly title: string;
  readonly domain: Interval;
  /** Whether the values are shown in percent. */
  readonly isShare?: boolean;
}

export interface Bar {
  readonly label: string;
  readonly remark?: string;
  readonly value: number;
  /** Absent if the value is exact. */
  readonly interval?: Interval;
  readonly text: string;
}

export interface Bars {
  readonly kind: "bars";
  /** What each bar is of. */
  readonly subject: string;
  readonly axis: Axis;
  readonly bars: readonly Bar[];
  /** A value to hold the bars against, such as a fair share. */
  readonly mark?: { readonly value: number; readonly label: string };
}

export interface Histogram {
  readonly kind: "histogram";
  readonly across: Axis;
  readonly up: Axis;
  /** Equal in width, and filling `across`. */
  readonly shares: readonly number[];
}

export interface HeatMap {
  readonly kind: "heat";
  readonly rows: { readonly title: string; readonly labels: readonly string[] };
  readonly columns: { readonly title: string; readonly labels: readonly string[] };
  /** From the lightest shade to the darkest. */
  readonly domain: Interval;
  readonly cells: readonly (readonly (number | null)[])[];
}

export interface Answer {
  /** Which of several that stand side by side. */
  readonly name?: string;
  readonly sentence: string;
  readonly chart?: Bars | Histogram | HeatMap;
  /** Headings, and then rows. A heat map is its own table. */
  readonly table?: readonly (readonly string[])[];
  /** Text that keeps its lines, such as a program's last words. */
  readonly quoted?: string;
}

export interface Question {
  readonly question: string;
  readonly answers: readonly Answer[];
  /** Whether the question needs the page's whole width. */
  readonly isWide?: boolean;
  /** How its figures were come by. */
  readonly method?: string;
}

export interface QuestionPage {
  readonly title: string;
  readonly lead: string;
  /** Shown at the top, before any figure. */
  readonly warnings?: readonly string[];
  readonly questions: readonly Question[];
  /** The command that gives the same figures again. */
  readonly command: string;
}
