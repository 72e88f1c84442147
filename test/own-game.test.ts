import { assign, emit, enqueueActions, formatLog, raise, replayLog, startGame, unwrap } from "dicelog";
import { assertLaws } from "dicelog/testing";
import { describe, expect, it } from "vitest";
import { createMachine, sendTo, spawnChild } from "xstate";
import { count, tinyGame } from "./support/own-game.js";

/** Throws a 4 and makes these moves. Gives the state, or the first failure's message. */
function after(game, ...moves) {
  let result = startGame(game, { players: ["Ann"] });
  for (const move of [undefined, ...moves])
    if (result.right) result = move ? result.right.move(move) : result.right.roll([4]);
  return result.left?.message ?? result.right;
}

const onStop = (actions) => ({ states: { deciding: { on: { stop: { target: "ended", actions } } } } });

it("records the moves of a game with no moveIn, and replays negative scores", async () => {
  const game = tinyGame();
  const { events } = after(game, "st");
  expect(events[3]).toEqual({ seq: 3, type: "Moved", player: 0, move: "stop" });
  expect(unwrap(replayLog(formatLog(events), { games: [game] }))).toMatchObject({
    scores: [-5],
    winners: [0],
  });
  await assertLaws(game, { runs: 20, seed: 1 });
});

it.each([
  [{ moves: undefined }, "moves must be a function, not nothing"],
  [{ movIn() {} }, 'no member "movIn". Did you mean moveIn?'],
  [{ name: "Tiny Game" }, "name must be lower-case"],
  [{ machine: {} }, "machine must be an xstate machine"],
  [{ events: { Rolled: { dice: "faces" } } }, "events.Rolled.dice must be a codec"],
  [{ events: { Undone: {} } }, "events.Undone is the engine's own"],
  [
    { options: [{ name: "goal", about: "", fallback: 0, least: 1, most: 9 }] },
    "the fallback of goal must be",
  ],
  [{ bots: [{ name: "shy", about: "" }] }, "bots[0].choose must be a function"],
  [{ standing: () => ({ seat: 0, scores: [] }) }, "standing().diceWanted must be"],
  [{ states: { deciding: { after: { 10: "ended" } } } }, "uses after"],
  [{ states: { deciding: { invoke: { src: "x" } } } }, "uses invoke"],
])("refuses a definition at once (%#)", (changes, message) => {
  expect(() => tinyGame(changes)).toThrow(message);
});

it.each([
  [onStop(emit({ type: "Cheered" })), '"Cheered", which is not among its events'],
  [onStop(emit({ type: "Rolled", player: 0, dice: [1], luck: 1 })), 'unknown field "luck"'],
  [onStop(emit({ type: "Rolled", player: -1, dice: [1] })), 'a whole number in "player"'],
  [{ moveIn: () => undefined }, "the move stop cannot be replayed: moveIn finds no move"],
  [{ states: { rolling: { on: { dice: "deciding" } } } }, "must hold its faces as dice"],
  [{ moves: () => [] }, "no move is legal in the state deciding"],
  [{ states: { ended: { type: "final" } } }, "without emitting GameEnded"],
  [{ states: { deciding: { always: "other" }, other: { always: "deciding" } } }, "never comes to rest"],
  [{ states: { deciding: { always: { actions: count } } } }, "never comes to rest"],
  [onStop(raise({ type: "stop" }, { delay: 5 })), "uses raise with a delay"],
  [onStop(sendTo(({ self }) => self, { type: "stop" })), "uses sendTo"],
  [onStop(spawnChild(createMachine({}))), "uses spawnChild"],
  [onStop(assign(({ spawn }) => ({ child: spawn(createMachine({})) }))), "uses spawn"],
  [
    onStop([assign(({ spawn }) => ({ child: spawn(createMachine({})) })), assign({ count: 1 })]),
    "uses spawn",
  ],
  [onStop(assign(({ self }) => ({ count: self.getSnapshot().context.count }))), "uses self"],
])("fails when a game does what could not be replayed (%#)", (changes, message) => {
  expect(after(tinyGame(changes), "stop")).toContain(message);
});

it("stops a bot in a game whose moves never log anything", async () => {
  const game = tinyGame({
    moveIn: () => undefined,
    states: { deciding: { on: { wait: { actions: count } } } },
  });
  const start = unwrap(startGame(game, { players: ["bot:random"], seed: "1" }));
  expect((await start.advance()).left.message).toContain("never comes to rest");
});

describe("xstate's", () => {
  it("history states remember", () => {
    const deciding = {
      initial: "a",
      on: { away: "resting" },
      states: { a: { on: { next: "b" } }, b: { on: { stop: "#end" } }, was: { type: "history" } },
    };
    const game = tinyGame({
      states: { deciding, resting: { on: { back: "deciding.was" } }, ended: { id: "end", type: "final" } },
    });
    expect(after(game, "next", "away", "back").moves.toSorted()).toEqual(["away", "stop"]);
  });

  it.each([
    ["the root's entry", { root: { entry: count } }],
    [
      "the first state's entry and always",
      { root: { initial: "first" }, states: { first: { entry: count, always: "rolling" } } },
    ],
    ["an object given to assign", onStop(assign({ count: 1 }))],
    ["enqueued actions", onStop(enqueueActions(({ enqueue }) => enqueue.assign({ count: 1 })))],
    [
      "raised events",
      {
        states: {
          deciding: {
            entry: raise({ type: "in.side" }),
            on: { "in.side": { actions: count }, stop: "ended" },
          },
        },
      },
    ],
  ])("%s work", async (_, changes) => {
    expect(after(tinyGame(changes), "stop").position.count).toBe(1);
    await assertLaws(tinyGame(changes), { runs: 10, seed: 1 });
  });

  it("final states take no transition", () => {
    const { entry } = tinyGame().machine.config.states.ended;
    expect(
      after(tinyGame({ states: { ended: { type: "final", entry, always: "rolling" } } }), "stop").awaits,
    ).toBe("nothing");
  });

  it("plain actions are run", () => {
    const heard = [];
    after(tinyGame(onStop(({ event }) => heard.push(event.type))), "stop");
    expect(heard).toEqual(["stop"]);
  });
});

it.each([
  ["500", undefined],
  ["500", 500],
  ["threePairs", undefined],
  ["threePairs", "THREEPAIRS"],
])("takes the choice %s given as %j", (choice, given) => {
  const game = tinyGame({
    options: [{ name: "rule", about: "", fallback: choice, choices: ["other", choice] }],
  });
  expect(unwrap(startGame(game, { players: ["Ann"], options: { rule: given } })).options).toEqual({
    rule: choice,
  });
});
