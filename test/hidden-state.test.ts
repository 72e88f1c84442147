import { sameValue } from "@dicelog/engine/basics";
import { prove } from "@dicelog/laws";
import {
  assign,
  createMachine,
  defineGame,
  emit,
  enqueueActions,
  setup,
  simulate,
  solve,
  startGame,
} from "dicelog";
import { describe, expect, it } from "vitest";
import { scoring, smallGame } from "./support/small-game.js";

/** Three throws of a die score how many different faces fell: 91/36 on average. */
const collecting = (empty, add, count, more) =>
  smallGame({
    start: () => ({ throws: 0, seen: empty() }),
    thrown(context, [face]) {
      const seen = add(context.seen, face, context);
      const isLast = context.throws === 2;
      return {
        ...scoring(context, isLast ? count(seen) : 0),
        seen,
        throws: context.throws + 1,
        next: isLast ? "end" : "choose",
      };
    },
    moves: { on: () => ({ next: "throw" }) },
    ...more,
  });
const size = (seen) => seen.size;
const ones = (flags) => flags.filter(Boolean).length;
const newSet = (seen, face) => new Set([...seen, face]);
const solved = (game, goal) => solve(game, {}, { players: 1, goal });
const started = (game) => startGame(game, { players: ["Ann"], dice: "manual" }).right;
const proofOf = (game) => prove(game, { seats: 1, options: {} }, {});

