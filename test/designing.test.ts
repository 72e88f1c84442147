import { mkdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { designersDesk, examplesDesk, plugin, SHARED_DICE } from "./support/plugins.js";

const ROPE = "tightrope/tightrope.mjs";
const onRope = (line) => `${line} --plugin ${ROPE}`;

it.each([
  ["tightrope", "tightrope"],
  ["hoard", "hoard"],
  ["cant-stop", "cant-stop"],
  ["qwixx", "qwixx"],
  ["house-rules", "pig-doubles yahtzee-four"],
])("has the example %s pass its fixtures and its check", (folder, games) => {
  const { json } = examplesDesk();
  expect(json(`run ${folder}/fixtures ${plugin(folder)}`).scripts).toSatisfy((all) =>
    all.every(({ warnings }) => warnings.length === 0),
  );
  expect(json(`check ${games} --runs 5 --seed 1 ${plugin(folder)}`).ok).toBe(true);
});

it("starts a new game, whose commands work as they are printed, and overwrites nothing", () => {
  const { run, shell } = designersDesk();
  const [play, fixtures, check] = run("new my-game").stdout.match(/dicelog .*/g);
  expect(shell(`(echo Ann; yes stop) | ${play}`).stdout).toMatch(/wins with|a tie/);
  expect(shell(`${fixtures} && ${check} --runs 10`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("0 broken"),
  });
  expect(["my-game", "pig", "My Game"].map((name) => run(["new", name]).stderr)).toEqual([
    expect.stringContaining("it is not empty"),
    expect.stringContaining("already a game"),
    expect.stringContaining("lower-case"),
  ]);
});

it("throws labelled dice from a list, a file, a hand and a script of each, and checks each face in a log", () => {
  const { run, json, write, read } = designersDesk();
  const on = (line) => `${line} ${plugin("hoard")}`;
  const play = (dice, log, input = "flee\n") =>
    run(on(`play hoard --players Ann,Bob --dice ${dice} --log ${log}`), input);
  write("faces.csv", "First,Second,Third\ngreen,amber,red\ngold,step,fire\n");
  write("bare.txt", "green amber red\ngold step fire\n");
  expect(play("green,amber,red,gold,step,fire", "list").stdout).toContain("green gold, amber step, red fire");
  play("@faces.csv", "csv");
  play("@bare.txt", "bare");
  play("1,6,9,1,3,4", "numbers");
  expect([read("csv"), read("bare"), read("numbers")]).toEqual(Array(3).fill(read("list")));
  expect(play("manual", "hand", "Green\namber\nred\n3, 4, fire\nflee\n").stdout).toContain(
    "Ann throws 3 dice (green, amber, red)",
  );
  for (const log of ["list", "hand"]) {
    write("again.script", run(on(`script ${log}`)).stdout);
    expect(json(on("run again.script")).ok).toBe(true);
  }
  expect(play("green,gold", "bad")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('face 2 of the list: "gold" is not a face of "bag"'),
  });
  write("forged", read("list").replace('"dice":[6]', '"dice":[13]'));
  expect(run(on("verify forged")).stderr).toMatch(/forged:4: .* from 1 to 12 \(bag\), found \[13\]/);
});

it("names a player who decides in another's turn, seats as many as the game says, and takes labels in moves", () => {
  const { run, write, read } = designersDesk();
  write("shared.mjs", SHARED_DICE);
  const on = (line, input) => run(`${line} --plugin shared.mjs`, input);
  const { stdout } = on("play shared --players Ann,Bob,Cy --dice jade,12 --log a", "take jade\ntake 12\n");
  expect(stdout).toMatch(
    / {2}Take jade or take 12\? take jade\n {2}Bob: Take jade or take 12\? take 12\n {2}Cy: /,
  );
  expect(on("resume a").stdout).toContain("Cy decides, in Ann's turn: dice stone jade, 12.");
  on("report a --out a.html --effort 0.002");
  expect(read("a.html")).toContain("Bob: Take 12");
  expect(on("play shared", "Ann\n").stdout).toContain("Ann 0, Computer 0, Computer 2 0");
  for (const line of ["play shared --players Ann,Bob", "simulate shared --players bot:random"])
    expect(on(line)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("shared seats 3 to 4 players, not"),
    });
  expect(on("check shared --runs 10 --seed 1").status).toBe(0);
});

