import { expect, it } from "vitest";
import { shorten, widthOf } from "./columns.js";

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
