// Looks for a wrong key in random games. It reaches deep into a game that is too big to test in full, but proves nothing.
import { itemsOf, pushed, type Stack, sameValue } from "@dicelog/engine/basics";
import type { ChartState, Move } from "@dicelog/engine/game";
import { type Clash, futureOf, outcomeOf, type Way } from "./key-test.js";
import type { Stepper } from "./stepper.js";
import { MOST_LISTED } from "./throws.js";

/** About a twentieth of a second. */
const SEARCH_STEPS = 25_000;
/** Once there is a clash, these are spent on finding a nearer one, which is easier to follow. */
const SHRINKING_STEPS = 150_000;
const LONGEST_WALK = 1000;

interface Visit {
  readonly state: ChartState;
  readonly inputs: Stack<Move> | undefined;
}

function depthOf({ inputs }: Visit): number {
  return inputs?.size ?? 0;
}

/** `input` is one that the second takes. */
function playDifferently(stepper: Stepper, one: ChartState, other: ChartState, input: Move): boolean {
  const { standing } = stepper.game;
  if (sameValue(one.context, other.context)) return false;
  if (standing(one.context).seat !== standing(other.context).seat) return true;
  const keyOf = (next: ChartState): number => (next.awaits === "nothing" ? 0 : stepper.printOf(next).low);
  const resultFrom = (state: ChartState): number => {
    const next = stepper.step(state, input);
    return outcomeOf(stepper, standing(state.context).scores, next, keyOf(next));
  };
  if (one.awaits === "dice") {
    // Going through every throw is slow, so that is only done to confirm what one throw suggests.
    const [first, second] = [stepper.throwsIn(one), stepper.throwsIn(other)];
    if (Math.max(first.size, second.size) > MOST_LISTED) return false;
    if (sameValue(first.sides, second.sides) && resultFrom(one) === resultFrom(other)) return false;
  }
  return futureOf(stepper, one, keyOf) !== futureOf(stepper, other, keyOf);
}

export function clashInRandomGames(stepper: Stepper, steps = SEARCH_STEPS): Clash | undefined {
  const start: Visit = { state: stepper.start(), inputs: undefined };
  const nearest = new Map<string, Visit>();
  const before = stepper.steps;
  const wayOf = ({ state, inputs }: Visit): Way => ({ state, inputs: itemsOf(inputs) });
  let clash: Clash | undefined;
  let limit = start.state.awaits === "nothing" ? 0 : LONGEST_WALK;
  while (stepper.steps - before < (clash ? SHRINKING_STEPS : steps) && limit > 1) {
    for (let visit = start; depthOf(visit) < limit && visit.state.awaits !== "nothing"; ) {
      const { state, inputs } = visit;
      const print = `${stepper.printOf(state)}`;
      const [known, input] = [nearest.get(print), stepper.anyInput(state)];
      if (known && depthOf(known) < limit && playDifferently(stepper, known.state, state, input)) {
        clash = [wayOf(known), wayOf(visit)];
        limit = Math.max(depthOf(known), depthOf(visit));
      }
      if (!known || depthOf(visit) < depthOf(known)) nearest.set(print, visit);
      visit = { state: stepper.step(state, input), inputs: pushed(inputs, input) };
    }
  }
  return clash;
}