it("heeds lowestWins in records, advice, bots and the review", () => {
  const { run, json, edit } = designersDesk();
  edit("one-die/one-die.mjs", "  machine,\n", "  machine,\n  lowestWins: true,\n");
  edit("one-die/one-die.mjs", "Math.max", "Math.min");
  edit(
    "one-die/solver.mjs",
    /Math.max\(face, table\[later\] \?\? 0\)/,
    "(later ? Math.min(face, table[later]) : face)",
  );
  edit(
    "one-die/solver.mjs",
    "Math.max(byRolling, context.face)",
    "context.throwsLeft ? Math.min(byRolling, context.face) : context.face",
  );
  const on = (line) => `${line} ${plugin("one-die")}`;
  run(on("play one-die --players Ann,bot:optimal,Cy --dice 2,5,1,3"), "stop\nstop\n");
  run(on("play one-die --players Ann --dice 6 --log data/dicelog/six.jsonl"), "stop\n");
  const { players, headToHead } = json(on("history"));
  expect(players.map(({ name, best }) => `${name} ${best}`)).toEqual(["optimal 1", "Ann 2", "Cy 3"]);
  expect(headToHead.find((pair) => `${pair.players}` === "Ann,Cy").wins).toEqual([1, 0]);
  expect(json(on("advise data/dicelog/six.jsonl --to 2")).moves).toEqual([
    { move: "roll", value: expect.closeTo(2.75) },
    { move: "stop", value: 6 },
  ]);
  const [{ luck, cost }] = json(on("review data/dicelog/six.jsonl")).players;
  expect([luck, cost]).toEqual([expect.closeTo(7 / 3 - 2.75), expect.closeTo(3.25)]);
  expect(json(on("check one-die --runs 10 --seed 1")).ok).toBe(true);
});

it("shows every built-in game's rules, and explains a box", () => {
  const { run, json } = designersDesk();
  for (const { rules } of json("games")) expect(rules.length).toBeGreaterThan(1);
  expect(run("games yatzy").stdout).toMatch(/bonus of 50.*two-pairs: Two pairs/s);
  const { stdout } = run(
    "play yahtzee --players Ann --seed 1",
    "rules\nhelp Full House\nhelp ls\nhelp chanse\n",
  );
  expect(stdout).toMatch(/throw five dice.*It scores 25.*large-straight: .*40.*Did you mean chance/s);
});

describe("while the rules are being edited", () => {
  it("no table is taken from the cache, whichever file has changed", () => {
    const { json, edit } = designersDesk();
    const value = () => json(`solve one-die ${plugin("one-die")}`).value;
    expect(value()).toBeCloseTo(14 / 3);
    edit("one-die/solver.mjs", "[1, 2, 3, 4, 5, 6]", "[2, 4, 6, 8, 10, 12]");
    expect(value()).toBeCloseTo(28 / 3);
  });

  it("a log that no longer fits is not called damaged, and nor is one whose plugin is absent", () => {
    const { run, json, edit, write, read, path } = designersDesk();
    mkdirSync(path("logs"));
    run(onRope("play tightrope --players Ann --rounds 1 --dice 8,8 --log a"), "roll\nstop\n");
    run("play yahtzee-chance --log b");
    write("logs/all.jsonl", read("b") + read("a") + read("b"));
    const { games, players, damaged } = json("history logs");
    expect([games.length, players[0].played, damaged]).toEqual([3, 2, []]);
    expect(games.find(({ absent }) => absent)).toMatchObject({ game: "tightrope", scores: [16] });
    expect(run("history logs")).toMatchObject({
      stderr: "",
      stdout: expect.stringContaining("Ann 16 (Ann won; needs its --plugin)"),
    });
    edit(ROPE, "LIMIT = 20", "LIMIT = 15");
    expect(run(onRope("replay a")).stderr).toMatch(
      /^a:6: the rules of tightrope may have changed .* at seq 5: expected Scored/,
    );
    expect(run(onRope("history logs")).stderr).not.toContain("damaged");
  });
});

