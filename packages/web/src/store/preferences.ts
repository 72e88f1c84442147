import { effect, type Signal, signal } from "@preact/signals";
import * as t from "io-ts";
import { recall, remember } from "./small-values.js";

function preference<A>(key: string, codec: { readonly is: t.Is<A> }, fallback: A): Signal<A> {
  const first = recall(key, codec) ?? fallback;
  const value = signal(first);
  let saved = first;
  effect(() => {
    if (value.value !== saved) remember(key, value.value);
    saved = value.value;
  });
  return value;
}

/** An empty `bot` is a person. A bot that was picked by name is meant for its `game` alone. */
const SeatChoice = t.intersection([t.type({ name: t.string, bot: t.string }), t.partial({ game: t.string })]);

export type SeatChoice = t.TypeOf<typeof SeatChoice>;

export const isCoached = preference("coach", t.boolean, false);

export const hasSound = preference("sound", t.boolean, true);

/** The name last given in a room. */
export const ownName = preference("name", t.string, "");

/** Who last played, by the way of playing. */
export const lastSeats = preference("seats", t.record(t.string, t.readonlyArray(SeatChoice)), {});

/** The positions that were answered rightly at the first try. */
export const mastered = preference("mastered", t.readonlyArray(t.string), []);
