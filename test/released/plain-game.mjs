// A program as it was written against the first release. It must go on working, so it is never edited.
// Each player throws one die, and may throw it once more. The highest face wins.
import { formatLog, replayLog, startGame, turnEventFields, unwrap } from "dicelog";
import { left, right } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { assign, createMachine, emit } from "xstate";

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

/** @type {import("dicelog").Game} */
export const highDie = {
  name: "high-die",
  options: [],
  machine,
  events: { ...turnEventFields, Rolled: { player: t.Int, dice: t.array(t.Int) }, Stood: { player: t.Int } },
  opening: ({ seats }) => ({ seat: 0, faces: Array(seats).fill(0) }),
  seat: ({ seat }) => seat,
  diceWanted: () => 1,
  scores: ({ faces }) => faces,
  position: ({ faces }) => ({ faces }),
  candidates: () => Object.values(moves),
  moveIn: ({ type }) => moves[type],
  scoreIn: ({ dice }) => dice?.[0],
  parseMoves: (type) =>
    /^(stand|again)$/.test(type) ? right([{ type }]) : left({ kind: "illegal", message: "stand or again?" }),
  formatMove: ({ type }) => type,
};

const start = unwrap(startGame(highDie, { players: ["bot:random", "bot:random"], seed: "1" }));
const log = formatLog(unwrap(await start.advance()).events);
console.log(unwrap(replayLog(log, { games: [highDie] })).scores);
