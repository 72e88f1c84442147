import { solve, startGame } from "dicelog";
import { describe, expect, it } from "vitest";
import { desk } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";

const DUEL = "play liars-dice --each 2 --no-log --players";

/** Each throws a die in secret, and then keeps it or swaps it for the other's. */
const SWAP = `
import { count, rules, dice } from "dicelog";
export default rules({
  name: "swap",
  seats: { least: 2, most: 2 },
  end: { rounds: 1 },
  player: { cup: dice({ secret: true }) },
  table: { noise: count() },
  events: { Gloated: "Ha, a {about}!" },
  steps: {
    opening: { next: { deciding: ({ me }) => me.cup.length > 0, else: "throwing" } },
    throwing: {
      everyone: true,
      secret: true,
      dice: [3],
      thrown({ me }, faces) { me.cup = [...faces]; },
      next: "deciding",
    },
    deciding: {
      moves: {
        keep: { play({ me }) { me.score = 0; }, next: "counting" },
        raise: { play({ table }) { table.noise++; }, next: "counting" },
      },
    },
    counting({ players, seat }) {
      if (seat === 1) for (const one of players) one.score = one.cup[0];
    },
  },
  /* MORE */
});`;

describe("at a terminal", () => {
  it("tells a person the same, whatever is under a bot's cup", () => {
    const told = (dice) =>
      desk().run(`${DUEL} Ann,bot:odds --dice ${dice}`, "hint\ncard\nlook\nbid 9 9\n").stdout;
    expect(told("2,3,5,5")).toContain("Cup: 2 3");
    expect(told("2,3,5,5")).toBe(told("2,3,1,6"));
    expect(told("2,3,5,5")).not.toBe(told("2,4,5,5"));
  });

  it("shows people who share it their dice only when they ask", () => {
    const told = (dice, input) => desk().run(`${DUEL} Ann,Bob --dice ${dice}`, input).stdout;
    expect(told("2,3,5,5", "bid 1 4\ncard\n")).toBe(told("6,6,1,4", "bid 1 4\ncard\n"));
    expect(told("2,3,5,6", "bid 1 4\nlook\n")).toMatch(/For Bob alone.\n.*Cup: 5 6/);
    expect(told("2,3,5,6", "bid 1 4\nlook\n")).toBe(told("1,1,5,6", "bid 1 4\nlook\n"));
  });

  it("has no undo, even with real dice", () => {
    const { stdout } = desk().run(`${DUEL} Ann,Bob --dice manual`, "2 3\n5 5\nbid 1 4\nundo\n");
    expect(stdout).toContain("has no undo");
  });

  it("keeps a game's secrets from its replay and its review until it is over", () => {
    const { run, json } = desk();
    run("play liars-dice --each 1 --sides 4 --players Ann,Bob --dice 3,4 --log a", "bid 1 4\n");
    expect(run("replay a").stdout).not.toMatch(/throws \d\.|Cup: \d/);
    expect(run("review a").stderr).toContain("secrets are still kept");
    run("resume a", "call\n");
    expect(run("replay a").stdout).toContain("Bob throws 4.");
    expect(json("review a").players).toMatchObject([{ bluffs: 1 }, { bluffs: 0 }]);
    expect(json("verify a").ok).toBe(true);
  });
});

it("tells an outside bot only what its seat may see", () => {
  function heard(dice) {
    const { run, read } = desk();
    run([...`${DUEL} bot:spy,Bob --dice ${dice}`.split(" "), "--bot", "spy=head -1 > heard"]);
    return read("heard");
  }
  expect(JSON.parse(heard("2,3,5,5")).position.players.map(({ cup }) => cup)).toEqual([
    [2, 3],
    [0, 0],
  ]);
  expect(heard("2,3,5,5")).toBe(heard("2,3,1,6"));
});

