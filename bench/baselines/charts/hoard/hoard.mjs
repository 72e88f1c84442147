// This game has no view at all. What is drawn and what can be tapped follow from its dice and its moves.
import { assign, defineGame, emit, field, setup } from "dicelog";

const DICE = {
  green: { name: "green", colour: "#1f9d55", faces: ["gold", "gold", "gold", "step", "step", "fire"] },
  amber: { name: "amber", colour: "#e0a420", faces: ["gold", "gold", "step", "step", "fire", "fire"] },
  red: { name: "red", colour: "#d33", faces: ["gold", "step", "step", "fire", "fire", "fire"] },
};

/**
 * @typedef {keyof typeof DICE} Colour
 *
 * @typedef {object} Context
 * @property {number} target
 * @property {readonly number[]} scores
 * @property {number} seat
 * @property {readonly Colour[]} bag
 * @property {readonly Colour[]} hand  The dice that have been drawn for the next throw.
 * @property {readonly Colour[]} spent  The dice that showed gold.
 * @property {number} gold
 * @property {number} fires
 *
 * @typedef {{ type: "stay" } | { type: "flee" }} Move
 */

const HAND = 3;
const FATAL_FIRES = 3;

/** @type {readonly Colour[]} */
const FULL_BAG = [...Array(6).fill("green"), ...Array(4).fill("amber"), ...Array(3).fill("red")];
const NEW_TURN = { bag: FULL_BAG, hand: [], spent: [], gold: 0, fires: 0 };

const events = {
  Drew: { player: field.count, dice: field.faces },
  Rolled: { player: field.count, dice: field.faces },
  Holds: { player: field.count, gold: field.count, fires: field.count },
  Escaped: { player: field.count, gold: field.count },
  Burnt: { player: field.count, lost: field.count },
};

/** @type {import("dicelog").ChartTypes<Context, Move, typeof events>} */
const types = {};

/** @param {{ type: string, faces?: readonly number[] }} event */
const facesIn = ({ faces = [] }) => faces;

/**
 * The dice of the hand that fell with this symbol up.
 * @param {readonly Colour[]} hand
 * @param {readonly number[]} faces
 * @param {string} symbol
 */
const showing = (hand, faces, symbol) =>
  hand.filter((colour, place) => DICE[colour].faces[(faces[place] ?? 0) - 1] === symbol);

/** @param {readonly Colour[]} heap */
const countsIn = (heap) => heap.reduce((code, colour) => code + { green: 1, amber: 10, red: 100 }[colour], 0);

