import { itemsOf, poppedTo, pushed, type Stack } from "../basics/stack.js";
import type { Game } from "../game/game.js";
import type { Step } from "../game/step.js";
import type { Match } from "./match.js";
import { rewound, undoing } from "./undoing.js";

/** The steps that stood when the correction began. */
function standingBefore({ steps, correction }: Match): readonly Step[] {
  const from = correction?.from ?? poppedTo(steps, ({ input }) => input.kind === "undo")?.top.seq ?? 0;
  let standing: Stack<Step> | undefined;
  for (const step of itemsOf(steps)) {
    const { input } = step;
    if (input.kind === "undo" && step.seq >= from) break;
    standing =
      input.kind === "undo" || input.kind === "retract"
        ? standing && rewound(standing, input)
        : pushed(standing, step);
  }
  return itemsOf(standing);
}

/** The game as it stood before its correction, however far that has gone. The log only grows, so the old entries are made again. */
export function withoutCorrection<G extends Game>(match: Match<G>): Match<G> {
  if (!match.correction) return match;
  const before = standingBefore(match);
  const changed = itemsOf(match.standingSteps).find((step, place) => step !== before[place]);
  const back = changed && undoing(poppedTo(match.standingSteps, (step) => step === changed));
  const shared = back ? match.apply(back) : match;
  return before
    .slice(shared.standingSteps.size)
    .reduce((earlier, { input }) => earlier.apply(input), shared)
    .with({ correction: undefined, undone: undefined });
}
