import { sameValue } from "../basics/json.js";
import { orRefuse, refuse } from "../basics/refusal.js";
import { counted, quote, tidyTyped } from "../basics/text.js";
import type { Chart } from "../chart/chart.js";
import { chartOf } from "../chart/compiled.js";
import type { ChartState } from "../game/chart-state.js";
import type { Game } from "../game/game.js";
import type { Move } from "../game/move.js";
import type { Notation } from "../game/view/notation.js";
import type { Board } from "../game/view/view.js";
import { seenByMover } from "./veil.js";

/** A game at one of its states, with nothing of how it came there. A match is one. */
export interface Situation {
  readonly game: Game;
  readonly state: ChartState;
}

export function boardIn({ game, state }: Situation): Board {
  return game.view.board(state.context, state.thrown);
}

/** The game's notation, in the words that are on the dice where they have any. */
export function notationIn(situation: Situation): Notation {
  const { notation } = situation.game;
  const hasWords = situation.state.thrown?.some(({ label }) => label !== undefined && !/\d/.test(label));
  const dice = hasWords ? boardIn(situation).dice.filter(({ label = "" }) => !/\d/.test(label)) : [];
  return (dice.length > 0 && notation.labelledBy?.(dice)) || notation;
}

/** Whose turn it is, if someone else is to throw or to decide in it. */
export function turnOfAnother({ game, state: { turn, context } }: Situation): number | undefined {
  return turn === undefined || turn === game.standing(context).seat ? undefined : turn;
}

export function legalMovesIn(game: Game, state: ChartState, chart: Chart = chartOf(game)): Move[] {
  return state.awaits === "move" ? game.moves(state.context).filter((move) => chart.can(state, move)) : [];
}

/** A designer may leave it to `moves` to say what is legal. A built-in game's guards say it all. */
export function isListed(game: Game, { context }: ChartState, move: Move): boolean {
  return game.isBuiltIn || game.moves(context).some((listed) => sameValue(listed, move));
}

export function describeAwaited({ game, state: { awaits, context } }: Situation): string {
  if (awaits === "nothing") return "the game is over";
  return `the game awaits ${awaits === "dice" ? counted(game.standing(context).diceWanted, "die", "dice") : `a ${awaits}`}`;
}

/** Why this move would not be taken, if it would not. */
export function objectionTo({ game, state }: Situation, move: Move): string | undefined {
  if (state.awaits !== "move") return describeAwaited({ game, state });
  if (isListed(game, state, move) && chartOf(game).can(state, move)) return undefined;
  if (!game.machine.events.includes(move.type)) return `${game.name} has no move ${quote(move.type)}`;
  const seen = seenByMover(game, state);
  return notationIn({ game, state: seen }).explainRefusal(seen.context, move);
}

export function parseLegalMove(situation: Situation, text: string): Move {
  const { game } = situation;
  const state = seenByMover(game, situation.state);
  if (state.awaits !== "move") refuse("illegal", describeAwaited(situation));
  const [move, another] = orRefuse(notationIn({ game, state }).parse(tidyTyped(text), state.context));
  if (!move || another) refuse("illegal", `expected one move, found ${quote(text)}`);
  const objection = objectionTo(situation, move);
  return objection === undefined ? move : refuse("illegal", objection);
}
