import { isRecord } from "@dicelog/engine/basics";
import { type Box, field, optional } from "@dicelog/engine/game";
import * as t from "io-ts";
import {
  checkArgument,
  checkSettings,
  colourNamed,
  type FieldSettings,
  flawInList,
  type Kind,
  type Label,
  SomeLabels,
  sameList,
} from "./field.js";

export interface BoxSettings extends FieldSettings {
  /** Passes the boxes to the left of a row's last cross, which no move can then pick. */
  readonly leftToRight?: boolean;
}

type Crosses = Record<string, Label[]>;

/** Rows of boxes to cross. By each row's name, it holds the labels of those that are crossed, from the left. */
export function boxes<Row extends string, L extends Label>(
  rows: Readonly<Record<Row, readonly L[]>>,
  settings?: BoxSettings,
): Kind<Record<Row, L[]>, readonly [row: Row, box: L]>;
export function boxes(
  rows: Readonly<Record<string, readonly Label[]>>,
  settings: BoxSettings = {},
): Kind<Crosses> {
  checkArgument("boxes", t.record(t.string, SomeLabels, "an object with each row's boxes"), rows, "rows");
  const entries = Object.entries(rows);

  function eachRow(crossesIn: (row: string, labels: readonly Label[]) => Label[]): Crosses {
    const crosses: Crosses = {};
    for (const [row, labels] of entries) crosses[row] = crossesIn(row, labels);
    return crosses;
  }

  function stateOf(labels: readonly Label[], crossed: readonly Label[], label: Label): Box["state"] {
    if (crossed.includes(label)) return "crossed";
    return settings.leftToRight && labels.indexOf(label) < labels.indexOf(crossed.at(-1) ?? "")
      ? "passed"
      : "open";
  }

  return {
    ...checkSettings("boxes", settings, { leftToRight: optional(field.flag) }),
    kind: "boxes",
    amounts: [],
    start: () => eachRow(() => []),
    copy: (value) => eachRow((row) => value[row]?.slice() ?? []),
    settle(value, before) {
      if (entries.every(([row]) => sameList(value[row] ?? [], before[row] ?? []))) return before;
      return eachRow((row, labels) =>
        (value[row] ?? []).toSorted((one, other) => labels.indexOf(one) - labels.indexOf(other)),
      );
    },
    flawIn(value) {
      if (!isRecord(value) || Object.keys(value).length !== entries.length)
        return "a list for each of its rows";
      const flaws = entries.map(([row, labels]) => [row, flawInList(value[row], labels, false)]);
      const [row, flaw] = flaws.find(([, one]) => one !== undefined) ?? [];
      return flaw && `in row ${row} ${flaw}`;
    },
    allows(value, [row = "", label = ""]) {
      const labels = Object.hasOwn(rows, row) ? rows[row] : undefined;
      return labels?.includes(label) === true && stateOf(labels, value[row] ?? [], label) === "open";
    },
    key: Object.values,
    draw: (value, { movesWhere }) => ({
      kind: "boxes",
      rows: entries.map(([row, labels]) => ({
        label: row,
        ...colourNamed(row),
        boxes: labels.map((label) => {
          const moves = movesWhere((choice) => choice[0] === row && choice[1] === label);
          return {
            label: `${label}`,
            state: stateOf(labels, value[row] ?? [], label),
            ...(moves.length > 0 && { moves }),
          };
        }),
      })),
    }),
  };
}
