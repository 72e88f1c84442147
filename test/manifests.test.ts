import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { WITHOUT } from "../bench/device-changes.mjs";

function dependenciesIn(folder) {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return { ...dependencies, ...devDependencies };
}

// An install from a git address sees only the root's manifest.
test.each(readdirSync("packages"))("the root pins all that %s does, at the same versions", (name) => {
  const libraries = Object.entries(dependenciesIn(`packages/${name}`)).filter(
    ([key]) => !key.startsWith("@dicelog/"),
  );
  expect(dependenciesIn(".")).toMatchObject(Object.fromEntries(libraries));
});

/** From the top down. */
const LAYERS =
  "cli, server web, report, ui, node api, laws, runner pages, arena, coach, solver pig yahtzee games, rules, engine".split(
    ", ",
  );

test.each(readdirSync("packages"))("%s depends only on packages below it", (name) => {
  const rowOf = (wanted) => LAYERS.findIndex((layer) => layer.split(" ").includes(wanted));
  const own = Object.keys(dependenciesIn(`packages/${name}`)).flatMap(
    (key) => key.split("@dicelog/")[1] ?? [],
  );
  expect(rowOf(name)).toBeGreaterThanOrEqual(0);
  expect(own.filter((other) => rowOf(other) <= rowOf(name))).toEqual([]);
});

test.each(Object.entries(WITHOUT))("the benchmark can still take out the device %s", (_, changes) => {
  for (const { file, from } of changes) expect(readFileSync(file, "utf8").split(from)).toHaveLength(2);
});
