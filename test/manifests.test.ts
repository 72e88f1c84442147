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
