import { describe, expect, it } from "vitest";
import { desk } from "./support/cli.js";
import { designersDesk, plugin } from "./support/plugins.js";

const within = ({ interval: [low, high] }, value) => low <= value && value <= high;

/** Each player throws a die twice. After each throw they take it, take it again by another name, or waste it. */
const MADE_UP = `
import { assign, createMachine, defineGame, emit, field } from "dicelog";
const scoring = (gain) => ({ target: "scored", actions: assign(({ context: { scores, seat, face, turns } }) => ({
  scores: scores.with(seat, scores[seat] + gain * face), turns: turns + 1,
})) });
const machine = createMachine({
  initial: "rolling",
  states: {
    rolling: {
      entry: emit(({ context }) => ({ type: "TurnStarted", player: context.seat })),
      on: { dice: { target: "choosing", actions: [
        assign(({ event }) => ({ face: event.faces[0] })),
        emit(({ context }) => ({ type: "Rolled", player: context.seat, dice: [context.face] })),
      ] } },
    },
    choosing: { on: { take: scoring(1), grab: scoring(1), waste: scoring(0) } },
    scored: { always: [
      { guard: ({ context }) => context.turns === 2 * context.scores.length, target: "ended" },
      { target: "rolling", actions: assign(({ context }) => ({ seat: (context.seat + 1) % context.scores.length })) },
    ] },
    ended: { type: "final", entry: emit(({ context: { scores } }) => ({
      type: "GameEnded", winners: [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)), scores,
    })) },
  },
});
const game = (name, headStart, moves) => defineGame({
  name, machine, events: { Rolled: { player: field.count, dice: field.faces } },
  initialContext: ({ seats }) => ({ scores: Array(seats).fill(0).with(0, headStart), seat: 0, face: 0, turns: 0 }),
  standing: ({ seat, scores }) => ({ seat, scores, diceWanted: 1 }),
  moves: ({ face }) => moves(face).map((type) => ({ type })),
});
export default [
  game("unfair", 3, () => ["take"]),
  game("wasteful", 0, (face) => (face > 2 ? ["take", "waste"] : ["take"])),
  game("lucky", 0, () => ["take", "grab"]),
];`;

/** All 1,296 ways that two players' dice can fall: the first's two, and then the second's. */
const FALLS = Array.from({ length: 6 ** 4 }, (_, code) => [...code.toString(6).padStart(4, "0")].map(Number));
const chanceOf = (falls, worth) => falls.reduce((total, fall) => total + worth(fall), 0) / falls.length;

describe("a study of a made-up game", () => {
  const place = desk();
  place.write("games.mjs", MADE_UP);
  const study = (game, flags = "") =>
    place.json(`study ${game} --plugin games.mjs --seed 1 --games 2000${flags}`);
  const summary = (game) =>
    place.run(`study ${game} --plugin games.mjs --seed 1`).stdout.replace(/\s+/g, " ");

  it("finds that it is unfair, exactly for perfect play and by sampling for any other", () => {
    const first = chanceOf(FALLS, ([a, b, c, d]) => (1 + Math.sign(3 + a + b - c - d)) / 2);
    expect(study("unfair").seats).toMatchObject(
      [first, 1 - first].map((share) => ({ share: expect.closeTo(share, 9), exact: true })),
    );
    const [sampled] = study("unfair", " --players bot:random,bot:random").seats;
    expect([sampled.exact, within(sampled, first)]).toEqual([false, true]);
    expect(summary("unfair")).toContain("Is it fair? No. Seat 1 wins");
  });

  it("finds its dead move, its forced ones and its length", () => {
    const { moves, forced, turns, decisions, ladder } = study("wasteful");
    expect(moves).toMatchObject([
      { move: "take", legal: 8000, chosen: 8000 },
      { move: "waste", legal: Math.round(8000 * (1 - forced.share)), chosen: 0 },
    ]);
    expect([within(forced, 1 / 3), ladder[0].interval[1] < 0.5]).toEqual([true, true]);
    expect([turns, decisions]).toMatchObject(Array(2).fill({ mean: 4, median: 4, p95: 4 }));
    expect(summary("wasteful")).toContain('"waste" is dead');
  });

  it("finds that it needs no skill, and how often a leader is overtaken", () => {
    const { ladder, comebacks, scores } = study("lucky");
    const led = FALLS.filter(([a, , c]) => a !== c);
    const overtaken = chanceOf(led, ([a, b, c, d]) => Number(Math.sign(a + b - c - d) === -Math.sign(a - c)));
    expect([
      ladder.map((rung) => within(rung, 0.5)),
      within(comebacks, overtaken),
      within(scores, 7),
    ]).toEqual([[true, true], true, true]);
    expect(summary("lucky")).toMatch(/Does skill matter\? .* Not that these games can show\./);
  });
});

