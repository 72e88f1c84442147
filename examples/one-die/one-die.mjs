import { assign, defineGame, emit, field, setup } from "dicelog";
import { points } from "./solver.mjs";

/**
 * @typedef {{ scores: readonly number[], seat: number, face: number, throwsLeft: number }} Context
 * @typedef {{ type: "roll" } | { type: "stop" }} Move
 */

const events = { Rolled: { player: field.count, dice: field.faces } };

/** @type {import("dicelog").ChartTypes<Context, Move, typeof events>} */
const types = {};

const machine = setup({
  types,
  guards: {
    mayThrow: ({ context }) => context.throwsLeft > 0,
    isLastSeat: ({ context }) => context.seat === context.scores.length - 1,
  },
  actions: {
    takeDie: assign(({ context, event }) => ({
      face: ("faces" in event && event.faces[0]) || 0,
      throwsLeft: context.throwsLeft - 1,
    })),
    score: assign(({ context: { scores, seat, face } }) => ({ scores: scores.with(seat, face) })),
    nextSeat: assign(({ context }) => ({ seat: context.seat + 1, throwsLeft: 3 })),
    TurnStarted: emit(({ context }) => ({ type: "TurnStarted", player: context.seat })),
    Rolled: emit(({ context }) => ({ type: "Rolled", player: context.seat, dice: [context.face] })),
    GameEnded: emit(({ context: { scores } }) => ({
      type: "GameEnded",
      winners: [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)),
      scores,
    })),
  },
}).createMachine({
  context: ({ input }) => input,
  initial: "ready",
  states: {
    ready: { on: { start: { target: "rolling", actions: "TurnStarted" } } },
    rolling: { on: { dice: { target: "deciding", actions: ["takeDie", "Rolled"] } } },
    deciding: {
      on: {
        roll: { guard: "mayThrow", target: "rolling" },
        stop: [
          { guard: "isLastSeat", target: "ended", actions: ["score", "GameEnded"] },
          { target: "rolling", actions: ["score", "nextSeat", "TurnStarted"] },
        ],
      },
    },
    ended: { type: "final" },
  },
});

export default defineGame({
  name: "one-die",
  summary: "Each player throws one die up to three times, and scores its last face.",
  machine,
  events,
  initialContext: ({ seats }) => ({ scores: Array(seats).fill(0), seat: 0, face: 0, throwsLeft: 3 }),
  standing: ({ seat, scores }) => ({ seat, scores, diceWanted: 1 }),
  moves: () => [{ type: "stop" }, { type: "roll" }],
  solvers: { points },
});
