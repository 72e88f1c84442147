import { mkdirSync, readdirSync, utimesSync } from "node:fs";
import { practicePositions, records, replayLog, unwrap } from "dicelog";
import { expect, it } from "vitest";
import { desk } from "./support/cli.js";

const LAST_BOX =
  "advise yahtzee --hand 44566 --rerolls 1 --filled ones=3,twos=6,threes=9,fours=12,fives=10,sixes=6,3k=0,4k=0,fh=0,ss=0,ls=0,yahtzee=0";

const BOXES = "ones twos threes fours fives sixes 3k 4k fh ss ls yahtzee chance".split(" ");

/** Ann passes at 4, 5 and 9 points, each too soon. */
function withMistakes() {
  const place = desk();
  place.run("play pig --players Ann,Bob --dice 2,2,1,3,2,3,1,3,4,5 --log a.jsonl", "n\nn\nn\n");
  return place;
}

it("advises for winning against a rival's card, and for points points out the difference", () => {
  const { json, run } = desk();
  const { unit, exact, moves } = json(`${LAST_BOX} --rival 72 --goal win`);
  const chanceOf = (move) => moves.find((other) => other.move === move).value;
  expect([unit, exact, chanceOf("keep 5 6 6"), chanceOf("score chance")]).toEqual([
    "win-chance",
    true,
    expect.closeTo(8 / 36, 9),
    0,
  ]);
  expect(json(`${LAST_BOX} --rival 72`)).toEqual(json(LAST_BOX));
  expect(run(`${LAST_BOX} --rival 72`).stdout).toContain(
    "scoring chance is best for points, but keeping 4 5 6 6",
  );
  expect(json(`${LAST_BOX} --rival 72 --why`).why.position.figures).toMatchObject({ toCatch: 26 });
});

it("counts Yahtzee bonuses already earned, and marks estimates", () => {
  const { json, run } = desk();
  const position = "advise yahtzee --hand 12345 --filled yahtzee=50,ones=5";
  expect(json(`${position} --bonuses 1`).moves[0].value - json(position).moves[0].value).toBeCloseTo(100, 9);
  expect(run(`${position} --rival ones=3,twos=6 --goal win`).stdout).toMatch(/large-straight +~\d/);
  expect(json(`${position} --rival ones=3,twos=6/ones=1,twos=2,threes=3 --goal win`).exact).toBe(false);
});

