import { builtInGames } from "@dicelog/api";
import { count, dice, formatLog, replayLog, rules, solve, startGame, tiles, unwrap } from "dicelog";
import { describe, expect, it } from "vitest";
import farkleChart from "../bench/baselines/charts/farkle/farkle.mjs";
import hoardChart from "../bench/baselines/charts/hoard/hoard.mjs";
import boxChart from "../bench/baselines/charts/shut-the-box/shut-the-box.mjs";
import ropeChart from "../bench/baselines/charts/tightrope/tightrope.mjs";
import hoard from "../examples/hoard/hoard.mjs";
import qwixx from "../examples/qwixx/qwixx.mjs";
import tightrope from "../examples/tightrope/tightrope.mjs";
import { examplesDesk, plugin } from "./support/plugins.js";
import { serve } from "./support/server.js";

const builtIn = (name) => builtInGames.find((game) => game.name === name);

/** Plays inputs in order: a list is a throw, and a string is a move. */
const playing = (game, players, ...inputs) =>
  inputs.reduce(
    (state, input) => unwrap(Array.isArray(input) ? state.roll(input) : state.move(input)),
    unwrap(startGame(game, { players })),
  );

describe.each([
  [tightrope, ropeChart, "wary"],
  [hoard, hoardChart, "timid"],
  [builtIn("farkle"), farkleChart, "careful"],
  [builtIn("shut-the-box"), boxChart, "random"],
])("$name in short rules", (short, byHand, bot) => {
  it("opens each log of its chart by hand, and writes the same bytes", async () => {
    for (let seed = 0; seed < 12; seed++) {
      const settings = { players: ["bot:random", `bot:${bot}`, "bot:random"], seed: `${seed}` };
      const old = unwrap(await unwrap(startGame(byHand, settings)).advance());
      const log = formatLog(old.events);
      const again = unwrap(replayLog(log, { games: [short] }));
      expect([formatLog(again.events), again.scores, again.awaits]).toEqual([log, old.scores, "nothing"]);
    }
  });
});

it("refills Hoard's bag as its chart by hand does", () => {
  const logs = [hoard, hoardChart].map((game) => {
    let state = playing(game, ["Ann", "Bob"]);
    for (let input = 0; input < 40; input++)
      state = unwrap(state.awaits === "dice" ? state.roll(state.dice.map(() => 1)) : state.move("stay"));
    return formatLog(state.events);
  });
  expect(logs[0].match(/Drew/g).length).toBeGreaterThan(20);
  expect(logs[0]).toBe(logs[1]);
});

it.each([
  [tightrope, ropeChart, { rounds: 1 }, 2],
  [builtIn("shut-the-box"), boxChart, { tiles: 7 }, 1],
])("solves $name to its chart's value, with no more positions", async (short, byHand, options, players) => {
  const [ours, theirs] = [
    unwrap(await solve(short, options, { players })),
    unwrap(await solve(byHand, options, { players })),
  ];
  expect(ours).toMatchObject({ value: expect.closeTo(theirs.value, 9), exact: true });
  expect(ours.states).toBeLessThanOrEqual(theirs.states);
});

