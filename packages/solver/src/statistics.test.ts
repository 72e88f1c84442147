import { expect, it } from "vitest";
import {
  criticalValue,
  RunningMean,
  shareInterval,
  signTest,
  spreadOf,
  widenedBy,
  wilsonInterval,
} from "./statistics.js";

it("gives Wilson intervals", () => {
  expect(wilsonInterval(50, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  expect(wilsonInterval(0, 10)).toEqual([0, expect.closeTo(0.2775, 4)]);
});

it("gives the exact sign test, for any number of tosses", () => {
  expect(signTest(9, 1)).toBeCloseTo(22 / 1024, 12);
  expect(signTest(0, 0)).toBe(1);
  // 1.96 deviations from even.
  expect(signTest(500_980, 499_020)).toBeCloseTo(0.05, 3);
});

it("gives the mean and the sample deviation", () => {
  expect(
    spreadOf([
      [1, 2],
      [4, 1],
    ]),
  ).toEqual({ mean: 2, deviation: Math.sqrt(3) });
});

it.each([
  [1, 12.706],
  [2, 4.303],
  [3, 3.182],
  [8, 2.306],
  [30, 2.042],
  [1e9, 1.962],
])("gives Student's t for %i degrees of freedom", (freedom, value) => {
  expect(criticalValue(0.05, freedom)).toBeCloseTo(value, 3);
});

it("counts a seed's games as one trial where they all go the same way, and as several where they do not", () => {
  const alike = shareInterval({ trials: 100, sum: 200, squares: 50 * 4 ** 2 }, 400);
  expect(alike).toEqual([expect.closeTo(0.4, 2), expect.closeTo(0.6, 2)]);
  expect(shareInterval({ trials: 100, sum: 200, squares: 100 * 2 ** 2 }, 400)).toEqual(
    wilsonInterval(200, 400),
  );
});

it("widens an interval to Student's, which for ten trials reaches 2.262 standard errors", () => {
  const running = new RunningMean();
  for (let value = 1; value <= 10; value++) running.add(value);
  const error = Math.sqrt(55 / 6 / 10);
  expect(widenedBy(running, [0, 6], running.mean)).toEqual([0, expect.closeTo(5.5 + 2.262 * error, 2)]);
});
