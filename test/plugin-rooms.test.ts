import { mkdirSync } from "node:fs";
import { expect, it } from "vitest";
import { designersDesk, plugin } from "./support/plugins.js";
import { eventsIn, serve, withoutLabel } from "./support/server.js";

const ROPE = "tightrope/tightrope.mjs";
const PLAN = { game: "tightrope", options: { rounds: 2 }, seats: ["person", "bot:wary"] };

async function stop(server) {
  server.child.kill("SIGKILL");
  await server.closed;
}

it("plays a plugin's game in a room, keeps it while the plugin is away or differs, and goes on when it is back", async () => {
  const place = designersDesk();
  const flags = `--port 0 ${plugin("tightrope", "hoard")}`;
  let server = await serve(place, flags);
  const made = (body) => server.ask("/api/rooms", { body });
  expect(await made({ game: "hoard", seats: ["person"] })).toMatchObject({
    status: 400,
    error: "Hoard seats 2 to 8 players, not 1.",
  });
  expect((await made({ ...PLAN, game: "../hoard/hoard.mjs" })).status).toBe(400);
  const { name, tokens, play, log } = await server.makeRoom(PLAN, "Ann");
  expect([(await play("jump")).status, (await play("stop")).status]).toEqual([422, 200]);
  const before = await log();
  await stop(server);

  server = await serve(place);
  let room = server.roomAt(name, tokens);
  expect(await room.view()).toMatchObject({
    status: 200,
    game: "tightrope",
    halted: expect.stringContaining("without the --plugin"),
  });
  expect([
    await room.log(),
    (await room.at("/moves", { token: tokens[0], body: { seq: 0, move: "stop" } })).status,
  ]).toEqual([before, 503]);
  await stop(server);

  place.edit(ROPE, "? 0 : total", "? 0 : total + 1");
  server = await serve(place, flags);
  room = server.roomAt(name, tokens);
  expect((await room.view()).halted).toMatch(/rules of tightrope may have changed.* at seq 4/);
  place.edit(ROPE, "? 0 : total + 1", "? 0 : total");
  expect((await room.play("stop")).events.at(-1).type).toBe("GameEnded");
  expect(place.json(`verify - --plugin ${ROPE}`, await room.log()).ok).toBe(true);
  expect((await room.at("/rematch", { token: tokens[0], body: {} })).status).toBe(200);
});

it("costs a plugin that throws, exits or never returns only its own room", async () => {
  const place = designersDesk();
  place.edit(
    ROPE,
    'stop: "scoring"',
    'stop: "scoring", hang: { actions() { for (;;); } }, boom: { actions: () => null.x }, exit: { actions: () => process.exit(3) }',
  );
  place.edit(
    ROPE,
    '[{ type: "stop" },',
    '[{ type: "hang" }, { type: "boom" }, { type: "exit" }, { type: "stop" },',
  );
  const { makeRoom } = await serve(place, `--port 0 --plugin ${ROPE}`);
  const [healthy, ...stuck] = await Promise.all([0, 1, 2, 3].map(() => makeRoom(PLAN, "Ann")));
  const pig = await makeRoom({ game: "yacht", seats: ["person"] }, "Ann");
  const before = await stuck[0].log();
  const answered = [];
  const hangs = stuck.map((room) => room.play("hang").finally(() => answered.push(room)));
  expect([(await healthy.play("stop")).status, (await pig.play("choice")).status, answered]).toEqual([
    200,
    200,
    [],
  ]);
  for (const answer of await Promise.all(hangs))
    expect(answer).toMatchObject({
      status: 500,
      error: expect.stringContaining("did not return within 5 s"),
    });
  expect((await stuck[0].play("boom")).error).toMatch(
    /faulty: its chart, at tightrope.mjs:\d+, threw TypeError/,
  );
  expect((await stuck[0].play("exit")).status).toBe(500);
  expect(await stuck[0].log()).toBe(before);
  expect(eventsIn(before).length).toBe((await stuck[0].play("stop")).events[0].seq);
});

it("bundles a plugin's files and packages, anew after an edit, and refuses what no browser could run", async () => {
  const place = designersDesk();
  mkdirSync(place.path("node_modules/limit"), { recursive: true });
  place.write("node_modules/limit/index.js", 'exports.word = "from a package";');
  place.edit("farkle/farkle.mjs", /summary:\s+".*",/, "summary: word,");
  place.edit("farkle/farkle.mjs", /^/, 'import { word } from "limit";');
  const { ask } = await serve(place, `--port 0 ${plugin("farkle")}`);
  const games = async () => (await ask(`/${/assets.games-\w+.js/.exec((await ask("/")).text)[0]}`)).text;
  expect(await games()).toContain("from a package");
  place.edit("farkle/scoring.mjs", "return 1500", "return 1234567");
  expect(await games()).toContain("1234567");
  place.edit("farkle/scoring.mjs", /^/, 'import "node:fs";');
  expect(place.run(`site www ${plugin("farkle")}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^farkle.scoring.mjs:1: .*"node:fs", since a browser has none/),
  });
});

it("holds a plugin's game to its least seats, and lets its perfect player stand in", async () => {
  const place = designersDesk();
  const server = await serve(place, `--port 0 ${plugin("tightrope", "hoard")}`);
  const alone = await server.makeRoom({ game: "hoard", seats: ["person", "person"] }, "Ann");
  expect(await alone.at("/start", { token: alone.hostToken, body: {} })).toMatchObject({
    status: 409,
    error: "Hoard seats 2 to 8 players, not 1.",
  });
  const room = await server.makeRoom({ ...PLAN, seats: ["person", "bot:optimal"] }, "Ann");
  expect(await room.change(0, { bot: "optimal" })).toMatchObject({ status: 200, finished: true });
  const { decisions } = place.json(`review - ${plugin("tightrope")}`, withoutLabel(await room.log()));
  expect([decisions.length > 3, decisions.filter(({ cost }) => cost > 0)]).toEqual([true, []]);
});
