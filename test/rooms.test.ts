import { spawn } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { command, desk, follow, root, savedForms } from "./support/cli.js";
import { eventsIn, listening, serve, serveHere } from "./support/server.js";

const PIG = { game: "pig", options: { target: 1000 }, seats: ["person", "person"] };
const YAHTZEE = { game: "yahtzee", seats: ["person", "person"] };
const PATIENT = { timeout: 60_000, interval: 10 };

describe("the protocol", () => {
  it("seats people in order, and has started by the last answer", async () => {
    const { makeRoom, rooms } = await serveHere();
    const room = await makeRoom({
      game: "yahtzee",
      options: { joker: "free" },
      seats: ["bot:greedy", "person", "person"],
    });
    expect(await room.join("Ann")).toMatchObject({
      status: 200,
      seat: 1,
      token: expect.stringMatching(/^[\da-f]{32}$/),
    });
    expect([await room.log(), (await room.join(" ann ")).status, (await room.join("greedy")).status]).toEqual(
      ["", 409, 409],
    );
    expect([(await room.join("Bob")).seat, (await room.join("Cy")).status]).toEqual([2, 409]);
    const events = eventsIn(await room.log());
    expect(events[0]).toEqual({
      seq: 0,
      type: "GameStarted",
      format: 1,
      game: "yahtzee",
      options: { joker: "free" },
      players: [{ name: "greedy", bot: "greedy" }, { name: "Ann" }, { name: "Bob" }],
      dice: { source: "script" },
    });
    expect(events.at(-1)).toMatchObject({ type: "Rolled", player: 1 });
    expect(readFileSync(join(rooms, `${room.name}.jsonl`), "utf8")).toBe(await room.log());
  });

  it("gives the same seat to a join that is sent again with its own token", async () => {
    const room = await (await serveHere()).makeRoom(YAHTZEE);
    const body = { name: "Ann", token: "ab".repeat(16) };
    const answers = await Promise.all([room.at("/join", { body }), room.at("/join", { body })]);
    expect(answers.map(({ seat, token }) => [seat, token])).toEqual([
      [0, body.token],
      [0, body.token],
    ]);
    expect((await room.at("/join", { body: { name: "Bob", token: "1234" } })).status).toBe(400);
  });

  it.each([
    [{ game: "pog", seats: ["person"] }, "Did you mean pig?"],
    [{ game: "pig", options: { target: 0 }, seats: ["person"] }, "arget must be"],
    [{ game: "pig", options: { joker: "free" }, seats: ["person"] }, "no option"],
    [{ game: "pig", seats: ["person", "bot:sh -c id"] }, "has no bot"],
    [{ game: "pig", seats: ["Ann"] }, "A seat is"],
    [{ game: "pig", seats: ["bot:random"] }, "at least one person"],
    [{ game: "pig", seats: Array(11).fill("person") }, "1 to 10"],
    [{ game: "pig", seats: ["person"], plugin: "x.mjs" }, 'field "plugin"'],
    [{ game: "pig" }, '"seats"'],
    [{ game: "pig", options: 3, seats: ["person"] }, 'Expected an object in "options"'],
    ["[1]", "one JSON object"],
  ])("makes no room of %j", async (body, words) => {
    const { ask, rooms } = await serveHere();
    expect(await ask("/api/rooms", { body })).toMatchObject({
      status: 400,
      error: expect.stringContaining(words),
    });
    expect(readdirSync(rooms)).toEqual([".lock"]);
  });

  it("tries its errors in order, and none changes anything", async () => {
    const { makeRoom, roomAt } = await serveHere();
    const room = await makeRoom(YAHTZEE, "Ann", "Bob");
    const [ann, bob] = room.tokens;
    const other = await makeRoom(YAHTZEE, "Cy");
    const log = await room.log();
    const big = "{".repeat(5000);
    const answers = [
      await roomAt("0".repeat(32)).at("/moves", { body: big }),
      await room.at("/moves", { body: big }),
      await room.at("/moves", { body: big, headers: { "Transfer-Encoding": "chunked" } }),
      await room.at("/moves", { body: { seq: "2", move: "fly" } }),
      await room.at("/moves", { body: { seq: 1, move: "fly" }, token: other.tokens[0] }),
      await room.at("/moves", { body: { seq: 1, move: "fly" }, token: bob }),
      await other.at("/moves", { body: { seq: 0, move: "roll" }, token: other.tokens[0] }),
      await room.at("/moves", { body: { seq: 2, move: "fly" }, token: bob }),
      await room.at("/moves", { body: { seq: 2, move: "fly" }, token: ann }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([404, 413, 413, 400, 401, 409, 409, 403, 422]);
    expect(answers.filter(({ error }) => !/^[A-Z"].*[.?]$/.test(error))).toEqual([]);
    expect(await room.log()).toBe(log);
  });

  it("makes one move of a double tap", async () => {
    const room = await (await serveHere()).makeRoom(YAHTZEE, "Ann", "Bob");
    const answers = await Promise.all(
      [1, 2, 3].map(() => room.at("/moves", { token: room.tokens[0], body: { seq: 2, move: " ROLL " } })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect(answers.find(({ events }) => events).events).toEqual(eventsIn(await room.log()).slice(3));
  });

  it("streams the log by seq, resumes it, and tells who is away", async () => {
    const room = await (await serveHere()).makeRoom(YAHTZEE, "Ann");
    const [watcher, ann] = [await room.follow(), await room.follow({ token: room.tokens[0] })];
    await room.join("Bob");
    await room.play("chance");
    const resumed = await room.follow({ headers: { "Last-Event-ID": "2" } });
    await expect.poll(watcher.log, PATIENT).toBe(await room.log());
    await expect
      .poll(() => resumed.logged().map(({ id, data }) => [id, JSON.parse(data).seq]), PATIENT)
      .toEqual([
        ["3", 3],
        ["4", 4],
        ["5", 5],
      ]);
    expect([watcher.news().seats.map(({ away }) => away), watcher.news().you, ann.news().you]).toEqual([
      [false, true],
      null,
      0,
    ]);
    ann.response.destroy();
    await expect.poll(() => watcher.news().seats[0].away, PATIENT).toBe(true);
    expect(
      await Promise.all(
        ["x", "99"].map(
          async (id) => (await room.at("/events", { headers: { "Last-Event-ID": id } })).status,
        ),
      ),
    ).toEqual([400, 409]);
  });

  it.each(["optimal", "to-win"])(
    "plays a whole game against %s, then one rematch, and keeps tokens to itself",
    async (bot) => {
      const place = desk();
      const { makeRoom, roomAt, child, closed } = await serve(place, "--port 0 --rooms rooms");
      const room = await makeRoom({ game: "yacht", seats: ["person", `bot:${bot}`] }, "Ann");
      const [token] = room.tokens;
      const rematch = (settings) => room.at("/rematch", { method: "POST", ...settings });
      expect((await rematch({ token })).status).toBe(409);
      for (const box of "1s 2s 3s 4s 5s 6s 4k fh ls bs choice yacht".split(" "))
        expect((await room.play(box)).status).toBe(200);
      expect(
        (await room.at("/moves", { token, body: { seq: (await room.view()).seq, move: "roll" } })).status,
      ).toBe(403);
      const { finished, players } = place.json(
        `review rooms/${room.name}.jsonl --goal ${bot === "to-win" ? "win" : "points"}`,
      );
      expect([finished, players[1].cost]).toEqual([true, 0]);

      const [first, second, nobody] = await Promise.all([rematch({ token }), rematch({ token }), rematch()]);
      expect([second.room, (await room.view()).rematch, nobody.status]).toEqual([
        first.room,
        first.room,
        401,
      ]);
      expect(await roomAt(first.room).view(token)).toMatchObject({ you: 1, turn: 1 });
      child.kill("SIGINT");
      const { stdout, stderr } = await closed;
      expect(
        [
          stdout,
          stderr,
          ...readdirSync(place.path("rooms")).map((name) => place.read(`rooms/${name}`)),
        ].join(),
      ).not.toContain(token);
    },
  );
});

describe("what is stored", () => {
  it("goes on after kill -9, with all that was acknowledged", async () => {
    const place = desk();
    const first = await serve(place);
    const [playing, waiting] = [await first.makeRoom(PIG, "Ann", "Bob"), await first.makeRoom(PIG, "Cy")];
    const told = [];
    for (let moves = 0; moves < 20; moves++) told.push(...(await playing.play("pass")).events);
    const unanswered = playing.play("pass").catch(() => {});
    first.child.kill("SIGKILL");
    await Promise.all([first.closed, unanswered]);

    const { roomAt } = await serve(place);
    const room = roomAt(playing.name, playing.tokens);
    expect(eventsIn(await room.log())).toEqual(expect.arrayContaining(told));
    expect([
      (await room.play("pass")).status,
      (await roomAt(waiting.name).view(waiting.tokens[0])).you,
    ]).toEqual([200, 0]);
    expect((await roomAt(waiting.name).join("Di")).seat).toBe(1);
    expect(place.json("verify data/dicelog/rooms")).toMatchObject({ ok: true, games: 2 });
  });

  it("opens a room that version 1 stored", async () => {
    const rooms = desk().path("rooms");
    cpSync(join(root, "test/stored/rooms-1"), rooms, { recursive: true });
    const room = (await serveHere({ rooms })).roomAt("1".repeat(32), ["a".repeat(32), "b".repeat(32)]);
    expect(await room.log()).toBe(readFileSync(join(root, `test/stored/rooms-1/${room.name}.jsonl`), "utf8"));
    expect([(await room.view(room.tokens[1])).you, (await room.play("yahtzee")).status]).toEqual([1, 200]);
  });

  it.each(Object.entries(savedForms))("goes on in a log that was saved with %s", async (_, resave) => {
    const { makeRoom, rooms, close } = await serveHere();
    const { name, tokens, log } = await makeRoom(YAHTZEE, "Ann", "Bob");
    const [path, text] = [join(rooms, `${name}.jsonl`), await log()];
    await close();
    writeFileSync(path, resave(text));
    const { events } = await (await serveHere({ rooms })).roomAt(name, tokens).play("roll");
    expect(eventsIn(readFileSync(path, "utf8"))).toEqual([...eventsIn(text), ...events]);
  });

  it.each([
    ["a wrong event", ".jsonl", (text) => text.replace('"player":0', '"player":1'), "line 2"],
    ["another game", ".jsonl", (text) => text.replace("Ann", "Eve"), "not the game"],
    ["two games", ".jsonl", (text) => text + text, "more than one"],
    ["no log", ".jsonl", () => undefined, "missing"],
    ["cut seats", ".json", (text) => text.slice(0, 30), "cannot be read"],
    ["newer seats", ".json", (text) => text.replace('"version":1', '"version":2'), "newer dicelog"],
  ])(
    "names a room with %s as damaged, leaves it as it is, and harms no other",
    async (_, extension, damage, words) => {
      const first = await serveHere();
      const [bad, good] = [
        await first.makeRoom(YAHTZEE, "Ann", "Bob"),
        await first.makeRoom(YAHTZEE, "Ann", "Bob"),
      ];
      await first.close();
      const path = join(first.rooms, bad.name + extension);
      const damaged = damage(readFileSync(path, "utf8"));
      if (damaged) writeFileSync(path, damaged);
      else rmSync(path);
      const { roomAt, warnings } = await serveHere({ rooms: first.rooms });
      const answer = await roomAt(bad.name).at("/log");
      await roomAt(bad.name).at("/events");
      expect([answer.status, answer.error, answer.text.includes(first.rooms)]).toEqual([
        500,
        expect.stringContaining(words),
        false,
      ]);
      expect([warnings.map(({ file }) => file), damaged && readFileSync(path, "utf8")]).toEqual([
        [path],
        damaged,
      ]);
      expect((await roomAt(good.name, good.tokens).play("roll")).status).toBe(200);
    },
  );

  it("reads a log again that something else has added to", async () => {
    const { makeRoom, rooms } = await serveHere();
    const room = await makeRoom(YAHTZEE, "Ann", "Bob");
    appendFileSync(
      join(rooms, `${room.name}.jsonl`),
      '{"seq":3,"type":"Rolled","player":0,"kept":[],"dice":[6,6,6,6,6]}\n',
    );
    expect((await room.play("chance")).status).toBe(503);
    expect((await room.play("chance")).events[0]).toMatchObject({ seq: 4, points: 30 });
  });

  it("refuses a move that the disk will not take, and changes nothing", async () => {
    const place = desk();
    const limited = spawn(
      "sh",
      [
        "-c",
        'ulimit -f 16; exec "$@"',
        "sh",
        process.execPath,
        command,
        "serve",
        "--port",
        "0",
        "--rooms",
        "rooms",
      ],
      { cwd: place.cwd, env: place.env },
    );
    const { makeRoom } = await listening(follow(limited));
    const room = await makeRoom(PIG, "Ann", "Bob");
    let [log, answer] = ["", { status: 200 }];
    while (answer.status === 200) [log, answer] = [await room.log(), await room.play("pass")];
    expect(answer).toMatchObject({ status: 507, error: expect.stringContaining("disk") });
    expect([await room.log(), place.read(`rooms/${room.name}.jsonl`)]).toEqual([log, log]);
    expect((await (await makeRoom(YAHTZEE, "Cy", "Di")).play("roll")).status).toBe(200);
  });
});

describe("the limits", () => {
  const never = { burst: 2, perSecond: 0 };

  it.each([{ roomsStored: 2 }, { roomsInMemory: 2 }, { newRooms: never }, { requests: never }])(
    "refuses a third room under %j",
    async (limits) => {
      const { ask } = await serveHere({ limits });
      const make = async () => (await ask("/api/rooms", { body: PIG })).status;
      expect([await make(), await make(), await make()]).toEqual([201, 201, 429]);
    },
  );

  it.each([{ streams: 1 }, { streamsInRoom: 1 }])(
    "refuses a second reader under %j, until the first has gone",
    async (limits) => {
      const room = await (await serveHere({ limits })).makeRoom(PIG);
      await room.at("/events", { method: "HEAD" });
      const first = await room.follow();
      const status = async () => (await room.follow()).response.statusCode;
      expect([first.response.statusCode, await status()]).toEqual([200, 429]);
      first.response.destroy();
      await expect.poll(status, PATIENT).toBe(200);
    },
  );

  it.each([{ eventsInRoom: 3 }, { roomsAwaitingBots: 0 }])("refuses a move under %j", async (limits) => {
    const room = await (await serveHere({ limits })).makeRoom(
      { game: "yacht", seats: ["person", "bot:greedy"] },
      "Ann",
    );
    expect([(await room.play("choice")).status, (await room.view()).seq]).toEqual([429, 2]);
  });

  it("refuses a solve past its limit", async () => {
    const { ask } = await serveHere({ limits: { solvesUnderWay: 0 } });
    expect(
      (await ask("/api/rooms", { body: { game: "pig", seats: ["person", "bot:optimal"] } })).status,
    ).toBe(429);
  });

  it("lets an idle room leave memory, but not one that is followed", async () => {
    const { makeRoom, server } = await serveHere({ limits: { sweepMs: 10, idleRoomMs: 0 } });
    const [idle, followed] = [await makeRoom(YAHTZEE, "Ann", "Bob"), await makeRoom(YAHTZEE)];
    const { messages } = await followed.follow();
    await expect
      .poll(() => [server.rooms.right.inMemory, messages.at(-1)], PATIENT)
      .toEqual([1, { "": "alive" }]);
    expect((await idle.play("roll")).status).toBe(200);
  });

  it("plays other rooms, bots and all, while one waits for a cold solve", async () => {
    const place = desk();
    place.env.XDG_CACHE_HOME = place.path("cache");
    const { makeRoom } = await serve(place);
    const slow = await makeRoom({ game: "yatzy", seats: ["bot:to-win", "person"] });
    const joined = slow.join("Ann");
    const quick = await makeRoom({ game: "yacht", seats: ["person", "bot:greedy"] }, "Bob");
    expect([(await quick.play("choice")).status, await slow.log()]).toEqual([200, ""]);
    expect((await joined).status).toBe(200);
  });
});
