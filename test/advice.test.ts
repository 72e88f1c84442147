import { judge } from "@dicelog/analysis";
import { builtInGames } from "@dicelog/api";
import { expect, it } from "vitest";

const pig = builtInGames.find(({ name }) => name === "pig");
const { state } = pig.parsePosition({ bank: "0", opponent: "0", points: "5" }, { target: 100 });

it.each(["roll", "pass"])(
  "calls %s best when a solver's value for the other move is not a number",
  (best) => {
    const valuation = { unit: "points", moveValue: (_, { type }) => (type === best ? 1 : Number.NaN) };
    expect(judge(pig, valuation, state, { type: best })).toEqual({ best, cost: 0 });
  },
);
