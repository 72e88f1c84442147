import * as t from "io-ts";
import { Count } from "../game/fields.js";
import type { Step } from "../game/step.js";

/** A bot played a person's seat from one seq until another, or still does. A log's events cannot show it. */
export const StandIn = t.intersection(
  [t.type({ seat: Count, bot: t.string, from: Count }), t.partial({ to: Count })],
  "a stand-in",
);

export interface StandIn extends t.TypeOf<typeof StandIn> {}

export const StandIns = t.readonlyArray(StandIn, "a list of stand-ins");

/** The bot that took this step in a person's place, if one did. */
export function standInAt(
  standIns: readonly StandIn[] | undefined,
  { seat, seq }: Pick<Step, "seat" | "seq">,
): string | undefined {
  return standIns?.find(({ from, to = seq + 1, ...one }) => one.seat === seat && from <= seq && seq < to)
    ?.bot;
}

/** A bot may have been called and sent away again before its seat had anything to decide. */
export function standInsThatMoved(standIns: readonly StandIn[], steps: readonly Step[]): readonly StandIn[] {
  return standIns.filter((one) => steps.some((step) => step.input.kind === "move" && standInAt([one], step)));
}

/** The bot that plays this seat just now, if one does. */
export function standInFor(
  { standIns }: { readonly standIns?: readonly StandIn[] },
  seat: number,
): string | undefined {
  return standIns?.find((one) => one.seat === seat && one.to === undefined)?.bot;
}
