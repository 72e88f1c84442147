// A key is right if any two positions that it merges have the same moves or throws, which lead to positions that it merges.
import { fieldsOf, MOST_THROWS, nameOfState, Stepper } from "@dicelog/analysis/solver";
import { sameValue } from "@dicelog/engine/basics";
import {
  type ChartState,
  type Game,
  type Move,
  nearestSeats,
  parseOptions,
  type Setup,
  setupOf,
  type Throw,
  watched,
} from "@dicelog/engine/game";
import type { ScriptInput } from "@dicelog/runner";
import { Counterexample, type LawsByName } from "./law.js";
import { scriptOfInputs } from "./playthrough.js";

export const KEY_LAW = "positions with the same key have the same future";

const MOST_SETUPS = 6;
const STEPS = { "built-in": 5000, defined: 25_000, plain: 0 };
const SHRINKING_STEPS = 150_000;
const LONGEST_WALK = 1000;

/** A state, with the way to it. */
interface Visit {
  readonly state: ChartState;
  readonly depth: number;
  readonly from?: { readonly visit: Visit; readonly input: Move };
}

function resultOf(stepper: Stepper, state: ChartState, input: Move): string {
  const next = stepper.step(state, input);
  const before = stepper.game.standing(state.context).scores;
  const gains = stepper.game
    .standing(next.context)
    .scores.map((score, seat) => (score - (before[seat] ?? 0)).toFixed(9));
  return `${gains} ${next.awaits === "nothing" ? stepper.winners : `${stepper.passesTurn} ${stepper.printOf(next)}`}`;
}

/** Moves and throws are told apart only by where they lead, since a key may put dice in another order. */
function futureOf(stepper: Stepper, state: ChartState): string {
  if (state.awaits === "move")
    return `${[...new Set(stepper.movesIn(state).map((move) => resultOf(stepper, state, move)))].sort()}`;
  const throws = stepper.throwsIn(state);
  const chances = new Map<string, number>();
  for (const { event, chance } of throws.orders > MOST_THROWS ? throws.sampled : throws.ordered) {
    const result = resultOf(stepper, state, event);
    chances.set(result, (chances.get(result) ?? 0) + chance);
  }
  return `${[...chances].map(([result, chance]) => `${result} ${chance.toFixed(9)}`).sort()}`;
}

/** `input` fits the second. */
function differ(stepper: Stepper, one: ChartState, other: ChartState, input: Move): boolean {
  const { standing } = stepper.game;
  if (sameValue(one.context, other.context)) return false;
  if (standing(one.context).seat !== standing(other.context).seat) return true;
  // Going through every throw is slow, so that is only done to confirm what one throw suggests.
  const areAlike =
    one.awaits === "dice" &&
    sameValue(stepper.throwsIn(one).sides, stepper.throwsIn(other).sides) &&
    resultOf(stepper, one, input) === resultOf(stepper, other, input);
  return !areAlike && futureOf(stepper, one) !== futureOf(stepper, other);
}

/** Plays at random. Once it has a pair, it plays only shorter games, for a nearer one. */
function wronglyMerged(game: Game, setup: Setup): readonly [Visit, Visit] | undefined {
  const stepper = new Stepper(game);
  const start: Visit = { state: stepper.start(setup), depth: 0 };
  const nearest = new Map<string, Visit>();
  let pair: readonly [Visit, Visit] | undefined;
  let limit = LONGEST_WALK;
  while (
    stepper.steps < (pair ? SHRINKING_STEPS : STEPS[game.kind]) &&
    limit > 1 &&
    start.state.awaits !== "nothing"
  ) {
    for (let visit = start; visit.depth < limit && visit.state.awaits !== "nothing"; ) {
      const { state, depth } = visit;
      const print = `${stepper.printOf(state)}`;
      const [known, input] = [nearest.get(print), stepper.anyInput(state)];
      if (known && known.depth < limit && differ(stepper, known.state, state, input))
        [pair, limit] = [[known, visit], Math.max(known.depth, depth)];
      if (!known || depth < known.depth) nearest.set(print, visit);
      visit = { state: stepper.step(state, input), depth: depth + 1, from: { visit, input } };
    }
  }
  return pair;
}

function isThrow(input: Move): input is Throw {
  return input.type === "dice";
}

function inputsTo({ from }: Visit): readonly ScriptInput[] {
  if (!from) return [];
  const { visit, input } = from;
  return [
    ...inputsTo(visit),
    isThrow(input) ? { kind: "dice", faces: input.faces } : { kind: "move", move: input },
  ];
}

/** The fields in which the first differs from the second. */
function apart(one: Visit, other: Visit): object {
  const theirs = fieldsOf(other.state);
  return Object.fromEntries(
    Object.entries(fieldsOf(one.state)).filter(([field, value]) => !sameValue(value, theirs[field])),
  );
}

export function flawInKey(game: Game, setup: Setup): Counterexample | undefined {
  const pair = game.key && watched(game, "its chart", true, () => wronglyMerged(game, setup));
  if (!pair) return undefined;
  const [one, other] = pair;
  const json = (value: unknown): string =>
    JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}` : part));
  const second = scriptOfInputs(game, setup, inputsTo(other)).replace(/^(?=.)/gm, "#   ");
  return new Counterexample(
    `in the state ${nameOfState(one.state)}, the key ${json(game.key?.(one.state.context))} merges ${json(apart(one, other))} with ${json(apart(other, one))}, whose futures differ`,
    `# This leads to the first position.\n${scriptOfInputs(game, setup, inputsTo(one))}\n# And this to the second.\n${second}`,
  );
}

/** Two games seldom meet in one position, so it plays many of its own, in the usual set-up and in the first few that it is shown. */
export function keyLaws(game: Game): LawsByName {
  if (!game.key) return {};
  const tried = new Set<string>();
  let flaw: Counterexample | undefined;
  return {
    [KEY_LAW]({ header }) {
      for (const setup of [{ seats: nearestSeats(game), options: parseOptions(game, {}) }, setupOf(header)]) {
        const name = JSON.stringify([setup.seats, setup.options]);
        if (flaw || tried.has(name) || tried.size === MOST_SETUPS) continue;
        tried.add(name);
        flaw = flawInKey(game, setup);
      }
      if (flaw) throw flaw;
    },
  };
}
