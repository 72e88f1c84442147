import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { unwrap } from "../packages/api/src/results.js";
import { replayLog } from "../packages/api/src/start.js";
import { desk } from "./support/cli.js";
import { eventsIn, serveHere } from "./support/server.js";

// The seed fixes what the clients do. The dice are the server's own, and differ from run to run.
const seed = Number(process.env.PROPERTY_SEED ?? 1);
const numRuns = Math.ceil(Number(process.env.PROPERTY_RUNS ?? 150) / 10);

const plans = fc.constantFrom(
  { game: "pig", options: { target: 40 }, seats: ["person", "person"] },
  { game: "big-pig", seats: ["person", "bot:hold-at-20", "person"] },
  { game: "yahtzee", seats: ["person", "person", "person"] },
  { game: "yacht", seats: ["bot:random", "person", "person"] },
);

const acts = fc.oneof(
  // Each client writes a move from what it has heard, which may be stale or out of turn, and it joins the post.
  { weight: 8, arbitrary: fc.record({ act: fc.constant("write"), pick: fc.nat() }) },
  // Some of the post arrives at once, in any order. It stays in the post, so it may arrive again.
  {
    weight: 8,
    arbitrary: fc.record({
      act: fc.constant("deliver"),
      picks: fc.array(fc.nat(5), { minLength: 1, maxLength: 5 }),
    }),
  },
  { weight: 3, arbitrary: fc.record({ act: fc.constant("reconnect"), pick: fc.nat() }) },
  // The server stops while requests are in flight, or in the middle of a write that nobody was told of.
  {
    weight: 1,
    arbitrary: fc.record({ act: fc.constant("restart"), picks: fc.array(fc.nat(5), { maxLength: 3 }) }),
  },
  { weight: 1, arbitrary: fc.record({ act: fc.constant("crash"), pick: fc.nat() }) },
);

class World {
  post = [];
  accepted = [];

  static async of(plan) {
    const world = new World();
    world.server = await serveHere();
    world.room = await world.server.makeRoom(
      plan,
      ...["Ann", "Bob", "Cy"].slice(0, plan.seats.filter((seat) => seat === "person").length),
    );
    world.clients = Object.values(world.room.tokens).map((token) => ({ token, heard: "" }));
    world.path = join(world.server.rooms, `${world.room.name}.jsonl`);
    for (const client of world.clients) await world.connect(client);
    return world;
  }

  logOf = ({ heard, stream }) => heard + (stream?.log() ?? "");

  hangUp(client) {
    client.stream?.response.destroy();
    Object.assign(client, { heard: this.logOf(client), stream: undefined });
  }

  async connect(client) {
    this.hangUp(client);
    client.stream = await this.room.follow({
      token: client.token,
      headers: { "Last-Event-ID": `${eventsIn(client.heard).length - 1}` },
    });
  }

  send = (request) =>
    this.room.at("/moves", request).then(
      ({ status, events }) =>
        status === 200 ? void this.accepted.push({ ...request.body, events }) : status,
      () => undefined,
    );

  requestFrom(log, token, pick) {
    const { moves } = log === "" ? { moves: [] } : unwrap(replayLog(log));
    return { token, body: { seq: eventsIn(log).length - 1, move: moves[pick % moves.length] ?? "roll" } };
  }

  write({ pick }) {
    for (const client of this.clients)
      this.post.unshift(this.requestFrom(this.logOf(client), client.token, pick));
  }

  sendAll = (picks) => Promise.all(picks.flatMap((pick) => this.post[pick] ?? []).map(this.send));

  async deliver({ picks }) {
    expect((await this.sendAll(picks)).filter((status) => ![undefined, 403, 409].includes(status))).toEqual(
      [],
    );
  }

  reconnect({ pick }) {
    return this.connect(this.clients[pick % this.clients.length]);
  }

  async restart({ picks }, whileDown = () => {}) {
    const inFlight = this.sendAll(picks);
    await new Promise((resolve) => setTimeout(resolve, picks.length));
    await Promise.all([this.server.close(), inFlight]);
    whileDown();
    this.server = await serveHere({ rooms: this.server.rooms });
    this.room = this.server.roomAt(this.room.name, this.room.tokens);
    await Promise.all(this.clients.map((client) => this.connect(client)));
  }

  async crash({ pick }) {
    for (const client of this.clients) this.hangUp(client);
    const [log, { turn }] = [await this.room.log(), await this.room.view()];
    if (turn !== null) await this.room.at("/moves", this.requestFrom(log, this.room.tokens[turn], pick));
    const written = readFileSync(this.path).length - log.length;
    await this.restart({ picks: [] }, () => truncateSync(this.path, log.length + (pick % (written + 1))));
  }
}

it("has every client agree with the log, however requests are repeated, delayed and reordered while the server restarts", async () => {
  const place = desk();
  let [logs, moves] = ["", 0];
  await fc.assert(
    fc.asyncProperty(plans, fc.array(acts, { minLength: 40, maxLength: 80 }), async (plan, script) => {
      const world = await World.of(plan);
      try {
        for (const step of script) await world[step.act](step);
        const log = await world.room.log();
        await expect
          .poll(() => world.clients.map(world.logOf), { timeout: 10_000, interval: 5 })
          .toEqual(world.clients.map(() => log));
        expect(readFileSync(world.path, "utf8")).toBe(log);
        for (const { seq, events } of world.accepted)
          expect(eventsIn(log).slice(seq + 1, seq + 1 + events.length)).toEqual(events);
        expect(new Set(world.accepted.map(({ seq }) => seq)).size).toBe(world.accepted.length);
        expect(unwrap(replayLog(log)).awaits).not.toBe("dice");
        logs += log;
        moves += world.accepted.length;
      } finally {
        await world.server.close();
      }
    }),
    { seed, numRuns, endOnFailure: true },
  );
  expect(place.json("verify -", logs)).toMatchObject({ ok: true, games: numRuns });
  expect(moves).toBeGreaterThan(numRuns);
});
