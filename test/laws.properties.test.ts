import { builtInGames } from "@dicelog/api";
import { saveUnderFreeName } from "@dicelog/node";
import { checkGame, lawsOf } from "dicelog/testing";
import { beforeAll, describe, expect, it } from "vitest";

const isSeededRun = process.env.PROPERTY_SEED === undefined;
const settings = {
  seed: Number(process.env.PROPERTY_SEED ?? 20260101),
  runs: Number(process.env.PROPERTY_RUNS ?? 100),
};

describe.each(builtInGames)("$name", ({ name }) => {
  let report = null;
  beforeAll(async () => {
    report = await checkGame(name, settings);
  });

  it.each(lawsOf(name).map((law) => law.name))("%s", (law) => {
    const { held, script } = report.laws.find((verdict) => verdict.law === law);
    const saved = held || saveUnderFreeName("failures", name, ".script", script);
    expect(held, `${script}\nTo see it: npm start -- run ${saved}`).toBe(true);
  });

  it.runIf(isSeededRun)("reaches every rare case", () => {
    expect(Object.entries(report.rareCases).filter(([, count]) => count === 0)).toEqual([]);
  });
});
