// Each player throws one die, and may throw it once more. Its moves are read from its own events.
import { assign, createMachine, defineGame, emit, field } from "dicelog";

const turnStarted = emit(({ context }) => ({ type: "TurnStarted", player: context.seat }));
const stood = emit(({ context }) => ({ type: "Stood", player: context.seat }));
const rolled = [
  assign(({ context, event }) => ({ faces: context.faces.with(context.seat, event.faces[0]) })),
  emit(({ context, event }) => ({ type: "Rolled", player: context.seat, dice: event.faces })),
];
const nextSeat = assign(({ context }) => ({ seat: context.seat + 1 }));
const gameEnded = emit(({ context: { faces } }) => ({
  type: "GameEnded",
  winners: [...faces.keys()].filter((seat) => faces[seat] === Math.max(...faces)),
  scores: faces,
}));

const machine = createMachine({
  initial: "ready",
  states: {
    ready: { on: { start: { target: "rolling", actions: turnStarted } } },
    rolling: { on: { dice: { target: "deciding", actions: rolled } } },
    deciding: { on: { again: "rerolling", stand: { target: "turnOver", actions: stood } } },
    rerolling: { on: { dice: { target: "turnOver", actions: rolled } } },
    turnOver: {
      always: [
        {
          guard: ({ context }) => context.faces.includes(0),
          target: "rolling",
          actions: [nextSeat, turnStarted],
        },
        { target: "ended", actions: gameEnded },
      ],
    },
    ended: { type: "final" },
  },
});

const moves = { Stood: { type: "stand" }, Rolled: { type: "again" } };

export const highDie = defineGame({
  name: "high-die",
  machine,
  events: { Rolled: { player: field.count, dice: field.faces }, Stood: { player: field.count } },
  initialContext: ({ seats }) => ({ seat: 0, faces: Array(seats).fill(0) }),
  standing: ({ seat, faces }) => ({ seat, scores: faces, diceWanted: 1 }),
  moves: () => Object.values(moves),
  moveIn: ({ type }) => moves[type],
});