const machine = setup({
  types,
  guards: {
    hasFullHand: ({ context }) => context.hand.length === HAND,
    hasEmptyBag: ({ context }) => context.bag.length === 0,
    isBurnt: ({ context }) => context.fires >= FATAL_FIRES,
    isOver: ({ context: { scores, seat, target } }) =>
      seat === scores.length - 1 && Math.max(...scores) >= target,
  },
  actions: {
    draw: assign(({ context: { bag, hand }, event }) => {
      const place = (facesIn(event)[0] ?? 0) - 1;
      return { hand: [...hand, ...bag.slice(place, place + 1)], bag: bag.toSpliced(place, 1) };
    }),
    refill: assign(({ context }) => ({ bag: context.spent, spent: [] })),
    sortDice: assign(({ context: { hand, spent, gold, fires }, event }) => ({
      hand: showing(hand, facesIn(event), "step"),
      spent: [...spent, ...showing(hand, facesIn(event), "gold")],
      gold: gold + showing(hand, facesIn(event), "gold").length,
      fires: fires + showing(hand, facesIn(event), "fire").length,
    })),
    bankGold: assign(({ context: { scores, seat, gold } }) => ({
      scores: scores.with(seat, (scores[seat] ?? 0) + gold),
    })),
    nextSeat: assign(({ context }) => ({ ...NEW_TURN, seat: (context.seat + 1) % context.scores.length })),

    TurnStarted: emit(({ context }) => ({ type: "TurnStarted", player: context.seat })),
    Drew: emit(({ context, event }) => ({ type: "Drew", player: context.seat, dice: facesIn(event) })),
    Rolled: emit(({ context, event }) => ({ type: "Rolled", player: context.seat, dice: facesIn(event) })),
    Holds: emit(({ context: { seat, gold, fires } }) => ({ type: "Holds", player: seat, gold, fires })),
    Escaped: emit(({ context }) => ({ type: "Escaped", player: context.seat, gold: context.gold })),
    Burnt: emit(({ context }) => ({ type: "Burnt", player: context.seat, lost: context.gold })),
    GameEnded: emit(({ context: { scores } }) => ({
      type: "GameEnded",
      winners: [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)),
      scores,
    })),
  },
}).createMachine({
  id: "hoard",
  context: ({ input }) => input,
  initial: "starting",
  states: {
    starting: { always: { target: "filling", actions: "TurnStarted" } },
    filling: {
      always: [
        { guard: "hasFullHand", target: "rolling" },
        { guard: "hasEmptyBag", target: "drawing", actions: "refill" },
        { target: "drawing" },
      ],
    },
    drawing: { on: { dice: { target: "filling", actions: ["Drew", "draw"] } } },
    rolling: { on: { dice: { target: "thrown", actions: ["Rolled", "sortDice"] } } },
    thrown: {
      always: [
        { guard: "isBurnt", target: "turnOver", actions: "Burnt" },
        { target: "deciding", actions: "Holds" },
      ],
    },
    deciding: { on: { stay: "filling", flee: { target: "turnOver", actions: ["bankGold", "Escaped"] } } },
    turnOver: {
      always: [
        { guard: "isOver", target: "ended", actions: "GameEnded" },
        { target: "starting", actions: "nextSeat" },
      ],
    },
    ended: { type: "final" },
  },
});

export default defineGame({
  name: "hoard",
  summary: "Draw dice from a bag, and steal a dragon's gold. Flee before the third fire.",
  rules: [
    "Draw three dice from the bag, and throw them. Green dice are kind, amber ones less so, and red ones are dangerous.",
    "Gold is yours, if you get away with it. At the third fire of a turn you are burnt, and lose that turn's gold. A step does nothing, and its die stays in your hand.",
    "After each throw, flee to bank your gold, or stay: draw back up to three dice, and throw again. If the bag runs out, the dice that showed gold go back in.",
    "Once someone has banked the target, the round is played out, and the most gold wins.",
  ],
  seats: { least: 2, most: 8 },
  options: [
    { name: "target", about: "the gold that makes this round the last", fallback: 13, least: 1, most: 50 },
  ],
  machine,
  events,
  initialContext: ({ seats, options }) => ({
    ...options,
    ...NEW_TURN,
    scores: Array(seats).fill(0),
    seat: 0,
  }),
  standing: ({ seat, scores, bag, hand }) => ({
    seat,
    scores,
    // A draw is a throw of a die that has a side for each piece in the bag.
    diceWanted: hand.length < HAND ? [{ name: "bag", faces: bag }] : hand.map((colour) => DICE[colour]),
  }),
  moves: () => [{ type: "flee" }, { type: "stay" }],
  // The order of the dice in a heap makes no difference, so the solver need not tell such positions apart.
  key: ({ scores, seat, bag, hand, spent, gold, fires }) => [
    scores,
    seat,
    gold,
    fires,
    ...[bag, hand, spent].map(countsIn),
  ],
  bots: [
    {
      name: "timid",
      about: "flees with any gold at the second fire",
      choose: ({ gold, fires }) => ({ type: (gold > 0 && fires === 2) || gold > 5 ? "flee" : "stay" }),
    },
  ],
  invariants: {
    "no die is lost or made": ({ steps }) =>
      steps.every(
        ({ after: { context } }) =>
          context.bag.length + context.hand.length + context.spent.length + context.fires === FULL_BAG.length,
      ),
    "nobody decides after the third fire": ({ steps }) =>
      steps.every(({ after }) => after.awaits !== "move" || after.context.fires < FATAL_FIRES),
  },
});
