import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { desk } from "./support/cli.js";
import { examplesDesk, plugin } from "./support/plugins.js";
import { eventsIn, serve } from "./support/server.js";

const PATIENT = { timeout: 60_000 };
const PEOPLE = ["Ann", "Bob", "Cy"];

async function kill({ child, closed }) {
  child.kill("SIGKILL");
  await closed;
}

it("answers byte for byte alike in two rooms that differ only in a rival's dice", async () => {
  const place = desk();
  let server = await serve(place, "--port 0 --rooms rooms");
  const plan = { game: "liars-dice", options: { each: 3 }, seats: PEOPLE.map(() => "person") };
  const { name, tokens, play } = await server.makeRoom(plan, ...PEOPLE);
  await play("bid 1 2");
  await kill(server);
  const files = ["json", "jsonl"].map((ending) => place.path(`rooms/${name}.${ending}`));
  const [seating, log] = files.map((file) => readFileSync(file, "utf8"));

  /** All that Bob, Cy and a watcher are sent, with these dice under Ann's cup. */
  async function answers(dice) {
    writeFileSync(files[0], seating);
    writeFileSync(files[1], log.replace(/(?<="player":0,"dice":)\[[\d,]+\]/, JSON.stringify(dice)));
    server = await serve(place, "--port 0 --rooms rooms");
    const room = server.roomAt(name, tokens);
    const sent = [];
    const { seq } = await room.view();
    for (const move of ["bid 1 1", "nonsense", "bid 2 2"])
      sent.push((await room.at("/moves", { token: tokens[1], body: { seq, move } })).text);
    for (const token of [tokens[1], tokens[2], undefined]) {
      const [view, lines, stream] = [
        await room.view(token),
        await room.at("/log", { token }),
        await room.follow({ token }),
      ];
      await expect.poll(stream.log, PATIENT).toBe(lines.text);
      sent.push(view.text, lines.text, stream.news().view);
    }
    const own = eventsIn((await room.at("/log", { token: tokens[0] })).text).filter(({ dice }) =>
      Array.isArray(dice),
    );
    expect(own.map((event) => event.dice)).toEqual([dice, [0, 0, 0], [0, 0, 0]]);
    await kill(server);
    return sent;
  }
  expect(await answers([1, 2, 2])).toEqual(await answers([6, 3, 5]));
});

it("shows everything once the game is over, and lets a stand-in play from its seat's view", async () => {
  const place = desk();
  const { makeRoom } = await serve(place);
  const room = await makeRoom(
    { game: "liars-dice", options: { each: 2 }, seats: ["person", "bot:odds"] },
    "Ann",
  );
  const faces = async () =>
    eventsIn(await room.log()).flatMap(({ type, dice }) => (type === "Rolled" ? dice : []));
  expect(await faces()).toEqual([0, 0, 0, 0]);
  expect((await room.view()).view.moves).toEqual([]);
  expect((await room.view(room.tokens[0])).view.moves).toContain("bid 4 6");
  expect(await room.change(0, { bot: "reader" })).toMatchObject({ finished: true });
  expect(await faces()).not.toContain(0);
  expect(place.json("verify -", await room.log()).ok).toBe(true);
});

it("takes choices in any order, shows none until all are in, and keeps one through a kill", async () => {
  const place = examplesDesk();
  const flags = `--port 0 ${plugin("qwixx")}`;
  let server = await serve(place, flags);
  let room = await server.makeRoom({ game: "qwixx", seats: PEOPLE.map(() => "person") }, ...PEOPLE);
  const [{ seq, awaited }, before] = [await room.view(), await room.log()];
  const pass = (seat) => room.at("/moves", { token: room.tokens[seat], body: { seq, move: "pass" } });
  expect(awaited).toEqual([0, 1, 2]);
  expect(await pass(2)).toMatchObject({ status: 200, events: [] });
  await kill(server);

  server = await serve(place, flags);
  room = server.roomAt(room.name, room.tokens);
  expect([(await room.view()).awaited, await room.log(), (await pass(2)).status]).toEqual([
    [0, 1],
    before,
    403,
  ]);
  expect((await Promise.all([pass(1), pass(0)])).map(({ status }) => status)).toEqual([200, 200]);
  const moved = eventsIn(await room.log()).filter(({ type }) => type === "Moved");
  expect(moved.map(({ player, move }) => `${player} ${move}`).slice(0, 3)).toEqual([
    "0 pass",
    "1 pass",
    "2 pass",
  ]);
});
