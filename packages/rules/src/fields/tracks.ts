import { isRecord } from "@dicelog/engine/basics";
import * as t from "io-ts";
import {
  type Amount,
  AnAmount,
  amountOf,
  checkArgument,
  checkSettings,
  type FieldSettings,
  type Kind,
} from "./field.js";

/** Tracks that are named by numbers can be looked up by any number. */
type TrackName<Heights> = keyof Heights extends number ? number : keyof Heights & string;

type Steps = Record<string, number>;

/** A marker on each of some tracks, as its step from 0, by the track's name. */
export function tracks<Heights extends Readonly<Record<string, Amount>>>(
  heights: Heights,
  settings?: FieldSettings,
): Kind<Record<TrackName<Heights>, number>, readonly TrackName<Heights>[]>;
export function tracks(heights: Readonly<Record<string, Amount>>, settings: FieldSettings = {}): Kind<Steps> {
  checkArgument(
    "tracks",
    t.record(t.string, AnAmount, "an object with each track's height"),
    heights,
    "heights",
  );
  const entries = Object.entries(heights);
  // V8 looks a number up faster than the text of one.
  const names = entries.map(([name]) => (`${Number(name)}` === name ? Number(name) : name));
  // V8 spreads an object that has numbers for names far more slowly than this.
  function copy(value: Steps): Steps {
    const steps: Steps = {};
    for (const name of names) steps[name] = value[name] ?? 0;
    return steps;
  }
  function isSame(value: Steps, before: Steps): boolean {
    for (const name of names) if (value[name] !== before[name]) return false;
    return true;
  }
  return {
    ...checkSettings("tracks", settings),
    kind: "tracks",
    amounts: Object.values(heights),
    start: () => Object.fromEntries(entries.map(([name]) => [name, 0])),
    copy,
    settle: (value, before) => (isSame(value, before) ? before : copy(value)),
    flawIn(value, options) {
      if (!isRecord(value) || Object.keys(value).length !== entries.length)
        return "a step for each of its tracks";
      const [name, height = 0] =
        entries.find(([track, top]) => {
          const step = Number(value[track]);
          return !(Number.isInteger(value[track]) && step >= 0 && step <= amountOf(top, options));
        }) ?? [];
      return name && `a step from 0 to ${amountOf(height, options)} on track ${name}`;
    },
    key: (value) => names.map((name) => value[name]),
    draw: (value, { options, seat, movesWhere }) => ({
      kind: "tracks",
      tracks: entries.map(([label, height]) => ({
        label,
        height: amountOf(height, options),
        markers: value[label] ? [{ ...(seat !== undefined && { seat }), at: value[label] }] : [],
        moves: movesWhere((choice) => choice.some((track) => `${track}` === label)),
      })),
    }),
  };
}
