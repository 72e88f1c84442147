import { range } from "@dicelog/engine/basics";
import { field, type Options, optional } from "@dicelog/engine/game";
import {
  type Amount,
  AnAmount,
  amountOf,
  checkArgument,
  checkSettings,
  colourNamed,
  type FieldSettings,
  flawInList,
  inOrder,
  type Kind,
  type Label,
  SomeLabels,
  sameList,
} from "./field.js";

export interface TileSettings<Tile extends Label> extends FieldSettings {
  /** The tiles are the numbers from `from`, or 1, up to `to`. */
  readonly from?: Amount;
  readonly to?: Amount;
  /** In place of `from` and `to`, each tile's label. */
  readonly of?: readonly Tile[];
  /** The default is all. */
  readonly start?: "all" | "none";
  /** Keeps the tiles in the order that the rules put them in, with the top of the stack last. */
  readonly stacked?: boolean;
}

export interface TilesKind<Tile extends Label = Label> extends Kind<Tile[], readonly Tile[]> {
  /** Every tile that it may hold. */
  all(options: Options): readonly Label[];
}

const MEMBERS = {
  from: optional(AnAmount),
  to: optional(AnAmount),
  of: optional(SomeLabels),
  start: optional(field.oneOf("all", "none")),
  stacked: optional(field.flag),
};

export function isTiles(kind: Kind): kind is TilesKind {
  return kind.kind === "tiles";
}

/** Some of a set of tiles, as the list of their labels. */
export function tiles<const Tile extends Label = number>(settings: TileSettings<Tile>): TilesKind<Tile>;
export function tiles(settings: TileSettings<Label>): TilesKind {
  const shared = checkSettings("tiles", settings, MEMBERS);
  const { from = 1, to = 0, of, start = "all", stacked } = settings;
  if (!of) checkArgument("tiles", AnAmount, settings.to, "settings.to");

  function all(options: Options): readonly Label[] {
    const first = amountOf(from, options);
    return of ?? range(amountOf(to, options) - first + 1).map((place) => first + place);
  }

  function ordered(value: readonly Label[]): readonly Label[] {
    if (stacked) return value;
    return of ? value.toSorted((one, other) => of.indexOf(one) - of.indexOf(other)) : inOrder(value);
  }

  return {
    ...shared,
    kind: "tiles",
    amounts: [from, to],
    all,
    start: (options) => (start === "all" ? [...all(options)] : []),
    copy: (value) => value.slice(),
    settle: (value, before) => (sameList(value, before) ? before : ordered(value).slice()),
    flawIn: (value, options) => flawInList(value, all(options), false),
    key: (value) => value,
    draw(value, { options }) {
      const labels = all(options);
      const piece = (tile: Label) => ({
        face: labels.indexOf(tile) + 1,
        kept: false,
        label: labels.includes(tile) ? `${tile}` : "?",
        ...colourNamed(tile),
      });
      return { kind: "pieces", pieces: value.map(piece) };
    },
  };
}