describe("the end", () => {
  /** A throw scores its face, but a 1 knocks the thrower out and a 2 gives another turn. */
  const racing = (end, members = {}) =>
    rules({
      name: "race",
      end,
      steps: {
        throwing: {
          dice: 1,
          thrown({ me, seat, knockOut, passTo }, [face]) {
            me.score += face;
            if (face === 1) knockOut(seat);
            if (face === 2) passTo(seat);
          },
        },
      },
      ...members,
    });

  it.each([
    [{ rounds: 2 }, [3, 4, 5, 6, 3, 3], [0]],
    [{ rounds: 1 }, [2, 3, 4, 5], [0, 2]],
    [{ target: 6 }, [3, 6], [1]],
    [{ target: 6, finish: "round" }, [3, 6, 6], [1, 2]],
    [{ target: 6, finish: "others" }, [3, 6, 5, 4], [0]],
    [{ lastStanding: true }, [6, 1, 3, 1], [2]],
    [{ rounds: 2 }, [1, 3, 4, 3, 4], [2]],
    [{ when: ({ me }) => me.score === 4, winners: ({ mover }) => [mover] }, [6, 4], [1]],
  ])("comes at the last of these throws, and not before (%#)", (end, faces, winners) => {
    const state = playing(racing(end), ["Ann", "Bob", "Cy"], ...faces.map((face) => [face]));
    expect([state.awaits, state.winners]).toEqual(["nothing", winners]);
  });

  it("goes to the lowest score, or counts a lone player's turns", () => {
    expect(playing(racing({ rounds: 1 }, { lowestWins: true }), ["Ann", "Bob"], [5], [3]).winners).toEqual([
      1,
    ]);
    expect(playing(racing({ target: 9, alone: "turns" }), ["Ann"], [3], [3], [6]).scores).toEqual([3]);
  });
});

it("never changes a state that a rule's draft came from", () => {
  const before = playing("shut-the-box", ["Ann"], [4, 5]);
  const position = JSON.stringify(before.position);
  const ups = ["shut 9", "5 4", "s 1 8"].map((move) => unwrap(before.move(move)).position.turn.up.join(""));
  expect([ups, JSON.stringify(before.position)]).toEqual([["12345678", "1236789", "2345679"], position]);
});

it("gives the rules sorted dice, and takes a face by its label", () => {
  const game = rules({
    name: "gems",
    end: { rounds: 1 },
    turn: { pouch: dice({ faces: ["ruby", "jade"] }) },
    steps: {
      throwing: { dice: { pouch: 3 }, next: "taking" },
      taking: { moves: { take: { pick: "pouch", choices: ({ turn }) => [turn.pouch.slice(0, 2)] } } },
    },
  });
  const state = playing(game, ["Ann"], [1, 2, 1]);
  expect([state.position.turn.pouch, state.moves]).toEqual([["jade", "ruby", "ruby"], ["take jade ruby"]]);
  expect(unwrap(state.move("take ruby jade")).awaits).toBe("nothing");
});

it("works a score out from the fields, and takes one face for all that are alike", () => {
  const game = rules({
    name: "alike",
    end: { rounds: 1 },
    player: { held: dice(), debt: count({ start: 2 }) },
    turn: { hand: dice() },
    score: ({ held, debt }) => held.length - debt,
    steps: {
      throwing: { dice: { hand: 3 }, next: "keeping" },
      keeping: {
        moves: {
          keep: {
            pick: "hand",
            choices: ({ turn }) => turn.hand.map((face) => turn.hand.filter((other) => other === face)),
            play: ({ me }, faces) => me.held.push(...faces),
          },
        },
      },
    },
  });
  const state = playing(game, ["Ann", "Bob"], [4, 1, 4]);
  expect([state.scores, unwrap(state.move("keep 4")).scores]).toEqual([
    [-2, -2],
    [0, -2],
  ]);
  expect(state.move("keep 5").left.message).toBe('"keep 5" is not among your choices');
});

it("plays no move of a step in which everyone chooses until all have chosen", () => {
  const first = playing(qwixx, ["Ann", "Bob"], [1, 2, 1, 1, 1, 1], "cross red 3");
  expect([first.seat, first.scores, first.moves.at(0)]).toEqual([1, [0, 0], "cross red 3"]);
  expect(unwrap(first.move("cross blue 3")).scores).toEqual([1, 1]);
});

it("shows what is at risk, the round, the options, and why a move is not legal yet", () => {
  const state = playing("farkle", ["Ann"], [1, 2, 3, 3, 4, 6], "keep 1");
  expect(state.board).toMatchObject({
    race: { lanes: [{ banked: 0, atRisk: 100 }] },
    notes: ["Options: target 4,000, min bank 500"],
    buttons: [{ label: "Bank", reason: "your first bank must be at least 500" }, { label: "Roll" }],
  });
  expect(state.move("bank").left.message).toContain("at least 500");
  expect(playing(tightrope, ["Ann"], [3], "stop").board.round).toEqual({ number: 2, of: 3 });
});