describe("the library", () => {
  it("gives a seat's view of a state, and everything at the end", () => {
    const start = startGame("liars-dice", { players: ["Ann", "Bob"], options: { each: 1 } }).right;
    const thrown = start.roll([3]).right.roll([5]).right;
    const cupsOf = (state, seat) =>
      state
        .seenBy(seat)
        .right.events.filter(({ type }) => type === "Rolled")
        .map(({ dice }) => dice[0]);
    expect([0, 1, null].map((seat) => cupsOf(thrown, seat))).toEqual([
      [3, 0],
      [0, 5],
      [0, 0],
    ]);
    expect([thrown.seenBy(1).right.moves, thrown.seenBy(2).left.kind]).toEqual([[], "usage"]);
    expect(cupsOf(thrown.move("bid 1 3").right.move("call").right, null)).toEqual([3, 5]);
  });

  it("solves a chart by hand as it is played, with the rival's die hidden or not", async () => {
    // The first seat throws, and the second wins by telling whether the die is odd.
    const guess = (rest) => (context) => ({
      scores: context.die % 2 === rest ? [0, 1] : [1, 0],
      next: "end",
    });
    const parts = {
      start: { die: 0 },
      thrown: (_, [die]) => ({ die, seat: 1, next: "choose" }),
      moves: { odd: guess(1), even: guess(0) },
      winners: ({ scores }) => [scores.indexOf(1)],
    };
    const secrets = {
      context: (context, viewer) => (viewer === 0 ? context : { ...context, die: 0 }),
      event: (event, viewer) => (event.type === "Rolled" && viewer !== 0 ? { ...event, dice: [0] } : event),
    };
    const worthOf = async (more) =>
      (await solve(smallGame({ ...parts, ...more }), {}, { players: 2 })).right.value;
    expect([await worthOf({}), await worthOf({ secrets })]).toEqual([0, expect.closeTo(0.5, 3)]);
  });
});

describe("an equilibrium", () => {
  // thomasahle/snyd gives the same values. The benchmark solves the two with six sides.
  it.each([
    ["--sides 3", 2 / 3],
    ["--sides 4 --wild none", 7 / 16],
  ])("of one die each, %s, has its published value", (flags, published) => {
    const { value, exploitability, exact } = desk().json(`solve liars-dice --each 1 ${flags}`);
    expect([Math.abs(value - published) <= exploitability, exploitability < 0.001, exact]).toEqual([
      true,
      true,
      false,
    ]);
  });

  it("is what a hint gives, and bot:optimal mixes by it", () => {
    const { run, json } = desk();
    const game = "liars-dice --each 1 --sides 4 --wild none";
    run(`play ${game} --players Ann,Bob --dice 1,2 --log a`);
    const { method, moves } = json("advise a");
    expect([method, moves.filter(({ mix }) => mix > 0.01).length > 1]).toEqual(["equilibrium", true]);
    expect(moves.reduce((total, { mix }) => total + mix, 0)).toBeCloseTo(1, 9);
    const [optimal] = json(`simulate ${game} --players bot:optimal,bot:reader --games 2000 --seed 1`).players;
    expect(optimal.wins / 2000).toBeGreaterThan(7 / 16 - 0.03);
  });

  it.each([
    ["", "too big for an equilibrium"],
    [" --each 1 --players 3", "only for two players"],
  ])("is refused, and nothing is learned in its place: liars-dice%s", (flags, reason) => {
    expect(desk().run(`solve liars-dice${flags}`)).toMatchObject({
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
  });
});

it("gives the chance that a bid holds from the mover's dice alone", () => {
  const { run, json } = desk();
  run("play liars-dice --each 2 --players Ann,Bob --dice 6,6,4,2 --log a", "bid 2 4\n");
  // Bob has one 4, and needs one of two unseen dice to be a 4 or a 1.
  expect(json("advise a").figures.lastBidHolds).toBeCloseTo(1 - (2 / 3) ** 2, 12);
});

it("has a computer that beats bot:odds", () => {
  const [reader] = desk().json(
    "simulate liars-dice --players bot:reader,bot:odds --games 1000 --seed 1",
  ).players;
  expect(reader.wins / 1000).toBeGreaterThan(0.7);
});

describe("the law of secrets", () => {
  function broken(from, to) {
    const { write, run } = desk();
    expect(SWAP).toContain(from);
    write("swap.mjs", SWAP.replace(from, to));
    const { stdout } = run("check swap --plugin swap.mjs --runs 20 --seed 1");
    return (
      /BROKEN +(two games that differ|what a seat may see).*\n(.*)/.exec(stdout)?.[2] ??
      stdout.trim().split("\n").at(-2)
    );
  }

  it("holds for a game that keeps them", () => {
    expect(broken("/* MORE */", "")).toMatch(/laws: \d+ held(, 0 broken)?$/);
  });

  it.each([
    [
      "a field that all can see",
      "thrown({ me }, faces) {",
      "thrown({ me, table }, faces) { table.noise = faces[0];",
      "context",
    ],
    ["a cup that is not secret", "dice({ secret: true })", "dice()", "context"],
    [
      "an event",
      "thrown({ me }, faces) {",
      'thrown({ me, log }, faces) { log("Gloated", { about: faces[0] });',
      "events",
    ],
    [
      "a rival's legal moves",
      "raise: {",
      'raise: { unless: ({ players }) => players[1].cup[0] === 3 && "no",',
      "legal moves",
    ],
  ])("finds one that shows in %s", (_, from, to, part) => {
    expect(broken(from, to)).toContain(part);
  });
});
