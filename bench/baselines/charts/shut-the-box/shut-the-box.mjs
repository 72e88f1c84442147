import { assign, defineGame, emit, field, setup } from "dicelog";

/**
 * @typedef {object} Context
 * @property {number} tiles
 * @property {readonly number[]} scores
 * @property {number} seat
 * @property {readonly number[]} up  The tiles that are still up.
 * @property {readonly number[]} dice  The faces that tiles must now be shut for.
 * @property {number} count  How many dice the next throw takes.
 *
 * @typedef {{ type: "shut", faces: readonly number[] } | { type: "throw", count: number }} Move
 */

const events = {
  Rolled: { player: field.count, dice: field.faces },
  Shut: { player: field.count, tiles: field.listOf(field.count) },
  Scored: { player: field.count, points: field.count },
};

/** @type {import("dicelog").ChartTypes<Context, Move, typeof events>} */
const types = {};

/** @param {readonly number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {number} count */
const allTiles = (count) => Array.from({ length: count }, (_, place) => place + 1);

/** @param {{ type: string, faces?: readonly number[] }} event */
const facesIn = ({ faces = [] }) => faces;

/**
 * Every set of these tiles that adds up to the total, those with the highest tiles first.
 * @param {readonly number[]} up
 * @param {number} total
 * @returns {number[][]}
 */
function setsMaking(up, total) {
  const highest = up.at(-1);
  if (total <= 0 || highest === undefined) return total === 0 ? [[]] : [];
  const lower = up.slice(0, -1);
  if (highest > total) return setsMaking(lower, total);
  return [...setsMaking(lower, total - highest).map((set) => [...set, highest]), ...setsMaking(lower, total)];
}

const machine = setup({
  types,
  guards: {
    isStuck: ({ context, event }) => setsMaking(context.up, sum(facesIn(event))).length === 0,
    isShut: ({ context }) => context.up.length === 0,
    mayThrowOne: ({ context }) => context.up.every((tile) => tile <= 6),
    wasLastSeat: ({ context }) => context.seat === context.scores.length - 1,
  },
  actions: {
    takeDice: assign(({ event }) => ({ dice: facesIn(event) })),
    shutTiles: assign(({ context, event }) => ({
      dice: [],
      up: context.up.filter((tile) => !facesIn(event).includes(tile)),
    })),
    pickDice: assign(({ event }) => ({ count: event.type === "throw" ? event.count : 2 })),
    score: assign(({ context }) => ({ scores: context.scores.with(context.seat, sum(context.up)) })),
    nextSeat: assign(({ context }) => ({ seat: context.seat + 1, up: allTiles(context.tiles), count: 2 })),

    TurnStarted: emit(({ context }) => ({ type: "TurnStarted", player: context.seat })),
    Rolled: emit(({ context, event }) => ({ type: "Rolled", player: context.seat, dice: facesIn(event) })),
    Shut: emit(({ context, event }) => ({ type: "Shut", player: context.seat, tiles: facesIn(event) })),
    Scored: emit(({ context }) => ({ type: "Scored", player: context.seat, points: sum(context.up) })),
    GameEnded: emit(({ context: { scores } }) => ({
      type: "GameEnded",
      winners: [...scores.keys()].filter((seat) => scores[seat] === Math.min(...scores)),
      scores,
    })),
  },
}).createMachine({
  id: "shut-the-box",
  context: ({ input }) => input,
  initial: "starting",
  states: {
    starting: { always: { target: "rolling", actions: "TurnStarted" } },
    rolling: {
      on: {
        dice: [
          { guard: "isStuck", target: "scoring", actions: "Rolled" },
          { target: "shutting", actions: ["takeDice", "Rolled"] },
        ],
      },
    },
    shutting: { on: { shut: { target: "shut", actions: ["shutTiles", "Shut"] } } },
    shut: {
      always: [
        { guard: "isShut", target: "scoring" },
        { guard: "mayThrowOne", target: "pickingDice" },
        { target: "rolling" },
      ],
    },
    pickingDice: { on: { throw: { target: "rolling", actions: "pickDice" } } },
    scoring: {
      entry: ["score", "Scored"],
      always: [
        { guard: "wasLastSeat", target: "ended", actions: "GameEnded" },
        { target: "starting", actions: "nextSeat" },
      ],
    },
    ended: { type: "final" },
  },
});

export default defineGame({
  name: "shut-the-box",
  summary: "Throw two dice, and shut tiles that add up to them. The lowest total left up wins.",
  rules: [
    "Your turn begins with all the tiles up. Throw two dice, and shut any tiles that add up to their sum. Then throw again. Once no tile above 6 is up, you may throw one die or two.",
    "When no tiles make the sum, your turn ends, and you score the tiles that are still up. Everyone has one turn, and the lowest score wins.",
  ],
  lowestWins: true,
  options: [{ name: "tiles", about: "the highest tile", fallback: 9, least: 7, most: 12 }],
  machine,
  events,
  initialContext: ({ seats, options: { tiles } }) => ({
    tiles,
    scores: Array(seats).fill(sum(allTiles(tiles))),
    seat: 0,
    up: allTiles(tiles),
    dice: [],
    count: 2,
  }),
  standing: ({ seat, scores, count }) => ({ seat, scores, diceWanted: count }),
  moves: ({ up, dice }) => [
    ...setsMaking(up, sum(dice)).map((faces) => /** @type {const} */ ({ type: "shut", faces })),
    ...[1, 2].map((count) => /** @type {const} */ ({ type: "throw", count })),
  ],
  // Only the sum of the dice matters, so the solver need not tell 2 and 5 from 3 and 4.
  key: ({ scores, seat, up, dice, count }) => [scores, seat, up, sum(dice), count],
  view: {
    narrate(event) {
      if (event.type === "Rolled")
        return `Throws ${event.dice.join(" + ")}${event.dice.length > 1 ? ` = ${sum(event.dice)}` : ""}.`;
      if (event.type === "Shut") return `Shuts ${event.tiles.join(" and ")}.`;
      if (event.type === "Scored")
        return event.points > 0 ? `Stuck, with ${event.points} left up.` : "The box is shut!";
      return undefined;
    },
    board: ({ tiles, up }) => ({ tiles: allTiles(tiles).map((tile) => (up.includes(tile) ? tile : 0)) }),
  },
  bots: [
    {
      name: "highest",
      about: "shuts the highest tiles that it can, and throws one die when 6 or less is up",
      choose: ({ up }, moves) => (moves[0]?.type === "throw" && sum(up) > 6 ? moves[1] : moves[0]),
    },
  ],
  invariants: {
    "the tiles that are shut add up to the throw": ({ steps }) =>
      steps.every(({ before, emitted }) =>
        emitted.every((event) => event.type !== "Shut" || sum(event.tiles) === sum(before.context.dice)),
      ),
    "a score is what was not shut": ({ events, options }) =>
      events.every((scored) => {
        if (scored.type !== "Scored") return true;
        const shut = events.flatMap((event) =>
          event.type === "Shut" && event.player === scored.player ? event.tiles : [],
        );
        return scored.points === sum(allTiles(options.tiles)) - sum(shut);
      }),
    "one die is thrown only once no tile above 6 is up": ({ steps }) =>
      steps.every(
        ({ input, before }) =>
          input.kind !== "dice" || input.faces.length === 2 || Math.max(...before.context.up) <= 6,
      ),
  },
});
