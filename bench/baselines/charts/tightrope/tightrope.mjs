// @ts-check
import { assign, defineGame, emit, field, setup } from "dicelog";

const LIMIT = 20;

/**
 * All that the game must remember. Actions never change it: they give what is new.
 * @typedef {{ scores: readonly number[], seat: number, total: number, turnsLeft: number }} Context
 * @typedef {{ type: "roll" } | { type: "stop" }} Move
 */

/** What the log records, beside the start of each turn, each move and the end. */
const events = {
  Rolled: { player: field.count, dice: field.faces, total: field.count },
  Scored: { player: field.count, points: field.count },
};

/** @type {import("dicelog").ChartTypes<Context, Move, typeof events>} */
const types = {};

/** @param {{ type: string, faces?: readonly number[] }} event */
const faceIn = ({ faces = [] }) => faces[0] ?? 0;

/** @param {Context} context */
const pointsIn = ({ total }) => (total > LIMIT ? 0 : total);

const machine = setup({
  types,
  guards: {
    falls: ({ context, event }) => context.total + faceIn(event) > LIMIT,
    isOver: ({ context }) => context.turnsLeft === 0,
  },
  actions: {
    addDie: assign(({ context, event }) => ({ total: context.total + faceIn(event) })),
    score: assign(({ context }) => ({
      scores: context.scores.with(context.seat, (context.scores[context.seat] ?? 0) + pointsIn(context)),
      turnsLeft: context.turnsLeft - 1,
    })),
    nextSeat: assign(({ context }) => ({ seat: (context.seat + 1) % context.scores.length, total: 0 })),

    TurnStarted: emit(({ context }) => ({ type: "TurnStarted", player: context.seat })),
    Rolled: emit(({ context: { seat, total }, event }) => ({
      type: "Rolled",
      player: seat,
      dice: [faceIn(event)],
      total,
    })),
    Scored: emit(({ context }) => ({ type: "Scored", player: context.seat, points: pointsIn(context) })),
    GameEnded: emit(({ context: { scores } }) => ({
      type: "GameEnded",
      winners: [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)),
      scores,
    })),
  },
}).createMachine({
  context: ({ input }) => input,
  initial: "starting",
  states: {
    starting: { always: { target: "rolling", actions: "TurnStarted" } },
    rolling: {
      on: {
        dice: [
          { guard: "falls", target: "scoring", actions: ["addDie", "Rolled"] },
          { target: "deciding", actions: ["addDie", "Rolled"] },
        ],
      },
    },
    deciding: { on: { roll: "rolling", stop: "scoring" } },
    scoring: {
      entry: ["score", "Scored"],
      always: [
        { guard: "isOver", target: "ended", actions: "GameEnded" },
        { target: "starting", actions: "nextSeat" },
      ],
    },
    ended: { type: "final" },
  },
});

export default defineGame({
  name: "tightrope",
  summary: `Add up throws of an eight-sided die, and stop before you pass ${LIMIT}.`,
  rules: [
    `On your turn, throw the die as often as you dare, and add up its faces. Stop to score that total. If it passes ${LIMIT}, you fall and score nothing.`,
    "The highest score after the last round wins.",
  ],
  options: [{ name: "rounds", about: "how many turns each player has", fallback: 3, least: 1, most: 20 }],
  machine,
  events,
  initialContext: ({ seats, options }) => ({
    scores: Array(seats).fill(0),
    seat: 0,
    total: 0,
    turnsLeft: seats * options.rounds,
  }),
  standing: ({ seat, scores }) => ({ seat, scores, diceWanted: [8] }),
  moves: () => [{ type: "stop" }, { type: "roll" }],
  view: {
    narrate(event) {
      if (event.type === "Rolled") return `Throws ${event.dice[0]}, which makes ${event.total}.`;
      if (event.type === "Scored") return event.points > 0 ? `Scores ${event.points}.` : "Falls!";
      return undefined;
    },
  },
  bots: [
    {
      name: "wary",
      about: "stops within 5 of the limit",
      choose: ({ total }) => ({ type: total >= LIMIT - 5 ? "stop" : "roll" }),
    },
  ],
  invariants: {
    "no turn scores over the limit": ({ events }) =>
      events.every((event) => event.type !== "Scored" || event.points <= LIMIT),
  },
});
