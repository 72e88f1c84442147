import { ascending, attemptAsync } from "@dicelog/engine/basics";
import {
  againstComputer,
  type CatalogGame,
  type Description,
  defineBuiltIn,
  type GameTypes,
  type OptionsOf,
  USUAL_SIDES,
  underHouseRules,
} from "@dicelog/engine/game";
import { greedy } from "./bots.js";
import { diceWanted, keyOf, merge, openingContext, totalsOf, type YahtzeeContext } from "./context.js";
import { descriptionOf } from "./descriptions.js";
import { type YahtzeeEvent, yahtzeeEventFields } from "./events.js";
import { yahtzeeMachine } from "./machine.js";
import { candidates, type YahtzeeMove } from "./moves.js";
import { yahtzeeNotation } from "./notation.js";
import { parsePosition, positionFlags, scoreHand } from "./position.js";
import { YACHT, YAHTZEE, YAHTZEE_CHANCE, YAHTZEE_FULL_HOUSE, YATZY, type YahtzeeRules } from "./rules.js";
import { classroomView, scorecardView } from "./view.js";

export type YahtzeePosition = {
  readonly hand: readonly number[];
  readonly rerolls: number;
  /** By seat. A box is `null` while it is open. */
  readonly cards: readonly {
    readonly boxes: Readonly<Record<string, number | null>>;
    readonly upper: number;
    readonly total: number;
  }[];
};

export type YahtzeeTypes<Chosen = unknown> = GameTypes<YahtzeeEvent, Chosen, YahtzeePosition>;

const JOKER = {
  name: "joker",
  about: "where a further Yahtzee may go, with none for no Joker and no bonus",
  fallback: "forced",
  choices: ["forced", "free", "none"],
} as const;

export type JokerOptions = OptionsOf<[typeof JOKER]>;

function moveIn(event: YahtzeeEvent): YahtzeeMove | undefined {
  if (event.type === "Rolled") return { type: "keep", faces: ascending(event.kept) };
  return event.type === "Scored" ? { type: "score", box: event.box } : undefined;
}

function positionOf({ rules, hand, rollsLeft, cards }: YahtzeeContext): YahtzeePosition {
  return {
    hand,
    rerolls: rollsLeft,
    cards: cards.map(({ points, upper, total }) => ({
      boxes: Object.fromEntries(rules.boxes.map(({ name }, box) => [name, points[box] ?? null])),
      upper,
      total,
    })),
  };
}

/** Most commands never need the solvers, so they are loaded on first use. */
const solvers = (): Promise<typeof import("./solver/solver.js")> => import("./solver/solver.js");

export function yahtzeeGame(
  rules: YahtzeeRules,
  define = defineBuiltIn,
  houseRules: readonly Description[] = [],
): CatalogGame {
  const hasDecisions = rules.boxFor === undefined;
  const game = define({
    ...underHouseRules(descriptionOf(rules), houseRules),
    glossary: Object.fromEntries(rules.boxes.map(({ name, about }) => [name, about])),
    options: rules.hasJoker ? [JOKER] : [],
    machine: yahtzeeMachine,
    events: yahtzeeEventFields,
    initialContext: (setup) => openingContext(rules, setup),
    standing: (context) => ({
      seat: context.seat,
      scores: totalsOf(context),
      diceWanted: diceWanted(context),
    }),
    moves: candidates,
    moveIn,
    scoreIn: (event) => ("total" in event ? event.total : undefined),
    position: positionOf,
    key: keyOf,
    notation: yahtzeeNotation,
    view: hasDecisions ? scorecardView : classroomView,
    ...(hasDecisions && {
      bots: [greedy],
      solvers: {
        points: (setup) => attemptAsync(async () => (await solvers()).pointsSolver(rules, setup)),
        win: (setup) => attemptAsync(async () => (await solvers()).winSolver(rules, setup)),
        why: (setup) => attemptAsync(async () => (await solvers()).explainerSolver(rules, setup)),
      },
    }),
  });
  return {
    ...game,
    sides: USUAL_SIDES,
    merge,
    scoreHand: (faces) => scoreHand(rules, faces),
    seating: hasDecisions
      ? againstComputer("greedy")
      : { asksName: false, players: [{ name: "John" }, { name: "Amy" }] },
    ...(hasDecisions && {
      positionFlags,
      parsePosition: (flags, options) => parsePosition(rules, flags, options),
    }),
  };
}

export const yahtzeeGames: readonly CatalogGame[] = [
  { ...yahtzeeGame(YAHTZEE), featured: { faces: [5, 5, 5], pitch: "Three rolls, thirteen boxes" } },
  ...[YATZY, YACHT, YAHTZEE_CHANCE, YAHTZEE_FULL_HOUSE].map((rules) => yahtzeeGame(rules)),
];
