import { assign, emit, field, setup } from "dicelog";
import { keepsIn, pointsFor } from "./scoring.mjs";

/**
 * @typedef {object} Context
 * @property {number} target
 * @property {number} minBank
 * @property {readonly number[]} scores
 * @property {number} seat
 * @property {number} points  The turn's points, which are not yet banked.
 * @property {readonly number[]} dice  The faces that may be kept, ascending.
 * @property {number} left  How many dice the next throw takes.
 *
 * @typedef {{ type: "keep", faces: readonly number[] } | { type: "roll" } | { type: "bank" }} Move
 */

export const events = {
  Rolled: { player: field.count, dice: field.faces },
  Kept: { player: field.count, worth: field.count, points: field.count, hot: field.flag },
  Banked: { player: field.count, points: field.count, score: field.count },
  Farkled: { player: field.count, lost: field.count },
};

/** @type {import("dicelog").ChartTypes<Context, Move, typeof events>} */
const types = {};

/** @param {Context} context */
const scoreOf = ({ scores, seat }) => scores[seat] ?? 0;

/** @param {{ type: string, faces?: readonly number[] }} event */
const facesIn = ({ faces = [] }) => faces;

export const machine = setup({
  types,
  guards: {
    scoresNothing: ({ event }) => keepsIn(facesIn(event)).length === 0,
    mayBank: ({ context }) => scoreOf(context) > 0 || context.points >= context.minBank,
    isOver: ({ context: { scores, seat, target } }) =>
      seat === scores.length - 1 && Math.max(...scores) >= target,
  },
  actions: {
    takeDice: assign(({ event }) => ({ dice: facesIn(event).toSorted() })),
    setAside: assign(({ context, event }) => ({
      dice: [],
      points: context.points + pointsFor(facesIn(event)),
      // Hot dice: once all six have scored, all six are thrown again.
      left: context.left - facesIn(event).length || 6,
    })),
    bankPoints: assign(({ context }) => ({
      scores: context.scores.with(context.seat, scoreOf(context) + context.points),
    })),
    clearTurn: assign(() => ({ dice: [], points: 0, left: 6 })),
    nextSeat: assign(({ context }) => ({ seat: (context.seat + 1) % context.scores.length })),

    TurnStarted: emit(({ context }) => ({ type: "TurnStarted", player: context.seat })),
    Rolled: emit(({ context, event }) => ({ type: "Rolled", player: context.seat, dice: facesIn(event) })),
    Kept: emit(({ context: { seat, points, left }, event }) => ({
      type: "Kept",
      player: seat,
      worth: pointsFor(facesIn(event)),
      points,
      hot: left === 6,
    })),
    Banked: emit(({ context }) => ({
      type: "Banked",
      player: context.seat,
      points: context.points,
      score: scoreOf(context),
    })),
    Farkled: emit(({ context }) => ({ type: "Farkled", player: context.seat, lost: context.points })),
    GameEnded: emit(({ context: { scores } }) => ({
      type: "GameEnded",
      winners: [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)),
      scores,
    })),
  },
}).createMachine({
  id: "farkle",
  context: ({ input }) => input,
  initial: "turn",
  states: {
    turn: {
      entry: "TurnStarted",
      exit: "clearTurn",
      initial: "rolling",
      states: {
        rolling: {
          on: {
            dice: [
              { guard: "scoresNothing", target: "over", actions: ["Rolled", "Farkled"] },
              { target: "keeping", actions: ["takeDice", "Rolled"] },
            ],
          },
        },
        keeping: { on: { keep: { target: "deciding", actions: ["setAside", "Kept"] } } },
        deciding: {
          on: {
            roll: "rolling",
            bank: { guard: "mayBank", target: "over", actions: ["bankPoints", "Banked"] },
          },
        },
        over: { type: "final" },
      },
      onDone: [
        { guard: "isOver", target: "ended", actions: "GameEnded" },
        { target: "turn", reenter: true, actions: "nextSeat" },
      ],
    },
    ended: { type: "final" },
  },
});