it.each([
  ["advise yahtzee --hand 12345 --goal win", "needs a rival"],
  ["advise yahtzee --hand 12345 --rival 72", "as many or one fewer"],
  ["advise yahtzee --hand 12345 --bonuses 1", "impossible"],
  ["review --goal glory", "win, points"],
])("refuses %s", (line, message) => {
  expect(desk().run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

it("explains Pig by figures that its rolls and its advice bear out", () => {
  const { json } = desk();
  const at = (points) => `advise pig --bank 25 --opponent 38 --points ${points}`;
  const { best, position } = json(`${at(16)} --why`).why;
  expect(best.figures).toEqual({
    atRisk: 16,
    loseChance: expect.closeTo(11 / 36, 12),
    bankAtRisk: 25,
    loseBankChance: 1 / 36,
    meanGain: expect.closeTo(8, 12),
  });
  const { passAt } = position.figures;
  expect([passAt - 1, passAt].map((points) => json(at(points)).moves[0].move)).toEqual(["roll", "pass"]);
});

it("hints briefly, coaches by winning with the points beside it, and says why", () => {
  const play = (flags, input) =>
    desk().run(`play yahtzee --players Ann,Bob --seed 1 --no-log ${flags}`, input).stdout;
  const text = play("--coach", "hint\nkeep 2\nwhy\n");
  expect(text).toMatch(
    /To win +Points\n(.*~.*\n){3} {2}These chances are for best play by everyone[\s\S]*hint\s+all\s+for\s+33\s+more/,
  );
  expect(text).toMatch(
    /Coach: Keeping 2 3 4 5 was better: about [\d.]+% more chance to win\..*Best: keep 2 3 4 5.*Played: keep 2 /s,
  );
  expect(play("--goal points", "hint all\n").match(/^ {2}(keep|score|roll).* [\d.]+ /gm)).toHaveLength(36);
});

it("says when a hard choice was right", () => {
  const { stdout } = desk().run("play pig --players Ann,Bob --target 10 --dice 6,6 --coach --no-log", "n\n");
  expect(stdout).toMatch(/Coach: Well judged. That beats rolling: about/);
});

it("reviews on one screen, with a command that goes back to each mistake", () => {
  const { run, shell } = withMistakes();
  const { stdout } = run("review a.jsonl");
  expect([
    stdout.split("\n").length < 24,
    stdout.includes("Move by move"),
    run("review a.jsonl --all").stdout.includes("Move by move"),
  ]).toEqual([true, false, true]);
  const [, caption, seq, command] = /Ann, in round \d, with (.*):\n.*\n +(?=.*--from (\d+))(.*)/.exec(stdout);
  expect(shell(`${command} < /dev/null`).stdout).toContain(`Ann's turn: ${caption}`);
  expect(run(`advise a.jsonl --to ${seq}`).stdout).toContain(caption);
});

it("says, beside a mistake by points, what winning called for", () => {
  const { run, json } = desk();
  run(
    "play yahtzee --players Ann,Bob --seed 3 --log a.jsonl",
    BOXES.map((box) => `score ${box}\n`.repeat(2)).join(""),
  );
  const toWin = json("review a.jsonl --goal win").decisions;
  const parted = json("review a.jsonl").decisions.filter(({ best }, place) => best !== toWin[place].best);
  const { stdout } = run("review a.jsonl --all");
  expect(parted.length).toBeGreaterThan(0);
  for (const { seq, best } of parted) {
    const forWinning = toWin.find((decision) => decision.seq === seq).best;
    expect(stdout).toMatch(RegExp(`^ *${seq - 1} .*${best} .*${forWinning}`, "m"));
  }
});

it("lists the costliest positions for practice, as the library does", async () => {
  const { json, read } = withMistakes();
  const worst = json("review a.jsonl")
    .decisions.toSorted((a, b) => b.cost - a.cost)
    .slice(0, 2);
  const { positions } = json("practice a.jsonl --count 2 --player ann");
  expect(positions).toMatchObject(
    worst.map(({ seq, move, best, cost }) => ({ file: "a.jsonl", player: "Ann", seq, move, best, cost })),
  );
  expect(
    unwrap(await practicePositions({ "a.jsonl": unwrap(replayLog(read("a.jsonl"))) }, { count: 2 })),
  ).toEqual(positions);
  expect(json("practise a.jsonl --player Bob").positions).toEqual([]);
});

it("judges each answer, lets it be tried again, stops at the end of input, and writes no log", () => {
  const { run, cwd } = withMistakes();
  const { status, stdout } = run("practise a.jsonl", "n\nmaybe\ny\nwhy\n");
  expect(stdout).toMatch(
    /1 of 3.*That costs.*not an answer.*Right\..*Best: roll.*2 of 3.*Best: roll.*3 of 3.*You found 1 of 3, 0 at the first try/s,
  );
  expect([status, readdirSync(cwd)]).toEqual([0, ["a.jsonl"]]);
});

it("keeps a class's records from folders, past a damaged log, with names as text in CSV", async () => {
  const { run, json, write, read, path } = desk();
  mkdirSync(path("class"));
  for (const [number, bot] of ["hold-at-5", "optimal"].entries()) {
    run(`play pig --players @Ann=bot:${bot},Bob=bot:hold-at-20 --seed 1 --log class/${number}.jsonl`);
    utimesSync(path(`class/${number}.jsonl`), 1000 + number, 1000 + number);
  }
  write("class/bad.jsonl", "nonsense\n");
  const { players, headToHead, damaged, games } = json("history class --review");
  const [first, second] = [0, 1].map((number) => json(`review class/${number}.jsonl`).players[0]);
  expect(players.find(({ name }) => name === "@Ann")).toMatchObject({
    mean: (games[0].scores[0] + games[1].scores[0]) / 2,
    luck: expect.closeTo((first.luck + second.luck) / 2, 12),
    cost: first.cost / 2,
    trend: { earlier: first.cost, later: 0 },
    kinds: [{ kind: "passing too soon", cost: expect.closeTo(first.cost / 2, 12) }],
  });
  const wins = [0, 1].map((seat) => games.filter(({ winners }) => winners[0] === seat).length);
  expect([headToHead, damaged.length]).toEqual([
    [{ game: "pig", players: ["@Ann", "Bob"], played: 2, wins, ties: 0 }],
    1,
  ]);
  expect(run("history class/0.jsonl --review --csv").stdout.split("\n").slice(0, 2)).toEqual([
    "file,game,player,score,won,luck,cost",
    `class/0.jsonl,pig,'@Ann,${games[1].scores[0]},${games[1].winners[0] === 0},${first.luck},${first.cost}`,
  ]);
  const states = {
    later: unwrap(replayLog(read("class/1.jsonl"))),
    earlier: unwrap(replayLog(read("class/0.jsonl"))),
  };
  expect(unwrap(await records(states, { review: true }))).toEqual({ players, headToHead });
});

it("explains and judges in the library as the commands do", async () => {
  const { json, read } = withMistakes();
  const state = unwrap(replayLog(read("a.jsonl"), { to: 2 }));
  expect(unwrap(await state.why())).toEqual(json("advise a.jsonl --to 2 --why").why);
  expect(unwrap(await state.judge("pass"))).toMatchObject({
    best: "roll",
    cost: json("review a.jsonl").decisions[0].cost,
  });
  expect(unwrap(await state.advise({ goal: "win" })).exact).toBe(true);
});