describe("a designer's slip", () => {
  const CHOOSE = /choose: .*/;
  const FALLS = /falls: .*/;
  const PLAY = onRope("play tightrope --players bot:wary,bot:wary --seed 1 --log a");

  it.each([
    [
      CHOOSE,
      "choose: ({ scores }, moves) => (scores.sort(), moves[0]),",
      /the bot "wary", at tightrope.mjs:\d+, tried to change the context/,
    ],
    [CHOOSE, "choose: async (_, moves) => moves[0],", /the bot "wary" is async/],
    [CHOOSE, 'choose: () => "stop",', /the bot "wary" chose "stop", which is not one of the legal moves/],
    [
      FALLS,
      "falls: () => Math.random() < 0.001,",
      /the guard falls, at tightrope.mjs:\d+, called Math.random\(\)/,
    ],
    [FALLS, "falls: () => Date.now() < 0,", /the guard falls, .* called Date.now\(\)/],
    [FALLS, "falls: async () => false,", /the guard falls is async/],
    [
      FALLS,
      "falls: ({ context }) => context.totals[0] > 20,",
      /the guard falls, at tightrope.mjs:\d+, threw TypeError/,
    ],
    [FALLS, "falls: () => (globalThis.flip = !globalThis.flip),", /its chart is not pure/],
    [
      "context.scores.with(context.seat,",
      "context.scores.fill(",
      /the action score, at tightrope.mjs:\d+, tried to change/,
    ],
    [
      "diceWanted: [8]",
      "diceWanted: [scores[0] > 0 ? 1 : 8]",
      /diceWanted\[0\] must be a number of sides from 2/,
    ],
    ["event.dice[0]", "event.faces[0]", /view.narrate, at tightrope.mjs:\d+, threw TypeError/],
  ])("fails its step with the log sound, and is all that check reports (%#)", (from, to, message) => {
    const { run, edit, json, read, write } = designersDesk();
    const sound = read(ROPE);
    edit(ROPE, from, to);
    expect(run(PLAY)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
    expect(run(onRope("verify a")).stdout).toContain("ok");
    const { laws } = JSON.parse(run(onRope("check tightrope --runs 10 --seed 1 --json")).stdout).games[0];
    expect(laws).toMatchObject([{ held: false, reason: expect.stringMatching(message) }]);
    write(ROPE, sound);
    expect(json(onRope("verify a")).ok).toBe(true);
  });

  it("is found by check when the game never ends", () => {
    const { run, edit } = designersDesk();
    edit(ROPE, "turnsLeft === 0", "turnsLeft === 0.5");
    expect(run(onRope("check tightrope --runs 3 --seed 1"))).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("BROKEN  the game can come to an end"),
    });
  });

  it("is placed when it is bad syntax in a second file", () => {
    const { run, edit } = designersDesk();
    edit("farkle/scoring.mjs", "let points = 0;", "let points = ;");
    expect(run(`games ${plugin("farkle")}`).stderr).toMatch(/SyntaxError.*, at farkle.scoring.mjs:27/);
  });

  it.each([
    [FALLS, "falls", "SIGINT"],
    [FALLS, "falls", "SIGTERM"],
    [CHOOSE, "choose", "SIGINT"],
    [CHOOSE, "choose", "SIGTERM"],
  ])("is stopped in a loop (%s, %s, %s)", async (from, member, signal) => {
    const { start, edit, run } = designersDesk();
    edit(ROPE, from, `${member}() { console.log("looping"); for (;;); },`);
    const { child, waitFor, closed } = start(PLAY);
    await waitFor("looping");
    child.kill(signal);
    expect(await closed).toMatchObject(
      signal === "SIGINT"
        ? { status: 130, stderr: expect.stringMatching(/tightrope.mjs:\d+: .* loop.*To go on: .*\n$/s) }
        : { signal },
    );
    expect(run("history a").stderr).toBe("");
  });

  it("is not supposed of a bot that is only slow, nor of Ctrl-C at a prompt", async () => {
    const { start, edit } = designersDesk();
    edit(
      ROPE,
      CHOOSE,
      'choose() { for (const end = Date.now() + 700; Date.now() < end; ); return { type: "stop" }; },',
    );
    const { child, waitFor, closed } = start(onRope("play tightrope --players bot:wary,Ann"));
    await waitFor("Stop or roll?");
    child.kill("SIGINT");
    expect(await closed).toMatchObject({ status: 130, stderr: expect.not.stringContaining("loop") });
  });
});
