import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { desk } from "./support/cli.js";
import { eventsIn, serve, serveHere } from "./support/server.js";

const people = (count, game = "yacht") => ({ game, seats: Array(count).fill("person") });
const namesIn = ({ seats }) => seats.map(({ name }) => name);
const statuses = (answers) => answers.map(({ status }) => status);
const filesIn = (folder) => readdirSync(folder).filter((name) => name !== ".lock");
const SOON = { timeout: 30_000, interval: 10 };

async function finish(room) {
  for (const seat of room.tokens.keys()) await room.change(seat, { bot: "greedy" });
  await expect.poll(async () => (await room.view()).finished, SOON).toBe(true);
}

describe("a host", () => {
  it("starts without a no-show, and the seats move up", async () => {
    const { makeRoom, rooms } = await serveHere();
    const room = await makeRoom(people(4), "Ann", "Bob", "Cy");
    const cy = await room.follow({ token: room.tokens[2] });
    await room.change(1, { free: true });
    const start = (token) => room.at("/start", { token, body: {} });
    const tries = [undefined, room.tokens[1], room.tokens[0], room.hostToken, room.hostToken];
    const answers = [];
    for (const token of tries) answers.push(await start(token));
    expect(statuses(answers)).toEqual([401, 401, 403, 200, 409]);
    expect(eventsIn(readFileSync(join(rooms, `${room.name}.jsonl`), "utf8"))[0].players).toEqual([
      { name: "Ann" },
      { name: "Cy" },
    ]);
    await expect.poll(cy.news, SOON).toMatchObject({ you: 1, seats: [{ away: true }, { away: false }] });
  });

  it("cannot start with nobody, nor leave only bots", async () => {
    const room = await (await serveHere()).makeRoom({ game: "pig", seats: ["person", "bot:optimal"] });
    const answers = [
      await room.at("/start", { token: room.hostToken, body: {} }),
      await room.change(0, { bot: "random" }),
    ];
    expect(answers.map(({ status, error }) => [status, error])).toEqual([
      [409, "Nobody has joined yet."],
      [409, "A room needs a seat for at least one person."],
    ]);
  });

  it("renames, as may the seat itself and nobody else", async () => {
    const room = await (await serveHere()).makeRoom(people(3), "Ann", "Bbo");
    const [ann, bob] = room.tokens;
    expect(
      statuses([
        await room.change(1, { name: "Bo" }, ann),
        await room.change(1, { name: "ANN" }, bob),
        await room.change(2, { name: "Cy" }),
        await room.change(3, { name: "Cy" }),
        await room.change(1, { name: "Bo", free: true }),
        await room.change(1, { bot: "optimla" }),
        await room.change(1, { name: "bob" }, bob),
        await room.change(1, { name: "Bob" }),
        await room.change(2, { bot: "greedy" }),
        await room.change(1, { name: "Robert" }),
      ]),
    ).toEqual([403, 409, 409, 404, 400, 400, 200, 200, 200, 200]);
    expect((await room.view()).seats[1].name).toBe("Robert");
    expect(eventsIn(await room.log())[0].players).toEqual([
      { name: "Ann" },
      { name: "Bob" },
      { name: "greedy", bot: "greedy" },
    ]);
  });

  it("frees a seat in mid-game, whose name and card go to the next to join", async () => {
    const first = await serveHere();
    const before = await first.makeRoom(people(3), "Ann", "Bob", "Cy");
    await before.play("choice");
    const lost = before.tokens[1];
    for (const seat of [1, 2]) await before.change(seat, { free: true });
    await first.close();
    const room = (await serveHere({ rooms: first.rooms })).roomAt(before.name, before.tokens);
    expect(await room.at("/moves", { token: lost, body: { seq: 5, move: "choice" } })).toMatchObject({
      status: 401,
    });
    const seats = [
      (await room.join("cy")).seat,
      (await room.join("Zed")).seat,
      (await room.join("Eve")).status,
    ];
    expect([seats, namesIn(await room.view()), (await room.play("choice")).status]).toEqual([
      [2, 1, 409],
      ["Ann", "Bob", "Cy"],
      200,
    ]);
  });

  it("deletes the room, and those connected are told", async () => {
    const { makeRoom, rooms } = await serveHere();
    const room = await makeRoom(people(2), "Ann", "Bob");
    const stream = await room.follow();
    const remove = (token) => room.at("", { method: "DELETE", token });
    expect(statuses([await remove(room.tokens[0]), await remove(room.hostToken), await room.view()])).toEqual(
      [403, 200, 404],
    );
    await expect.poll(() => stream.messages.at(-1).event, SOON).toBe("gone");
    expect(filesIn(rooms)).toEqual([]);
  });

  it("is the first person, in a room that was stored without one", async () => {
    const first = await serveHere();
    const before = await first.makeRoom(
      { game: "yacht", seats: ["bot:greedy", "person", "person"] },
      "Ann",
      "Bob",
    );
    await first.close();
    const path = join(first.rooms, `${before.name}.json`);
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), hostHashes: undefined }));
    const room = (await serveHere({ rooms: first.rooms })).roomAt(before.name);
    const [, ann, bob] = before.tokens;
    expect(
      statuses([await room.change(1, { free: true }, bob), await room.change(2, { free: true }, ann)]),
    ).toEqual([403, 200]);
  });

  it("is replaced by a player who is present, until she is back", async () => {
    const { makeRoom } = await serveHere({ limits: { hostGoneMs: 300, sweepMs: 20 } });
    const room = await makeRoom(people(3), "Ann", "Bob", "Cy");
    const host = await room.follow({ token: room.hostToken });
    const bob = await room.follow({ token: room.tokens[1] });
    await expect.poll(() => bob.messages.length, SOON).toBeGreaterThan(30);
    expect((await room.change(0, { bot: "greedy" }, room.tokens[1])).status).toBe(403);
    host.response.destroy();
    await expect.poll(() => bob.news().hosting, SOON).toBe(true);
    expect(bob.news().deputy).toEqual({ seat: 1, minutes: 0 });
    expect(
      statuses([
        await room.change(0, { bot: "greedy" }, room.tokens[2]),
        await room.change(0, { bot: "greedy" }, room.tokens[1]),
      ]),
    ).toEqual([403, 200]);
    await room.follow({ token: room.hostToken });
    await expect.poll(() => bob.news().hosting, SOON).toBe(undefined);
  });
});