it.each([
  [
    { steps: { a: { dice: 1, next: "bsut" } } },
    'steps.a.next names "bsut", which is not a step. Did you mean bust',
  ],
  [{ steps: { done: { dice: 1 } } }, "a step's name is letters and digits"],
  [{ steps: { a: { dcie: 1 } } }, "Did you mean dice"],
  [{ steps: { a: { draw: 1 } } }, "needs the game to have a bag"],
  [{ end: {} }, "end must have rounds"],
  [{ turn: { up: tiles({ to: "size" }) } }, 'names "size", which is not an option'],
  [{ turn: { a: count() }, table: { a: count() } }, "has the same name as"],
  [{ turn: { a: 0 } }, "a field, such as count()"],
])("refuses faulty rules as they are made (%#)", (members, message) => {
  expect(() => rules({ name: "x", end: { rounds: 1 }, steps: { a: { dice: 1 } }, ...members })).toThrow(
    message,
  );
});

it.each([
  ["turn.total += face", "turn.totl += face", /tightrope.mjs:16.* no "totl". Did you mean total/],
  ["turn.total += face", "turn.total += face.value", /tightrope.mjs:16.*total must hold a number, not NaN/],
  ["turn.total > 20", "turn.sum > 20", /tightrope.mjs:18.* no "sum"/],
  ["turn.total += face", "turn.total += Math.random()", /tightrope.mjs:16.*Math.random/],
  ['log("Scored", { points: turn', 'log("Scorde", { points: turn', /tightrope.mjs:23.*Did you mean Scored/],
  ['roll: "throwing"', 'roll: "trowing"', /tightrope.mjs:20: .*Did you mean throwing/],
])("gives a slip its file and line (%#)", (from, to, message) => {
  const { run, edit } = examplesDesk();
  edit("tightrope/tightrope.mjs", from, to);
  expect(run(`play tightrope --players bot:wary --seed 1 --no-log ${plugin("tightrope")}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});

it("loads TypeScript in the command, its threads and the server, and places a slip in it", async () => {
  const place = examplesDesk();
  const { run, json, read, write, edit } = place;
  write("limit.ts", "export enum Limit {\n  Most = 20,\n}\n");
  write(
    "rope.ts",
    read("tightrope/tightrope.mjs")
      .replace("// @ts-check", 'import { Limit } from "./limit.js";\ninterface Unused {\n  a: number;\n}')
      .replace("> 20", "> (Limit.Most as number)"),
  );
  const simulation = "simulate tightrope --players bot:wary,bot:random --games 20 --seed 1 --jobs 2";
  expect(json(`${simulation} --plugin rope.ts`)).toEqual(json(`${simulation} ${plugin("tightrope")}`));
  const { address } = await serve(place, "--port 0 --plugin rope.ts");
  const body = JSON.stringify({ game: "tightrope", seats: ["person", "bot:wary"] });
  const headers = { "content-type": "application/json" };
  expect((await fetch(`${address}api/rooms`, { method: "POST", headers, body })).status).toBe(201);
  edit("rope.ts", "turn.total += face", "turn.totl += face");
  expect(run("play tightrope --players bot:wary --no-log --plugin rope.ts").stderr).toContain("rope.ts:19");
});

it("lets a plugin's game take a built-in one's place, and says so of its log when it is absent", () => {
  const { run, json, read, write } = examplesDesk();
  write(
    "own.mjs",
    read("tightrope/tightrope.mjs")
      .replace(/"tightrope"/, '"farkle"')
      .replace(/ {2}options.*\n.*/, "end: { rounds: 1 },"),
  );
  run("play farkle --players Ann --dice 8 --log a --plugin own.mjs", "stop\n");
  expect(json("replay a --plugin own.mjs").scores).toEqual([8]);
  expect(run("replay a").stderr).toContain("a plugin's own farkle, which is not loaded");
});
