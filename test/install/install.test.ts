import { cpSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { desk, root } from "../support/cli.js";

// These use the last commit and the network, so they are not part of npm test.

const TYPED_PROGRAM = `
import { type Bot, type GameState, startGame, unwrap } from "dicelog";
const first: Bot = ({ moves }) => moves[0] ?? "";
const state: GameState = unwrap(startGame("pig", { players: ["bot:first"], bots: { first } }));
const seq: number | undefined = state.events[0]?.seq;
// @ts-expect-error: a score is a number
const score: string | undefined = state.scores[0];
// @ts-expect-error: events are immutable
state.events.pop();
console.log(seq, score);
`;

function freshDesk() {
  const place = desk();
  // A user's shell has none of the variables that npm gave this test run.
  for (const name of Object.keys(place.env))
    if (/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD|NODE_ENV)/.test(name)) delete place.env[name];
  const ok = (line) => {
    const { status, stdout, stderr } = place.shell(line);
    expect(status, `${line}\n${stdout}\n${stderr}`).toBe(0);
    return stdout;
  };
  return { ...place, ok };
}

it("plays from a fresh clone with npm start, and loses no piped input to the set-up", () => {
  const { ok } = freshDesk();
  ok(`git clone -q "${root}" clone`);
  expect(ok("cd clone && printf 'Ann\\nn\\n' | npm start -s -- --dice 3,4")).toMatch(
    /^Player's name\? Ann\n.*Ann 7, Computer 0/s,
  );
  expect(ok("cd clone/fixtures && npm start -s -- verify logs")).toContain("ok");
  expect(ok("cd clone && git status --porcelain")).toBe("");
});

describe.each([
  [
    "npm pack",
    `git clone -q "${root}" clone && (cd clone && npm pack -s --pack-destination ..) && npm install ./dicelog-*.tgz`,
  ],
  ["a git address", `npm install "git+file://${root}"`],
])("installed from %s", (_, install) => {
  it("has a command that plays and a library with types", () => {
    const { ok, write, path } = freshDesk();
    write("package.json", '{ "private": true, "type": "module" }');
    ok(install);
    expect(ok("npx --no dicelog play yahtzee-chance --seed 42")).toContain("Amy You Won!");
    expect(ok("npx --no dicelog simulate yacht --players bot:optimal --games 9 --jobs 2")).toContain(
      "9 games",
    );
    expect(ok("npx --no dicelog report --out -")).toContain("<!doctype html>");
    cpSync(`${root}/examples`, path("examples"), { recursive: true });
    expect(ok("node examples/own-game.mjs && node examples/play.mjs")).toContain("GameEnded");
    write("typed.ts", TYPED_PROGRAM);
    ok(
      `node "${root}/node_modules/typescript/bin/tsc" --strict --noEmit --module nodenext --target es2022 typed.ts`,
    );
  });
});
