import { readdirSync } from "node:fs";
import { prove } from "@dicelog/laws";
import { checkGame, lawsOf } from "dicelog/testing";
import { describe, expect, it } from "vitest";
import tightrope from "../bench/baselines/charts/tightrope/tightrope.mjs";
import { designersDesk, plugin } from "./support/plugins.js";
import { scoring, smallGame } from "./support/small-game.js";

const statementsIn = (script) =>
  script
    .split("\n")
    .filter((line) => /^[^#]/.test(line))
    .slice(2);

describe("the law of the key", () => {
  async function verdictOn(key) {
    const game = { ...tightrope, key };
    const laws = lawsOf(game).filter(({ name }) => name.includes("same key"));
    return (await checkGame(game, { runs: 2, seed: 1, laws })).laws[0];
  }

  it("holds for a key that keeps only the lead", async () => {
    expect(
      (await verdictOn(({ scores, ...rest }) => [scores.map((score) => score - scores[0]), rest])).held,
    ).toBe(true);
  });

  it.each(["scores", "total", "turnsLeft"])("is broken by a key without %s", async (field) => {
    expect((await verdictOn((context) => ({ ...context, [field]: 0 }))).reason).toMatch(
      /merges \{.*\} with \{.*\}, whose futures differ/,
    );
  });

  it("gives a short way to each of the two positions", async () => {
    const { script } = await verdictOn((context) => ({ ...context, total: 0 }));
    expect(script).toMatch(/first position.\n.*\ndice \d\n\n# And this to the second.\n.*# {3}dice \d\n$/s);
    expect(statementsIn(script).filter((line) => /^(dice|roll|stop)/.test(line))).toHaveLength(1);
  });
});

describe("an exhaustive check", () => {
  const proofOf = (game) => prove(game, { seats: 1, options: {} }, {});
  const climb = (moves) =>
    smallGame({
      start: { total: 0 },
      thrown: ({ total }, [face]) => ({ total: total + face, next: total + face > 20 ? "end" : "choose" }),
      moves,
    });
  const on = () => ({ next: "throw" });

  it("counts the positions, and names what never happens", async () => {
    expect(await proofOf(climb({ on, fly: ({ total }) => total > 20 && { next: "end" } }))).toMatchObject({
      proved: true,
      states: 21 + 20 + 6,
      unusedMoves: ["fly"],
      unusedTransitions: ["choose, on fly, to going", "going, always (3 of 4), to starting"],
    });
  });

  it.each([
    ["a dead end", { on: ({ total }) => total !== 12 && on() }, "no move is legal", 3],
    [
      "a step that fails the audit",
      { on, cash: (context) => context.total === 12 && scoring(context, Number.NaN) },
      "a score for each seat",
      4,
    ],
    ["a trap", { on: ({ total }) => (total === 12 ? { next: "choose" } : on()) }, "can end the game", 3],
  ])("finds %s, by the shortest way", async (_, moves, reason, inputs) => {
    const { proved, laws } = await proofOf(climb(moves));
    const broken = laws.filter(({ held }) => !held);
    expect([proved, broken.length, broken[0].reason]).toEqual([false, 1, expect.stringContaining(reason)]);
    expect(
      statementsIn(broken[0].script)
        .slice(-inputs, 2 - inputs || undefined)
        .join(),
    ).toMatch(/^dice 6,.*on/);
    expect(statementsIn(broken[0].script).filter((line) => line.startsWith("dice"))).toEqual([
      "dice 6",
      "dice 6",
    ]);
  });
});

describe("at the command line", () => {
  it("proves a small game, saves a failure that run repeats, and claims nothing past the budget", () => {
    const place = designersDesk();
    expect(place.json("check pig --exhaustive --target 6").games).toMatchObject([
      { proved: true, takesWins: true, players: 2 },
    ]);
    const big = place.run("check yacht --exhaustive");
    expect([big.status, big.stdout]).toEqual([2, expect.stringMatching(/No proof.*positions/s)]);
    expect(place.run("check pig --target 6").stderr).toContain("--target goes with --exhaustive");

    place.edit(
      "tightrope/tightrope.mjs",
      'moves: () => [{ type: "stop" }, { type: "roll" }]',
      'moves: ({ total }) => total === 19 ? [] : [{ type: "stop" }, { type: "roll" }]',
    );
    const failed = place.run(`check tightrope --exhaustive --players 1 --rounds 1 ${plugin("tightrope")}`);
    expect([failed.status, failed.stdout]).toEqual([
      1,
      expect.stringContaining("BROKEN  no position is a dead end"),
    ]);
    expect(place.run(`run failures ${plugin("tightrope")}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no move is legal"),
    });
  });

  it("stores a plugin's table, and solves anew once a rule is edited", () => {
    const place = designersDesk({ XDG_CACHE_HOME: undefined });
    place.env.XDG_CACHE_HOME = place.path("cache");
    const solved = () => [
      place.json(`solve tightrope --rounds 2 ${plugin("tightrope")}`),
      readdirSync(place.path("cache/dicelog")).length,
    ];
    const first = solved();
    expect([solved(), first[1]]).toEqual([first, 1]);
    place.edit("tightrope/tightrope.mjs", "LIMIT = 20", "LIMIT = 21");
    const edited = solved();
    expect([edited[0].value === first[0].value, edited[1]]).toEqual([false, 2]);
  });

  it("coaches a game that has no solver of its own", () => {
    const place = designersDesk();
    const game = `${plugin("tightrope")}`;
    const { stdout } = place.run(
      `play tightrope --players Ann --rounds 1 --dice 8,7 --coach --log a.jsonl ${game}`,
      "roll\nhint\nwhy\nroll\n",
    );
    expect(stdout).toMatch(
      /stop +15.00 +best\n +roll +11.25 .*It adds 15 points and ends the game.*38% of throws end the turn.*Stopping was better: about 4 more points/s,
    );
  });
});