describe("a stand-in", () => {
  it("plays until the seat is taken back, and its mistakes are nobody's", async () => {
    const { makeRoom, rooms } = await serveHere();
    const room = await makeRoom(people(2), "Ann", "Dee");
    const boxes = ["choice", "ones", "twos", "threes", "fours", "fives", "sixes"];
    for (const box of [boxes[0], boxes[0]]) await room.play(box);
    expect((await room.change(1, { bot: "random" })).seats[1]).toMatchObject({ name: "Dee", bot: "random" });
    for (const box of boxes.slice(1)) expect((await room.play(box)).status).toBe(200);
    const { standIns, seats } = await room.change(1, { bot: null }, room.tokens[1]);
    await room.play("yacht");
    expect([seats[1].bot, (await room.view()).turn, (await room.play("roll")).status]).toEqual([
      null,
      1,
      200,
    ]);

    const [place, path, [{ from, to }]] = [desk(), join(rooms, `${room.name}.jsonl`), standIns];
    const [judged, bare] = [place.json(["review", path]), place.json("review -", readFileSync(path, "utf8"))];
    const isBots = ({ player, seq }) => player === 1 && from <= seq && seq < to;
    expect(judged.decisions).toEqual(bare.decisions.filter((decision) => !isBots(decision)));
    expect(judged.decisions.filter(({ player }) => player === 1)).toHaveLength(2);
    const { cost, standInCost } = judged.players[1];
    expect([cost + standInCost, standInCost > 0]).toEqual([expect.closeTo(bare.players[1].cost), true]);
    expect(place.run(["review", path]).stdout).toContain("A bot played for Dee");
    expect(place.json("review -", await room.log())).toEqual(judged);
  });

  it("wins nothing for its person, in a record or in the tally of a rematch", async () => {
    const { makeRoom, roomAt, rooms } = await serveHere();
    const place = desk();
    const first = await makeRoom({ ...people(2, "pig"), options: { target: 1 } }, "Ann", "Dee");
    const rematchOf = async ({ at, tokens }) =>
      roomAt(
        (await at("/rematch", { token: tokens[0], body: {} })).room,
        tokens.toReversed(),
        first.hostToken,
      );
    // Only the bot ever banks, and a person who rolls on must lose the turn in the end.
    async function finish(room, banker) {
      for (let view = await room.view(); !view.finished; view = await room.view())
        await room.play(view.turn === banker ? "pass" : "roll");
    }
    await finish(first, 0);
    const second = await rematchOf(first);
    expect((await second.view()).tally).toEqual([0, 1]);
    await second.change(0, { bot: "hold-at-1" });
    await finish(second);
    expect((await second.view()).tally).toEqual([0, 1]);

    const { players, headToHead } = place.json(["history", rooms]);
    expect(players.map(({ name, played, wins }) => [name, played, wins])).toEqual([
      ["Ann", 2, 1],
      ["Dee", 1, 0],
    ]);
    expect(headToHead).toMatchObject([{ played: 1 }]);
    expect(place.run(["history", rooms]).stdout).toContain("Dee's stand-in won");
    expect(place.run("review -", await second.log()).stdout.replace(/\s+/g, " ")).toMatch(
      /put down to neither luck nor skill.*a bot made every move/,
    );

    const watching = await first.follow();
    await expect.poll(() => watching.news().rematch, SOON).toBe(second.name);
    await second.at("", { token: first.hostToken, method: "DELETE" });
    await expect.poll(() => watching.news().rematch, SOON).toBe(null);
  });

  it("plays on past 20,000 events, and a game at its limit has a rematch", async () => {
    const { makeRoom } = await serveHere({ limits: { eventsInRoom: 25_000 } });
    const room = await makeRoom({ ...people(2, "pig"), options: { target: 1000 } }, "Ann", "Bob");
    for (const seat of [0, 1]) await room.change(seat, { bot: "hold-at-1000" });
    await expect.poll(async () => (await room.view()).seq, SOON).toBeGreaterThanOrEqual(24_999);
    expect(desk().json("verify -", await room.log()).ok).toBe(true);
    expect((await room.at("/rematch?invite", { token: room.tokens[0], body: {} })).status).toBe(200);
  });

  it("changes nothing if it cannot play", async () => {
    const room = await (await serveHere({ limits: { roomsAwaitingBots: 0 } })).makeRoom(
      people(2),
      "Ann",
      "Bob",
    );
    expect([(await room.change(0, { bot: "greedy" })).status, (await room.play("choice")).status]).toEqual([
      429, 200,
    ]);
  });
});

