import { expect, it } from "vitest";
import { shorten, widthOf } from "./columns.js";
import { rowsOf } from "./wrapping.js";

it.each([
  ["Ann", 3],
  ["Zoë", 3],
  ["Zoe\u0308", 3],
  ["王小明", 6],
  ["ｱﾝ", 2],
  ["👨‍👩‍👧", 2],
  ["🇸🇪", 2],
])("%s takes %i cells", (text, cells) => {
  expect(widthOf(text)).toBe(cells);
});

it("shortens between characters, and keeps the last", () => {
  expect(shorten("Player 10", 5)).toBe("Pla…0");
  expect(shorten("王小明王小明", 6)).toBe("王…明");
});

it.each([
  [{ text: "  why   explain the best move in words" }, ["  why   explain the best", "        move in words"]],
  [
    { text: "  Roll: 5 + 4 = 9", aside: "Points: 9    Bank: 10" },
    ["  Roll: 5 + 4 = 9", "    Points: 9  Bank: 10"],
  ],
])("fits %j to a narrow screen without breaking a word", (line, rows) => {
  expect(rowsOf(line, 24)).toEqual(rows);
});
