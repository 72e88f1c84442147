// What `study` and `tournament` conclude, on games and bots that once led them astray.
import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { fairness } from "../packages/pages/src/findings/study-verdicts.js";
import { always, withClass } from "./support/class.js";
import { desk, root } from "./support/cli.js";
import { designersDesk, plugin } from "./support/plugins.js";

/** Writes a plugin with one small game, made of these parts, as `game.mjs`. */
function withGame(place, parts) {
  const kit = JSON.stringify(`${root}test/support/small-game.ts`);
  place.shell(`cp ${kit} kit.mjs`);
  place.write(
    "game.mjs",
    `import { scoring, smallGame } from "./kit.mjs"; export default smallGame(${parts});`,
  );
  return place;
}

const LAST = "context.seat + 1 === context.scores.length";

describe("a study", () => {
  const seatsWinning = (...wins) => ({
    games: 1000,
    players: wins.map(() => "random"),
    seats: wins.map((won) => ({
      share: won / 1000,
      interval: [won / 1000 - 0.023, won / 1000 + 0.023],
      exact: false,
    })),
  });

  it("allows for the number of seats before it calls a game unfair", () => {
    expect(fairness(seatsWinning(197, 167, 160, 160, 158, 158))).toMatch(/^Yes, as far as/);
    expect(fairness(seatsWinning(230, 154, 154, 154, 154, 154))).toMatch(/^No\./);
  });

  it("finds skill where the lowest score wins", () => {
    const { stdout } = designersDesk().run(
      `study shut-the-box --players 1 --games 200 --seed 1 ${plugin("shut-the-box")}`,
    );
    expect(stdout).toMatch(/Does skill matter\?\n(.+\n)+ {2}Yes/);
  });

  it.each([
    ["together", "context.scores.every(Boolean) ? [0, 1, 2] : []", 1 / 8],
    ["as rivals", "context.scores[0] ? [0] : []", 1 / 6],
  ])("counts nobody winning as nothing, for three who play %s", (_, winners, share) => {
    const place = withGame(
      desk(),
      `{ first: "choose", moves: { go: () => ({ next: "throw" }) }, winners: (context) => ${winners},
        bots: [{ name: "eager", about: "", choose: (_, moves) => moves[0] }],
        thrown: (context, [face]) => ({ ...scoring(context, face % 2), next: ${LAST} ? "end" : "turn" }) }`,
    );
    const { ladder } = place.json("study small --players 3 --seed 1 --effort 0.005 --plugin game.mjs");
    expect(ladder.map((rung) => rung.share)).toEqual(Array(3).fill(expect.closeTo(share, 1.5)));
  });
});

describe("a tournament", () => {
  const results = (place, line) => place.json(`tournament ${line} --games 6 --seed 1`);

  it("gives no wins to bots that cannot start, and shows each one's error", () => {
    const place = withClass(desk(), {
      "typo.mjs": "const turn = ;",
      "lost.mjs": 'import "./helper.mjs";',
      "gone.cjs": 'require("no-such-package");',
      "notes.txt": "",
    });
    const { standings, failures } = results(place, "pig class");
    expect(standings.map(({ wins }) => wins)).toEqual([0, 0, 0]);
    expect(failures.map(({ stderr }) => stderr)).toEqual([
      expect.stringMatching(/^Error: Cannot find module 'no-such-package'/),
      expect.stringMatching(/^Error.*Cannot find module .*helper.mjs.*$/),
      expect.stringMatching(/typo.mjs:1\n.*SyntaxError: Unexpected token ';'$/s),
    ]);
    expect(place.run("tournament pig class --games 6").stdout).toMatch(
      /3 bots failed.*Passed over, and not ranked: class\/notes.txt.*No bot won a game/s,
    );
  });

  it("has a bot forfeit for stalling its own turn", () => {
    const place = withGame(
      withClass(desk(), { fidget: always("wait"), steady: always("go") }),
      `{ first: "choose", moves: { go: () => ({ next: "throw" }), wait: ({ odd }) => ({ odd: !odd, next: "choose" }) },
        thrown: (context, [face]) => ({ ...scoring(context, face), next: ${LAST} ? "end" : "turn" }) }`,
    );
    expect(results(place, "small class --plugin game.mjs")).toMatchObject({
      standings: [
        { name: "steady", share: 1 },
        { name: "fidget", forfeits: 12 },
      ],
      failures: [{ message: expect.stringContaining("stalled") }],
    });
  });

  it("gives neither bot anything for a game that nobody wins", () => {
    const place = withGame(
      withClass(desk(), { one: always("go"), two: always("go") }),
      `{ first: "choose", moves: { go: () => ({ next: "end" }) }, winners: () => [] }`,
    );
    expect(results(place, "small class --plugin game.mjs").standings.map(({ share }) => share)).toEqual([
      0, 0,
    ]);
  });

  it("blames no bot for its own lack of file descriptors", () => {
    const place = withClass(
      desk(),
      Object.fromEntries(Array.from({ length: 20 }, (_, bot) => [`bot${bot}`, always("pass")])),
    );
    expect(place.shell("ulimit -n 64; dicelog tournament pig class --games 2 --json")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/no fault of the bot's.*ulimit -n/),
    });
    expect(existsSync(place.path("tournament-logs"))).toBe(false);
  });

  it("gives a bot time to start, apart from its time to think", () => {
    const place = withClass(desk(), { slow: always("pass").replace("\n", "\nsleep 2.5\n") });
    const line = "pig class --players bot:random --target 10 --bot-timeout 2";
    expect(results(place, line).failures).toEqual([]);
  });
});
