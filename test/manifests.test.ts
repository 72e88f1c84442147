import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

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

test.each(readdirSync("packages"))("%s depends only on packages below it in the manual's table", (name) => {
  const rows = readFileSync("docs/architecture.md", "utf8").split("## Packages")[1].split("\n");
  const rowOf = (wanted) => rows.findIndex((row) => row.split("|")[1]?.includes(`\`${wanted}\``));
  const own = Object.keys(dependenciesIn(`packages/${name}`)).flatMap(
    (key) => key.split("@dicelog/")[1] ?? [],
  );
  expect(rowOf(name)).toBeGreaterThan(0);
  expect(own.filter((other) => rowOf(other) <= rowOf(name))).toEqual([]);
});