describe("a collection in the context", () => {
  it.each([
    ["a Set", () => new Set(), newSet, size],
    ["a Map", () => new Map(), (seen, face) => new Map([...seen, [face, {}]]), size],
    ["a typed array", () => new Uint8Array(7), (seen, face) => seen.with(face, 1), ones],
  ])("is read when it is %s", async (_, ...parts) => {
    expect((await solved(collecting(...parts))).right).toMatchObject({
      value: expect.closeTo(91 / 36, 12),
      exact: true,
    });
  });

  it.each([
    ["Set in context.seen", () => new Set(), (seen, face) => seen.add(face)],
    ["Set in context.seen", () => Object.freeze(new Set()), (seen, face) => seen.add(face)],
    [
      "Map in context.seen.inner",
      () => ({ inner: new Map() }),
      (seen, face) => seen.inner.set(face, 1) && seen,
    ],
    ["Uint8Array in context.seen", () => new Uint8Array(7), (seen) => seen.fill(1)],
    ["Date in context.seen", () => new Date(0), (seen, face) => seen.setTime(face) && seen],
    ["read-only", () => Object.freeze({ list: [] }), (seen, face) => seen.list.push(face) && seen],
    ["read-only", () => new Map([[1, { count: 0 }]]), (seen) => ++seen.get(1).count && seen],
  ])("may not be changed in place (%s), and is left as it was", async (name, empty, add) => {
    const game = collecting(empty, add, () => 0);
    const state = started(game);
    expect([state.roll([3]).left.message, (await solved(game)).left.message]).toEqual(
      Array(2).fill(expect.stringContaining(name)),
    );
    expect(sameValue(state.position.seen, empty())).toBe(true);
  });

  it("is not changed by a hint that comes upon the slip before play does", async () => {
    const late = (seen, face, { throws }) => (throws === 0 ? newSet(seen, face) : seen.add(face));
    for (const goal of ["points", "turn"]) {
      const state = started(collecting(() => new Set(), late, size)).roll([3]).right;
      expect((await state.advise({ goal })).left.message).toContain("in place");
      expect(state.move("on").right.position.seen).toEqual(new Set([3]));
    }
  });

  it("is copied for a bot, which cannot change the game through it", async () => {
    const meddler = ({ position, moves }) => position.seen.add(99) && moves[0];
    const game = collecting(() => new Set(), newSet, size);
    const [meddled, plain] = await Promise.all(
      [meddler, ({ moves }) => moves[0]].map((bot) =>
        simulate(game, { players: ["bot:own"], bots: { own: bot }, games: 20, seed: 1 }),
      ),
    );
    expect(meddled.right.players).toEqual(plain.right.players);
  });

  it("must be in the key", async () => {
    const game = collecting(() => new Set(), newSet, size, { key: ({ throws, scores }) => [throws, scores] });
    expect((await solved(game)).left.message).toMatch(/key is wrong.*"seen":\[\d/);
    expect((await proofOf(game)).proved).toBe(false);
  });
});

it("finds a list that is changed in place only deep in a game", async () => {
  const game = smallGame({
    start: { total: 0, marks: [] },
    dice: [30],
    thrown({ total, marks }, [face]) {
      if (total === 88) marks.push(face);
      return { total: total + face, marks: [], next: total > 88 ? "end" : "throw" };
    },
  });
  expect((await solved(game)).left.message).toContain("in place");
});

describe("state that cannot be read", () => {
  class Bag {
    #faces;
    constructor(faces = new Set()) {
      this.#faces = faces;
    }
    with(face) {
      return new Bag(newSet(this.#faces, face));
    }
    get size() {
      return this.#faces.size;
    }
  }
  const closure = (faces = new Set()) => ({
    with: (face) => closure(newSet(faces, face)),
    count: () => faces.size,
  });
  const hidden = (faces = new Set()) => Object.defineProperty({}, "faces", { value: faces });
  const SHARED = new Bag();

  it.each([
    ["context.seen is an instance of Bag", () => new Bag(), (seen, face) => seen.with(face), size],
    ["context.seen is an instance of Bag", () => SHARED, (seen, face) => seen.with(face), size],
    ["context.seen.with is a function", closure, (seen, face) => seen.with(face), (seen) => seen.count()],
    [
      "context.seen is an object with hidden fields",
      hidden,
      ({ faces }, face) => hidden(newSet(faces, face)),
      () => 1,
    ],
  ])("is refused by name, and can still be played: %s", async (name, ...parts) => {
    for (const game of [collecting(...parts), collecting(...parts, { key: ({ throws }) => throws })]) {
      const state = started(game).roll([2]).right;
      const results = [await solved(game), await solved(game, "turn"), await state.advise()];
      expect(results.map(({ left }) => left?.message)).toEqual(Array(3).fill(expect.stringContaining(name)));
      await expect(proofOf(game)).rejects.toMatchObject({
        problem: { message: expect.stringContaining(name) },
      });
      expect(state.move("on").right.awaits).toBe("dice");
    }
  });

  it("does not include functions that every game shares", async () => {
    const worth = [2, 3].map((times) => (face) => times * face);
    const game = smallGame({
      start: { worth },
      thrown: (context, [face]) => ({ face, pick: context.worth[face % 2], next: "choose" }),
      moves: { take: (context) => ({ ...scoring(context, context.pick(context.face)), next: "end" }) },
    });
    expect((await solved(game)).right).toMatchObject({
      value: expect.closeTo((3 * 9 + 2 * 12) / 6, 12),
      exact: true,
    });
  });
});

describe("a chart", () => {
  const end = (points) => ({
    target: "#end",
    actions: [
      assign(({ context }) => scoring(context, points(context))),
      emit(({ context }) => ({ type: "GameEnded", winners: [0], scores: context.scores })),
    ],
  });
  const gameOn = (machine, moves) =>
    defineGame({
      name: "charted",
      machine,
      events: {},
      initialContext: () => ({ scores: [0], seat: 0, pot: 0 }),
      standing: ({ scores }) => ({ seat: 0, scores, diceWanted: 1 }),
      moves: () => moves.map((type) => ({ type })),
    });

  it("comes back by history to the same state in a hint as in play", async () => {
    const machine = createMachine({
      entry: assign(({ context }) => ({ pot: context.pot + 7 })),
      initial: "shop",
      states: {
        shop: {
          initial: "door",
          states: {
            door: { on: { in: "till" } },
            till: { on: { out: "#street", pay: end(({ pot }) => pot) } },
            last: { type: "history" },
          },
        },
        street: { id: "street", on: { back: "shop.last", home: end(() => 8) } },
        end: { id: "end", type: "final" },
      },
    });
    const state = started(gameOn(machine, ["in", "out", "pay", "back", "home"]))
      .move("in")
      .right.move("out").right;
    expect((await state.advise()).right.moves.map(({ value }) => value)).toEqual([8, 8]);
    expect(state.move("back").right.move("pay").right.scores).toEqual([7]);
  });

  it("may not name an action that it lacks", () => {
    const machineWith = (actions) =>
      setup({ actions: { payOut: assign({ pot: 1 }) } }).createMachine({
        initial: "only",
        states: { only: { on: { go: { actions }, stop: end(() => 0) } }, end: { id: "end", type: "final" } },
      });
    for (const actions of ["payout", ["payOut", { type: "payout" }]])
      expect(() => gameOn(machineWith(actions), ["go"])).toThrow(
        /no action called "payout".*Did you mean payOut/,
      );
    const queued = gameOn(machineWith(enqueueActions(({ enqueue }) => enqueue("payout"))), ["go"]);
    expect(started(queued).move("go").left.message).toContain('no action called "payout"');
  });
});