it("invites to a rematch, which can start without those who went home", async () => {
  const { makeRoom, roomAt } = await serveHere();
  const room = await makeRoom(people(3), "Ann", "Bob", "Cy");
  await finish(room);
  const [ann, bob, cy] = room.tokens;
  const next = roomAt((await room.at("/rematch?invite", { token: bob, body: {} })).room);
  const stream = await next.follow({ token: ann });
  await expect.poll(stream.news, SOON).toMatchObject({ seq: -1, you: 2 });
  expect(stream.news().seats.map(({ invited }) => invited)).toEqual([undefined, true, undefined]);
  const started = await next.at("/start", { token: bob, body: {} });
  expect([namesIn(started), started.standIns, (await next.view(cy)).you]).toEqual([
    ["Bob", "Ann"],
    undefined,
    null,
  ]);
});

describe("a browser's stream", () => {
  it("shows its player as away unless it is asked for again", async () => {
    const { makeRoom } = await serveHere({ limits: { leaseMs: 100, comingBackMs: 300 } });
    const room = await makeRoom(people(2), "Ann", "Bob");
    const watcher = await room.follow();
    // Its connection stays open and it reads nothing, as with a phone out of range.
    (await room.follow({ token: room.tokens[0] }, "?browser=a")).response.pause();
    const aways = () =>
      watcher.messages.flatMap(({ event, data }) => (event ? JSON.parse(data).seats[0].away : []));
    await expect.poll(aways, SOON).toEqual([true, false, true]);
  });

  it("gives way to a newer one, past three", async () => {
    const room = await (await serveHere()).makeRoom(people(2), "Ann", "Bob");
    const streams = [];
    for (const browser of "aaabaa") streams.push(await room.follow({}, `?browser=${browser}`));
    await expect
      .poll(() => streams.map(({ messages }) => messages.at(-1)?.retry), SOON)
      .toEqual(["1000", "1000", ...Array(4)]);
  });
});

