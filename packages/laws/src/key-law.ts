import { problemIn } from "@dicelog/engine/basics";
import {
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
import { type Clash, clashInRandomGames, describeClash, Stepper } from "@dicelog/solver/chart";
import { Counterexample, type LawsByName } from "./law.js";
import { scriptOfInputs } from "./playthrough.js";

export const KEY_LAW = "positions with the same key have the same future";

/** With more, this one law would take longer than all the others. */
const MOST_SETUPS = 6;
/** The built-in games' keys are also tested in full, on small set-ups, so fewer steps will do. */
const BUILT_IN_STEPS = 5000;

function isThrow(input: Move): input is Throw {
  return input.type === "dice";
}

function asScriptInput(input: Move): ScriptInput {
  return isThrow(input) ? { kind: "dice", faces: input.faces } : { kind: "move", move: input };
}

export function counterexampleOf(stepper: Stepper, clash: Clash): Counterexample {
  const [first, second] = clash.map(({ inputs }) =>
    scriptOfInputs(stepper.game, stepper.setup, inputs.map(asScriptInput)),
  );
  return new Counterexample(
    describeClash(stepper, clash),
    `# This leads to the first position.\n${first}\n# And this to the second.\n${second?.replace(/^(?=.)/gm, "#   ")}`,
  );
}

function flawInKey(game: Game, setup: Setup): Counterexample | undefined {
  const stepper = new Stepper(game, setup);
  try {
    const steps = game.isBuiltIn ? BUILT_IN_STEPS : undefined;
    const clash = watched(game, "its chart", true, () => clashInRandomGames(stepper, steps));
    return clash && counterexampleOf(stepper, clash);
  } catch (error) {
    // A game whose context cannot be read is never solved, so nothing rests on its key.
    if (problemIn(error).code === "unreadable") return undefined;
    throw error;
  }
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
