import { spawn } from "node:child_process";
import { cpSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { desk, follow, root } from "../support/cli.js";
import { listening } from "../support/server.js";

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

async function expectToServe(running, game = "yacht") {
  const { ask, makeRoom } = await listening(running);
  const room = await makeRoom({ game, seats: ["bot:random", "person"] }, "Ann");
  expect([(await ask("/")).status, (await room.view()).turn]).toEqual([200, 1]);
}

it("plays and serves from a fresh clone with npm start, and loses no piped input to the set-up", async () => {
  const { ok, path, env } = freshDesk();
  ok(`git clone -q "${root}" clone`);
  expect(ok("cd clone && printf 'Ann\\nn\\n' | npm start -s -- --dice 3,4")).toMatch(
    /^Player's name\? Ann\n.*Ann 7, Computer 0/s,
  );
  expect(ok("cd clone/fixtures && npm start -s -- verify logs")).toContain("ok");
  expect(ok("cd clone && git status --porcelain")).toBe("");
  expect(
    ok(
      "cd clone && touch packages/pig/NOTES scripts/start.mjs~ && ln -s gone packages/pig/.#a.ts && npm start -s -- games",
    ),
  ).toContain("yatzy");
  const npm = spawn("npm", "start -s -- serve --port 0".split(" "), {
    cwd: path("clone"),
    env,
    detached: true,
  });
  await expectToServe(follow(npm)).finally(() => process.kill(-npm.pid, "SIGINT"));
});

const PACK = `git clone -q "${root}" clone && (cd clone && npm pack -s --pack-destination .. && git diff --exit-code)`;

describe.each([
  [
    "npm pack, nested",
    `${PACK} && npm install --install-strategy nested ./dicelog-*.tgz 2>&1 | tee said && ! grep prepare said`,
  ],
  ["npm pack, by pnpm", `${PACK} && npx --yes pnpm@10.34.10 add ./dicelog-*.tgz`],
  ["a git address", `npm install "git+file://${root}"`],
])("installed from %s", (_, install) => {
  it("has a command that plays and serves, and a library with types", async () => {
    const { ok, write, path, cwd, env } = freshDesk();
    write("package.json", '{ "private": true, "type": "module" }');
    ok(install);
    expect(ok("npx --no dicelog play yahtzee-chance --seed 42")).toContain("Amy You Won!");
    expect(ok("npx --no dicelog simulate yacht --players bot:optimal --games 9 --jobs 2")).toContain(
      "9 games",
    );
    expect(ok("npx --no dicelog report --out -")).toContain("<!doctype html>");
    ok(
      "npx --no dicelog new mine && npx --no dicelog site www --plugin mine/mine.mjs && test -f www/assets/games-*",
    );
    await expectToServe(
      follow(
        spawn(path("node_modules/.bin/dicelog"), "serve --port 0 --plugin mine/mine.mjs".split(" "), {
          cwd,
          env,
        }),
      ),
      "mine",
    );
    cpSync(`${root}/examples`, path("examples"), { recursive: true });
    expect(ok("node examples/play.mjs")).toContain("GameEnded");
    expect(ok("npx --no dicelog run fixtures")).toContain("0 failed");
    expect(ok("npx --no dicelog check yacht hoard --runs 3 --plugin examples/hoard/hoard.mjs")).toContain(
      "0 broken",
    );
    expect(ok("node --test examples/laws.test.mjs")).toContain("fail 0");
    write("typed.ts", TYPED_PROGRAM);
    cpSync(`${root}/test/types/inferred.ts`, path("inferred.ts"));
    const tsc = `node "${root}/node_modules/typescript/bin/tsc" --strict --noEmit --module nodenext --target es2023`;
    ok(
      `${tsc} --allowJs --checkJs typed.ts inferred.ts examples/qwixx/qwixx.mjs examples/own-bot.mjs mine/mine.mjs`,
    );
  });
});