it.each([
  ["Ann\u200b", 409],
  ["A\u00adnn", 409],
  ["\u0410nn", 409],
  ["Ａｎｎ", 409],
  ["\u2800", 400],
  ["\u3164", 400],
  ["\u200d\u0301", 400],
  ["👩‍👩‍👧", 200],
  ["می\u200cخواهم", 200],
  ["Анна", 200],
])("answers a join as %j beside Ann with %i", async (name, status) => {
  const room = await (await serveHere()).makeRoom(people(3), "Ann");
  const answer = await room.join(name);
  expect([answer.status, namesIn(await room.view())[1]]).toEqual([status, status === 200 ? name : null]);
});

describe("a room's files", () => {
  it.each([false, true])("are missed when they go in mid-game (with the log open: %s)", async (hasMoved) => {
    const { makeRoom, rooms } = await serveHere();
    const room = await makeRoom(people(2), "Ann", "Bob");
    if (hasMoved) await room.play("choice");
    const { seq, turn } = await room.view();
    for (const name of filesIn(rooms)) rmSync(join(rooms, name));
    const moved = await room.at("/moves", { token: room.tokens[turn], body: { seq, move: "choice" } });
    expect([statuses([moved, await room.join("Cy")]), filesIn(rooms)]).toEqual([[404, 404], []]);
  });

  it("are named as damaged without their seats", async () => {
    const { makeRoom, rooms, warnings } = await serveHere();
    const room = await makeRoom(people(2), "Ann", "Bob");
    rmSync(join(rooms, `${room.name}.json`));
    expect(await room.view()).toMatchObject({
      status: 500,
      error: expect.stringContaining("seats is missing"),
    });
    expect(warnings).toMatchObject([{ file: join(rooms, `${room.name}.json`) }]);
  });

  it("are swept of what a crash left, and go with age only under --keep-days", async () => {
    const { makeRoom, rooms, close } = await serveHere();
    const [old, played, halfGone] = await Promise.all([1, 2, 3].map(() => makeRoom(people(1), "Ann")));
    await close();
    const longAgo = new Date(Date.now() - 3 * 86_400_000);
    for (const name of [`${old.name}.json`, `${old.name}.jsonl`, `${played.name}.json`])
      utimesSync(join(rooms, name), longAgo, longAgo);
    renameSync(join(rooms, `${halfGone.name}.json`), join(rooms, `${halfGone.name}.removed`));
    for (const name of [".dicelog-00ff.tmp", "notes.json"]) writeFileSync(join(rooms, name), "");
    utimesSync(join(rooms, "notes.json"), longAgo, longAgo);
    await (await serveHere({ rooms })).close();
    expect([filesIn(rooms).length, existsSync(join(rooms, `${old.name}.jsonl`))]).toEqual([5, true]);
    await serve(desk(), `--port 0 --rooms ${rooms} --keep-days 2`);
    expect(filesIn(rooms).sort()).toEqual([`${played.name}.json`, `${played.name}.jsonl`, "notes.json"]);
  });
});

it("names the fix for a refused host name, on a page and on the terminal", async () => {
  const { ask, warnings } = await serveHere();
  const page = await ask("/", { headers: { Host: "anns-mac.local:6336", Accept: "text/html" } });
  const fix = "dicelog serve --url http://anns-mac.local:6336";
  expect([page.status, page.headers["content-type"], page.text]).toEqual([
    403,
    "text/html; charset=utf-8",
    expect.stringContaining(fix),
  ]);
  expect((await ask("/", { headers: { Host: "<b>", Accept: "text/html" } })).text).not.toContain("<b>");
  const proxied = { headers: { Origin: "https://dice.test" } };
  const script = /assets\/main[^"]+\.js/.exec((await ask("/")).text)[0];
  expect((await ask(`/${script}`, proxied)).status).toBe(200);
  expect(await ask("/api/rooms", { ...proxied, body: people(2) })).toMatchObject({
    status: 403,
    error: expect.stringContaining("--url https://dice.test"),
  });
  expect([warnings.length, warnings[0].message]).toEqual([3, expect.stringContaining(fix)]);
});
