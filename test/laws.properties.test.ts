import { readdirSync, readFileSync } from "node:fs";
import { adviceFor, reviewOf, strategyFor, valuationFor } from "@dicelog/analysis";
import { games } from "@dicelog/api";
import { formatLog, legalMovesIn, setupOf } from "@dicelog/engine";
import { accepted, formatScript, laws, readRecording } from "@dicelog/laws";
import { parseScript, runScript } from "@dicelog/runner";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { desk } from "./support/cli.js";
import { checkLaw, settings } from "./support/properties.js";
import { tables } from "./support/tables.js";

const scriptOf = (text) => accepted(parseScript(text.split("\n"), games));

describe.each(games)("$name", (game) => {
  it.each(Object.entries(laws))("%s", (name, law) => checkLaw(game, name, law));

  it("plays the same from a script", () =>
    checkLaw(game, "a script plays the same game", async (playthrough) => {
      const run = accepted(await runScript(scriptOf(formatScript(playthrough)), tables));
      expect(run.events.slice(1)).toEqual(playthrough.events.slice(1));
      expect(run.warnings).toEqual([]);
    }));

  it("takes any text as input, ends without throwing, and leaves a sound log", () => {
    const word = fc.constantFrom(
      "y",
      "n",
      "keep",
      "roll",
      "score",
      "ch",
      "1",
      "6",
      "undo",
      "card",
      "help",
      "__proto__",
    );
    const line = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.array(word, { maxLength: 3 }).map((words) => words.join(" ")),
    );
    const property = fc.asyncProperty(
      fc.array(line, { maxLength: 60, size: "max" }),
      fc.constantFrom("seed 1", "dice manual"),
      async (lines, dice) => {
        const typed = ["Ann", ...lines].map((text) => ({ line: 1, word: ">", text }));
        const run = accepted(await runScript({ ...scriptOf(`game ${game.name}\n${dice}`), typed }, tables));
        expect(accepted(readRecording(game, formatLog(run.events))).events).toBe(run.events.length);
        expect(run.transcript.map(({ text }) => text).join("")).not.toMatch(/\p{Cc}/u);
      },
    );
    return fc.assert(property, settings);
  });

  it("takes any bytes as a log, and gives a located error", () => {
    const json = fc.dictionary(
      fc.constantFrom("seq", "type", "format", "game", "players", "options", "dice"),
      fc.jsonValue(),
    );
    const header = json.map((fields) => JSON.stringify({ seq: 0, type: "GameStarted", ...fields }));
    fc.assert(
      fc.property(
        fc.oneof(fc.uint8Array(), fc.json(), header),
        (log) => readRecording(game, log).left.line >= 1,
      ),
      { ...settings, numRuns: 10 * settings.numRuns },
    );
  });
});

describe.each(games.filter((game) => game.solver))("the review of $name", (game) => {
  const isPig = game.name.includes("pig");
  const fixed = isPig ? { seats: 2 } : {};

  it("has an exact ledger", () =>
    checkLaw(
      game,
      "the ledger is exact",
      async ({ header, events }) => {
        const valuation = accepted(await valuationFor(game, setupOf(header), tables));
        const { players, decisions } = reviewOf(accepted(readRecording(game, formatLog(events))), valuation);
        const { winners, scores } = events.at(-1);
        for (const [seat, { start, luck, cost, end }] of players.entries()) {
          const rival = isPig ? players[1 - seat] : { luck: 0, cost: 0 };
          expect(start + luck - cost - rival.luck + rival.cost).toBeCloseTo(end, 7);
          if (winners) expect(end).toBe(isPig ? Number(winners.includes(seat)) : scores[seat]);
        }
        expect(decisions.filter(({ cost }) => !(cost >= 0))).toEqual([]);
      },
      { fixed },
    ));

  it("ranks the optimal bot's move first", () =>
    checkLaw(
      game,
      "optimal plays the first move advised",
      async ({ header, steps }) => {
        const valuation = accepted(await valuationFor(game, setupOf(header), tables));
        const optimal = accepted(await strategyFor(game, setupOf(header), "optimal", tables));
        for (const { after } of steps.filter((step) => step.after.awaits === "move")) {
          const move = optimal.choose(after.context, () => legalMovesIn(game, after));
          expect(game.formatMove(move)).toBe(adviceFor(game, valuation, after).moves[0].move);
        }
      },
      { fixed },
    ));
});

it("shrinks a failure to a script that run accepts", async () => {
  const { cwd, run, path } = desk();
  const nobodyLosesAll = ({ events }) => expect(events.map(({ type }) => type)).not.toContain("LostAll");
  await expect(checkLaw(games[0], "nobody loses all", nobodyLosesAll, { folder: cwd })).rejects.toThrow(
    "Breaks the law",
  );
  const [script] = readdirSync(cwd);
  expect(readFileSync(path(script), "utf8").match(/^(dice|>).*/gm)).toEqual(["dice 1 1"]);
  expect(run(["run", script])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("LOSE ALL POINTS"),
  });
});
