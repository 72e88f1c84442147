// Like dice are counted once for each set of faces, but only where their order is found to make no difference.
import { itemAt, range } from "@dicelog/engine/basics";
import { type ChartState, type Move, plainMoveText, type Throw } from "@dicelog/engine/game";
import type { Stepper } from "./stepper.js";
import { MOST_THROWS, type Throws } from "./throws.js";

const SPOT_CHECKS = 4;
/** Two positions that keep their dice in different orders are played side by side for so many inputs. */
const LOCKSTEP = 200;

/** Says which position a state is. */
type Identify = (state: ChartState) => string;

/** The state that an input leads to, and all that a player would care about in it. */
function tried(stepper: Stepper, state: ChartState, input: Move): { next: ChartState; seen: string } {
  const next = stepper.step(state, input);
  const { seat, scores } = stepper.game.standing(next.context);
  return { next, seen: `${next.awaits} ${seat} ${scores} ${stepper.passesTurn} ${stepper.winners}` };
}

function choicesIn(stepper: Stepper, state: ChartState): string {
  if (state.awaits === "dice") return `${stepper.throwsIn(state).sides}`;
  return `${stepper
    .movesIn(state)
    .map((move) => `${plainMoveText(move)} ${tried(stepper, state, move).seen}`)
    .sort()}`;
}

function playAlike(
  stepper: Stepper,
  identify: Identify,
  state: ChartState,
  throws: readonly [Throw, Throw],
): boolean {
  let [one, other] = [tried(stepper, state, throws[0]), tried(stepper, state, throws[1])];
  for (let inputs = 0; one.seen === other.seen; inputs++) {
    if (inputs === LOCKSTEP || one.next.awaits === "nothing" || identify(one.next) === identify(other.next))
      return true;
    if (choicesIn(stepper, one.next) !== choicesIn(stepper, other.next)) return false;
    const input = stepper.anyInput(one.next);
    [one, other] = [tried(stepper, one.next, input), tried(stepper, other.next, input)];
  }
  return false;
}

/** With an allowance of steps, it tries each set backwards and then every order, as far as that goes. With none, it tries a few. */
export function orderMatters(
  stepper: Stepper,
  identify: Identify,
  state: ChartState,
  throws: Throws,
  allowance: number,
): boolean {
  const differs = (event: Throw): boolean =>
    !playAlike(stepper, identify, state, [event, throws.sorted(event)]);
  if (allowance === 0) return range(SPOT_CHECKS).some(() => differs(throws.any(stepper.below)));
  const last = stepper.steps + allowance;
  if (throws.unordered.some(({ event }) => stepper.steps < last && differs(throws.sorted(event, -1))))
    return true;
  const all = throws.orders <= MOST_THROWS ? throws.ordered : throws.sampled;
  // The stride is a prime above any number of sides, so it comes to each throw once, and spreads those that it has time for.
  for (let done = 0; done < all.length && stepper.steps < last; done++)
    if (differs(itemAt(all, (done * 7919) % all.length).event)) return true;
  return false;
}
