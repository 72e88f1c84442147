import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { builtInGames } from "@dicelog/api";
import { describe, expect, it } from "vitest";
import tightrope from "../examples/tightrope/tightrope.mjs";
import { desk, root } from "./support/cli.js";
import { diagramOf } from "./support/diagram.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** The output exactly, except that a line of `…` stands for any lines. */
function patternFor(shown) {
  const literal = shown.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return RegExp(`^${literal.replace(/^…\n/gm, "(?:.*\n)*")}$`);
}

describe.each(pages)("%s", (page) => {
  const text = read(page);
  const sessions = [...text.matchAll(/^```console\n(.*?)^```/gms)].flatMap(([, block]) =>
    block.split(/^\$ /m).slice(1),
  );

  if (sessions.length > 0) {
    it("shows what its commands really print", () => {
      const { shell, path } = desk();
      for (const folder of ["examples", "fixtures"]) symlinkSync(join(root, folder), path(folder));
      for (const session of sessions) {
        const [line] = session.split("\n");
        const { status, stdout, stderr } = shell(line);
        expect(status, `${line}\n${stderr}`).toBe(0);
        expect(stdout.replace(/ +$/gm, ""), line).toMatch(patternFor(session.slice(line.length + 1)));
      }
    });
  }

  it("links to files that exist, and quotes them whole", () => {
    const target = (link) => join(dirname(page), link);
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => target(link));
    expect(links.filter((link) => !existsSync(join(root, link)))).toEqual([]);
    for (const [, link, quoted] of text.matchAll(/\]\(([^)]+)\):\n\n```\w+\n(.*?)^```/gms))
      expect(quoted).toBe(read(target(link)));
  });
});

it("documents every command and every flag", () => {
  const { run } = desk();
  const commands = run("--help").stdout.match(/(?<=^ {2})(?!help|dicelog)[a-z]+(?= {2})/gm);
  const flags = new Set(
    commands.flatMap((name) => run([name, "--help"]).stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? []),
  );
  const manual = pages.map(read).join("\n");
  expect(commands).toContain("play");
  expect([...commands.map((name) => `\`${name}`), ...flags].filter((word) => !manual.includes(word))).toEqual(
    [],
  );
});

it("draws the tutorial's chart as its machine defines it", () => {
  expect(read("docs/own-games.md")).toContain(diagramOf(tightrope.machine));
});

it("has the statecharts as the machines define them", async () => {
  const machines = [...new Set(builtInGames.map(({ machine }) => machine))];
  const sections = machines.map((machine) => {
    const names = builtInGames.filter((game) => game.machine === machine).map(({ name }) => `\`${name}\``);
    return `## ${machine.id}\n\nPlays ${names.join(", ")}.\n\n${diagramOf(machine)}\n`;
  });
  const introduction = `# Statecharts

These diagrams are generated from the machines, by \`npx vitest run docs --update\`.
An arrow reads \`event [guard] / actions\`. A state's guards are tried in order, and an arrow with no
event is taken at once. Actions with a capital letter emit events; the others change the context.
`;
  await expect([introduction, ...sections].join("\n")).toMatchFileSnapshot(join(root, "docs/statecharts.md"));
});
