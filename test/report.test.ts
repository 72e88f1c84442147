import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { desk } from "./support/cli.js";

it("stays under 500 kB with ten players", () => {
  const { run, read } = desk();
  run(`play yahtzee --seed 1 --players ${Array(10).fill("bot:greedy")}`);
  run("report --out page.html");
  expect(Buffer.byteLength(read("page.html"))).toBeLessThan(500_000);
});

it("gives verify's error for a bad log, and no page", () => {
  const { run, read, write, path } = desk();
  run("play yahtzee-chance --log good");
  write("bad", read("good").replace('"points":', '"points":1'));
  expect(run("report bad --out page.html")).toMatchObject({ status: 1, stderr: run("verify bad").stderr });
  expect(existsSync(path("page.html"))).toBe(false);
});

it("replaces an older page, but never a log", () => {
  const { run, read, write } = desk();
  run("play yahtzee-chance --log game");
  const log = read("game");
  write("page.html", "old");
  expect([run("report game --out page.html").status, run("report game --out game").status]).toEqual([0, 1]);
  expect([read("page.html").slice(0, 15), read("game")]).toEqual(["<!doctype html>", log]);
});
