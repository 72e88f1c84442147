// Turns short rules into an ordinary definition, and that into a game.
import { getOrCreate, tidyTyped } from "@dicelog/engine/basics";
import {
  defineBuiltIn,
  defineGame,
  type ErasedDefinition,
  type EventBody,
  type Game,
  type GameTypes,
  type OptionSpec,
  type OptionsOf,
  plainMoveText,
  type Setup,
  type SimpleBot,
} from "@dicelog/engine/game";
import type { AnyStateMachine } from "xstate";
import { sortedPiles } from "./bag.js";
import { boardOf } from "./board.js";
import { machineOf } from "./chart.js";
import { checkRules } from "./check.js";
import type {
  Behaviour,
  ChoicesOf,
  Declarations,
  Fields,
  Position,
  Rules,
  Sentences,
  ShortBot,
  ShortMove,
  StateOf,
  TurnEnd,
} from "./definition.js";
import { DraftGame } from "./draft.js";
import { codecsOf, sentenceFor } from "./events.js";
import { offersOf } from "./moves.js";
import { notationOf } from "./notation.js";
import { planOf } from "./plan.js";
import { beforeChoices, copyOf, keyFor, openingPosition } from "./position.js";
import { secretsOf } from "./secrets.js";
import { type Reader, seen } from "./seen.js";
import { diceWantedAt } from "./throws.js";
import { describeEnd, scoresIn, yetToChoose } from "./turns.js";

/** What an outside bot is told, and what the library shows as a position. */
export type Told<S extends StateOf<Fields, Fields, Fields, []>> = Pick<
  Position<S>,
  "step" | "mover" | "players" | "table" | "turn" | "out"
>;

/** Runs `begin` and `score` for each seat. No game has started yet, so nothing that it does is logged. */
function begun(reader: Reader, setup: Setup): Position {
  const opening = openingPosition(reader, setup);
  const { begin, score } = reader.rules;
  if (!begin && !score) return opening;
  return opening.players.reduce((position: Position, _, seat) => {
    const draft = new DraftGame(reader, position, seat).run(begin, undefined);
    // A score is worked out only for a player who has been read.
    draft.valueNamed("score");
    return draft.commit([]);
  }, opening);
}

function botOf(reader: Reader, { name, about, choose }: ShortBot): SimpleBot<Position, ShortMove> {
  return {
    name,
    about,
    choose(position, moves, chance) {
      const move = choose(seen(reader, position), moves, chance);
      if (typeof move !== "string") return move;
      return (
        moves.find(({ type }) => type === move) ??
        moves.find((one) => plainMoveText(one) === tidyTyped(move)) ?? { type: move }
      );
    },
  };
}

function gameOf(
  given: Rules,
  define: (definition: ErasedDefinition) => Game,
  isWatched: boolean,
): Game<never> {
  const plan = planOf(given);
  const reader: Reader = { ...plan, isStrict: false };
  const strict: Reader = { ...plan, isStrict: isWatched };
  const offers = offersOf(reader);
  const {
    name,
    summary,
    rules: text = summary ?? [],
    glossary,
    seats,
    options,
    lowestWins,
    end,
    view,
    bag,
  } = given;

  const game = define({
    name,
    title: given.title,
    summary,
    rules: [text, describeEnd(end, lowestWins)].flat(),
    glossary,
    seats,
    options,
    lowestWins: end.alone && !lowestWins ? "alone" : lowestWins,
    machine: machineOf(reader, offers),
    events: codecsOf(plan),
    initialContext: (setup) => begun(strict, setup),
    standing: (position: Position) => ({
      seat: position.seat,
      scores: scoresIn(plan, position),
      diceWanted: diceWantedAt(plan, position),
    }),
    moves: offers.at,
    key: keyFor(plan),
    position: ({ step, mover, round, players, table, turn, out, piles }: Position) => ({
      step,
      mover,
      ...(end.rounds !== undefined && { round }),
      players,
      table,
      turn,
      out,
      ...(bag && piles && { bag: sortedPiles(piles) }),
    }),
    notation: { ...notationOf(reader, offers), ...given.notation },
    view: {
      ...view,
      narrate: (event, position: Position, names, thrown) =>
        view?.narrate?.(event, position, names, thrown) ?? sentenceFor(plan, event, names, thrown),
      board(position: Position) {
        const board = boardOf(reader, position, offers.at(position));
        return { ...board, ...view?.board?.(seen(strict, position), board) };
      },
    },
    bots: given.bots?.map((bot) => botOf(strict, bot)),
    secrets: secretsOf(strict),
    solvers: given.solvers,
    invariants: given.invariants,
  });

  function isJoint(step: string): boolean {
    const { everyone, moves = [] } = plan.steps.get(step) ?? {};
    return everyone === true && moves.length > 0;
  }
  const machines = new Map<Reader, AnyStateMachine>();
  const declared = {
    hasSureKey: [...plan.fieldNamed.values()].every(({ kind }) => !kind.cosmetic),
    hasJointChoices: [...plan.steps.keys()].some(isJoint),
    choosers: (position: Position) => (isJoint(position.step) ? yetToChoose(position) : []),
    forChooser: (position: Position, seat: number) =>
      Object.assign(copyOf(beforeChoices(position)), { seat }),
    beforeChoices,
    strictMachine: () => getOrCreate(machines, strict, () => machineOf(strict, offersOf(strict))),
  };
  return { ...game, declared, types: undefined };
}

type None = Readonly<Record<never, never>>;

/** Makes a game of short rules. Faulty ones throw a TypeError that names the member. */
export function rules<
  StepName extends string,
  Player extends Fields = None,
  Table extends Fields = None,
  Turn extends Fields = None,
  const Specs extends readonly OptionSpec[] = [],
  const Events extends Readonly<Record<string, Sentences>> = None,
  Choice extends NonNullable<ShortMove["choice"]> = number,
>(
  definition: Declarations<Player, Table, Turn, Specs, Events> &
    Behaviour<
      {
        readonly state: NoInfer<StateOf<Player, Table, Turn, Specs>>;
        readonly events: NoInfer<Events>;
        readonly choices: NoInfer<ChoicesOf<Player> & ChoicesOf<Table> & ChoicesOf<Turn>>;
        readonly target: NoInfer<StepName> | TurnEnd;
        readonly choice: Choice;
      },
      StepName
    >,
): Game<GameTypes<EventBody, OptionsOf<Specs>, Told<StateOf<Player, Table, Turn, []>>>>;
export function rules(definition: unknown): Game {
  checkRules(definition);
  return gameOf(definition, defineGame, true);
}

/** `rules` for a game that the laws vouch for, which is not watched as it is played. */
export const builtInRules: typeof rules = (definition: unknown): Game<never> => {
  checkRules(definition);
  return gameOf(definition, defineBuiltIn, false);
};
