// A plugin among its files, its install and its terminal.
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { root } from "./support/cli.js";
import { designersDesk, plugin } from "./support/plugins.js";
import { serve } from "./support/server.js";

const ROPE = "tightrope/tightrope.mjs";
const WITH_ROPE = plugin("tightrope");

it.each([
  ["the environment", "Number(process.env.LIMIT)"],
  ["a file", 'Number((await import("node:fs")).readFileSync("limit", "utf8"))'],
])("keeps no table for rules that are read from %s", (_, limit) => {
  const place = designersDesk();
  place.env.XDG_CACHE_HOME = place.path("cache");
  place.edit(ROPE, "LIMIT = 20", `LIMIT = ${limit}`);
  const [low, high] = ["20", "21"].map((text) => {
    place.env.LIMIT = text;
    place.write("limit", text);
    return place.json(`solve tightrope --rounds 2 ${WITH_ROPE}`).value;
  });
  expect([low === high, existsSync(place.path("cache")) && readdirSync(place.path("cache/dicelog"))]).toEqual(
    [false, false],
  );
});

it("opens a log and a room from before the game gained an option", async () => {
  const place = designersDesk();
  place.run(`play tightrope --players Ann --seed 1 --log old.jsonl ${WITH_ROPE}`, "stop\n");
  const first = await serve(place, `--port 0 ${WITH_ROPE}`);
  const { name, tokens } = await first.makeRoom(
    { game: "tightrope", options: { rounds: 1 }, seats: ["person"] },
    "Ann",
  );
  first.child.kill("SIGKILL");
  await first.closed;

  place.edit(ROPE, "options: [", 'options: [{ name: "turns", about: "", fallback: 1, least: 1, most: 2 }, ');
  place.edit(ROPE, "seats * options.rounds", "seats * options.rounds * options.turns");
  expect(place.run(`resume old.jsonl ${WITH_ROPE}`, "stop\nstop\n").stdout).toContain("Ann wins");
  expect(place.json(`verify old.jsonl ${WITH_ROPE}`).ok).toBe(true);
  const room = (await serve(place, `--port 0 ${WITH_ROPE}`)).roomAt(name, tokens);
  expect((await room.play("stop")).events.at(-1).type).toBe("GameEnded");
});

describe("finds dicelog", () => {
  function withInstall(place, folder) {
    mkdirSync(place.path(`${folder}/node_modules`), { recursive: true });
    symlinkSync(root, place.path(`${folder}/node_modules/dicelog`));
    return place;
  }

  it("when only NODE_PATH has it, as after a global install by pnpm", () => {
    const place = withInstall(designersDesk(), "global");
    place.env.NODE_PATH = place.path("global/node_modules");
    expect(place.json(`games tightrope ${WITH_ROPE}`)).toHaveLength(1);
  });

  it("when it is a link to a file that has no dicelog near it, or imports one", () => {
    const place = withInstall(designersDesk(), "project");
    symlinkSync(place.path(ROPE), place.path("project/link.mjs"));
    place.write("project/wrapper.mjs", `export { default } from "../${ROPE}";`);
    for (const file of ["link", "wrapper"])
      expect(place.json(`games tightrope --plugin project/${file}.mjs`)).toHaveLength(1);
  });
});

it("serves new rules once a file that they lacked has arrived", async () => {
  const place = designersDesk();
  const server = await serve(place, `--port 0 ${WITH_ROPE}`);
  const gamesFile = async () => /games-\w+\.js/.exec((await server.ask("/")).text)[0];
  const before = await gamesFile();
  place.edit(ROPE, "const LIMIT = 20;", 'import { LIMIT } from "./limit.mjs";');
  expect(await gamesFile()).toBe(before);
  place.write("tightrope/limit.mjs", "export const LIMIT = 30;");
  expect(await gamesFile()).not.toBe(before);
});

it("sends none of its escape codes to the terminal", () => {
  const place = designersDesk();
  place.edit(ROPE, /"how many|`Throws|"stops within/g, "$&\\u001b[2J\\u009b");
  place.edit(
    ROPE,
    "  view: {",
    '  notation: { prompt: () => "\\u001b]0;title\\u0007?", formatAnswer: () => "\\u001b[H" },\n  view: {',
  );
  const lines = [
    "games",
    "games --json",
    "play --help",
    "play tightrope --players Ann,bot:wary --seed 1 --no-log",
  ];
  for (const line of lines) {
    const { stdout } = place.run(`${line} ${WITH_ROPE}`, "help\nstop\n");
    expect([stdout.includes("\\u001b"), /[^\n\P{Cc}]/u.test(stdout)], line).toEqual([true, false]);
  }
});

it("keeps a name as text where a spreadsheet splits on semicolons", () => {
  const place = designersDesk();
  place.run(["play", "yahtzee-chance", "--players", 'Zoë;=1+1; "@x,Bob']);
  expect(place.run("history --csv").stdout).toContain(`"Zoë;'=1+1;' ""@x"`);
});

it.each(["SIGTERM", "SIGKILL"])("leaves no bot thinking after %s", async (signal) => {
  const place = designersDesk();
  const bot = "slow=read turn; echo $$ > pid.tmp; mv pid.tmp pid; sleep 600";
  const { child } = place.start([
    ...`play tightrope --players bot:slow --bot-timeout 600 ${WITH_ROPE} --bot`.split(" "),
    bot,
  ]);
  await expect.poll(() => existsSync(place.path("pid")), { timeout: 60_000 }).toBe(true);
  child.kill(signal);
  const isRunning = () => /^[^Z]/.test(place.shell(`ps -o stat= -p ${place.read("pid")}`).stdout);
  await expect.poll(isRunning, { timeout: 60_000 }).toBe(false);
});
