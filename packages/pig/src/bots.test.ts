import { expect, it } from "vitest";
import { pigBots } from "./bots.js";

const named = (name) => pigBots.map((kind) => kind.named(name)).find(Boolean);

function passesAt(name, banks) {
  let points = 1;
  while (named(name).choose({ target: 100, seat: 0, banks, points }).type === "roll") points++;
  return points;
}

it.each([
  ["hold-at-20", [95, 0], 20],
  ["hold-at-7", [0, 0], 7],
  ["hold-at-20-or-goal", [95, 0], 5],
  ["hold-at-20-or-goal", [50, 99], 20],
  ["keep-pace", [0, 0], 21],
  ["keep-pace", [0, 3], 21],
  ["keep-pace", [0, 4], 22],
  ["keep-pace", [4, 0], 21],
  ["keep-pace", [5, 0], 20],
  ["keep-pace", [12, 0], 20],
  ["keep-pace", [40], 16],
  ["keep-pace", [0, 8, 70], 30],
  ["keep-pace", [0, 8, 71], 100],
  ["keep-pace", [70, 0], 12],
  ["keep-pace", [71, 0], 29],
])("%s with banks %j first passes at %i", (name, banks, points) => {
  expect(passesAt(name, banks)).toBe(points);
});

it.each(["hold-at-0", "hold-at-", "hold-at-N", "hold-at-2.5", "hold-at--3", "hold-at-20-or"])(
  "%s is no bot",
  (name) => {
    expect(named(name)).toBeUndefined();
  },
);