it("has Pig's known first seat and where to hold, and the length that its log has", () => {
  const place = desk();
  const { seats, map, ladder, turns, decisions } = place.json("study pig-one-die --seed 1 --games 300");
  expect([seats[0].share, map.cells[0][0], map.cells[0][9]]).toEqual([
    expect.closeTo(0.5305927253, 9),
    21,
    100,
  ]);
  expect(ladder.map(({ bot, exact }) => [bot, exact])).toEqual([
    ["random", false],
    ["hold-at-20", true],
    ["hold-at-20-or-goal", true],
    ["keep-pace", true],
    ["optimal", true],
  ]);
  place.run("simulate pig-one-die --players bot:optimal,bot:optimal --seed 1 --games 300 --log all.jsonl");
  const count = (fits) => place.events("all.jsonl").filter(fits).length / 300;
  expect(turns.mean).toBeCloseTo(
    count(({ type }) => type === "TurnStarted"),
    9,
  );
  expect(decisions.mean).toBeCloseTo(
    count(({ type, points }) => type === "Rolled" && points > 0),
    9,
  );
});

it("has the optimum's mean in Yahtzee, and a ladder of mean scores for a solitaire", () => {
  const { scores, ladder } = desk().json("study yahtzee --players 1 --seed 1 --games 200");
  expect(scores).toMatchObject({ mean: expect.closeTo(254.5877, 4), exact: true });
  expect(ladder.map(({ bot }) => bot)).toEqual(["random", "greedy", "optimal"]);
  expect([ladder[0].share < 60, ladder[2].share]).toEqual([true, scores.mean]);
});

it("gives the same figures on any number of threads, and by the command that it prints", () => {
  const place = designersDesk();
  const line = `study tightrope pig ${plugin("tightrope")} --target 20 --rounds 1 --games 2100`;
  const { stdout } = place.run(line);
  const again = place.shell(`${stdout.trim().split("\n").at(-1)} --jobs 3`);
  expect([again.stdout, stdout]).toEqual([stdout, expect.stringContaining("A study of tightrope and pig")]);
});

it("varies an option, with a row of CSV for each figure", () => {
  const place = desk();
  const line = "study pig --vary target=10,20,10 --seed 1 --games 50";
  const { studies } = place.json(line);
  expect(studies.map(({ options }) => options.target)).toEqual([10, 20]);
  const { share } = studies[1].seats[0];
  expect(place.run(`${line} --csv`).stdout).toContain(
    `\ntarget 20,seats,1,${share},${share},${share},true\n`,
  );
});

it.each([
  ["pig --vary targt=1,2", 2, "Did you mean target?"],
  ["pig --vary target=0", 2, "target must be a whole number from 1"],
  ["pig --vary target", 2, "--vary takes OPTION=A,B,C"],
  ["pig --players Ann,bot:optimal", 2, "is a person"],
  ["pig --joker free", 2, "pig has no option"],
  ["pig --out nowhere/page.html", 1, "cannot write the page"],
])("refuses study %s", (line, status, message) => {
  expect(desk().run(`study ${line}`)).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

it("gives what there is on Ctrl-C", async () => {
  const place = desk();
  // Its bot says when it has been asked often enough for some games to have ended.
  const bot =
    '{ name: "b", about: "b", choose: (_, [move]) => { if (++asked === 400) console.error("under way"); return move; } }';
  place.write(
    "games.mjs",
    `let asked = 0;${MADE_UP.replace("name, machine,", `name, machine, bots: [${bot}],`)}`,
  );
  const { child, closed } = place.start(
    "study lucky --plugin games.mjs --players bot:b,bot:b --games 1000000000 --json",
  );
  child.stderr.on("data", (text) => text.includes("under way") && child.kill("SIGINT"));
  const { status, stdout } = await closed;
  expect([status, JSON.parse(stdout)]).toMatchObject([130, { interrupted: true, turns: { median: 4 } }]);
});
