import { attemptAsync } from "@dicelog/engine/basics";
import {
  againstComputer,
  type CatalogGame,
  type Description,
  defineBuiltIn,
  type GameTypes,
  type OptionsOf,
  underHouseRules,
} from "@dicelog/engine/game";
import { type PigStrategy, pigBots } from "./bots.js";
import { merge, openingContext, type PigContext } from "./context.js";
import { descriptionOf } from "./descriptions.js";
import { type PigEvent, pigEventFields } from "./events.js";
import { holdMap } from "./hold-map.js";
import { pigMachine } from "./machine.js";
import { MOVES, PASS, ROLL } from "./moves.js";
import { pigNotation } from "./notation.js";
import { parsePosition, positionFlags } from "./position.js";
import { BIG_PIG, diceOf, PIG, PIG_ONE_DIE, type PigRules } from "./rules.js";
import { pigView } from "./view.js";

const OPTIONS = [
  { name: "target", about: "the bank that wins", fallback: 100, least: 1, most: 1000 },
] as const;

export type PigTypes = GameTypes<
  PigEvent,
  OptionsOf<typeof OPTIONS>,
  Pick<PigContext, "banks" | "points" | "dice">
>;

export function pigGame(
  rules: PigRules,
  define = defineBuiltIn,
  houseRules: readonly Description[] = [],
): CatalogGame {
  const diceWanted = diceOf(rules);
  const game = define({
    ...underHouseRules(descriptionOf(rules), houseRules),
    options: OPTIONS,
    machine: pigMachine,
    events: pigEventFields,
    initialContext: (setup) => openingContext(rules, setup),
    standing: ({ seat, banks }) => ({ seat, scores: banks, diceWanted }),
    moves: () => MOVES,
    moveIn: ({ type }) => (type === "Rolled" ? ROLL : type === "Passed" ? PASS : undefined),
    scoreIn: (event) => ("bank" in event ? event.bank : undefined),
    position: ({ banks, points, dice }): PigTypes["position"] => ({ banks, points, dice }),
    key: ({ banks, seat, points }) => [banks, seat, points],
    notation: pigNotation,
    view: pigView,
    bots: pigBots,
    solvers: {
      win: (setup) => attemptAsync(async () => (await import("./solver/solver.js")).pigSolver(rules, setup)),
      why: (setup) =>
        attemptAsync(async () => (await import("./solver/solver.js")).pigExplainerSolver(rules, setup)),
    },
  });
  return {
    ...game,
    sides: rules.sides,
    merge,
    seating: againstComputer("hold-at-20"),
    positionFlags,
    parsePosition: (flags, options) => parsePosition(rules, flags, options),
    policyMap: (options, strategy: PigStrategy) => holdMap(rules, options, strategy),
    odds: (setup, strategies: readonly PigStrategy[]) =>
      attemptAsync(async () => (await import("./solver/odds.js")).exactOdds(rules, setup, strategies)),
  };
}

export const pigGames: readonly CatalogGame[] = [
  { ...pigGame(PIG), featured: { faces: [6, 1], pitch: "Roll on, or bank it?" } },
  pigGame(PIG_ONE_DIE),
  pigGame(BIG_PIG),
];
