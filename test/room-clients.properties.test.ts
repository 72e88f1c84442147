import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { formatLog } from "../packages/engine/src/game/events.js";
import { desk } from "./support/cli.js";
import { serveHere, withoutLabel } from "./support/server.js";

// The app's own client runs here, with just enough of a page around it.
const page = { address: "", fetch };
vi.stubGlobal("document", Object.assign(new EventTarget(), { querySelector: () => null }));
vi.stubGlobal("location", { hash: "" });
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("fetch", (path, settings) => page.fetch.call(globalThis, page.address + path, settings));
const { RoomClient } = await import("../packages/web/src/rooms/room-client.js");
const requests = await import("../packages/web/src/rooms/requests.js");

const seed = Number(process.env.PROPERTY_SEED ?? 1);
const numRuns = Math.ceil(Number(process.env.PROPERTY_RUNS ?? 150) / 10);

const plans = fc.constantFrom(
  { game: "pig", options: { target: 40 }, seats: ["person", "person", "person"] },
  { game: "big-pig", options: {}, seats: ["person", "bot:hold-at-20", "person"] },
  { game: "yacht", options: {}, seats: ["person", "person", "person", "person"] },
);

const WEIGHTS = {
  move: 12,
  join: 5,
  rename: 1,
  free: 2,
  standIn: 2,
  handBack: 2,
  start: 1,
  reload: 1,
  restart: 1,
};
const acts = fc.record({
  act: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([act, weight]) => Array(weight).fill(act))),
  // The host is 0, and acts as often as the others together.
  who: fc.constantFrom(0, 0, 0, 1, 2, 3),
  pick: fc.nat(1000),
  /** It is not waited for, and so races with whatever comes next. */
  isHasty: fc.boolean(),
});

class Evening {
  static async of(plan) {
    const evening = new Evening();
    await evening.serve();
    const { room, hostToken } = await requests.createRoom(plan);
    evening.room = room;
    evening.tokens = [hostToken, ..."abc"].map((token) => token.padEnd(32, token));
    evening.people = evening.tokens.map((_, who) => evening.open(who));
    return evening;
  }

  async serve(settings) {
    this.server = await serveHere({ limits: { leaseMs: 150 }, ...settings });
    page.address = this.server.address;
  }

  open(who) {
    const client = new RoomClient(this.room, this.tokens[who], `browser-${who}`);
    return { client, close: client.open() };
  }

  async move({ pick }) {
    await sleep(2);
    const mover = this.people.find(
      ({ client }) => client.match.value && client.view.value?.you === client.match.value.seat,
    );
    const match = mover?.client.match.value;
    const moves = match?.legalMoves() ?? [];
    if (moves.length > 0) await mover.client.move(match.game.notation.format(moves[pick % moves.length]));
  }

  join = ({ who, pick }) => this.people[(who + pick) % 4].client.join(`Player ${pick % 6}`);
  start = ({ who }) => requests.startRoom(this.room, this.tokens[who]);
  change = ({ who, pick }, change) => requests.changeSeat(this.room, this.tokens[who], pick % 3, change);
  rename = (step) => this.change(step, { name: `Player ${step.pick % 7}` });
  free = (step) => this.change(step, { free: true });
  standIn = (step) => this.change(step, { bot: "random" });
  handBack = (step) => this.change(step, { bot: null });

  async reload({ who }) {
    this.people[who].close();
    this.people[who] = this.open(who);
  }

  async restart() {
    await this.server.close();
    await this.serve({ rooms: this.server.rooms });
    document.dispatchEvent(new Event("visibilitychange"));
  }

  views = () => Promise.all(this.tokens.map((token) => requests.fetchView(this.room, token)));
}

/** Seqs and turns are in the log, and presence is lost with the server. */
const seatingIn = ({ seats, you, hosting, standIns }) => ({
  seats: seats.map(({ away, ...seat }) => seat),
  you,
  hosting,
  standIns,
});

it("has the app's clients agree with the disk, whatever is done to the seats, in any order and across restarts", async () => {
  const seen = { logs: "", standIns: 0, refusals: new Set() };
  await fc.assert(
    fc.asyncProperty(plans, fc.array(acts, { minLength: 50, maxLength: 90 }), async (plan, script) => {
      const evening = await Evening.of(plan);
      try {
        const pending = [];
        for (const step of script) {
          pending.push(evening[step.act](step).catch((error) => seen.refusals.add(error.problem.message)));
          if (!step.isHasty || step.act === "restart") await pending.at(-1);
        }
        await Promise.all(pending);
        const isSettled = ({ turn, seats }) => turn === null || seats[turn].bot === null;
        await expect.poll(async () => isSettled((await evening.views())[0]), { timeout: 20_000 }).toBe(true);
        const [views, log] = [await evening.views(), withoutLabel(await requests.fetchLog(evening.room))];
        const shown = ({ client: { view, match } }) => [
          view.value && seatingIn(view.value),
          formatLog(match.value?.eventsFrom(0) ?? []),
        ];
        await expect
          .poll(() => evening.people.map(shown), { timeout: 20_000, interval: 5 })
          .toEqual(views.map((view) => [seatingIn(view), log]));

        const [{ seats, standIns = [] }] = views;
        const held = views.flatMap(({ you }) => you ?? []).sort();
        const isHeld = ({ name, bot, free }, seat) =>
          name !== null && !free && (bot === null || standIns.some((one) => one.seat === seat));
        expect(held).toEqual([...seats.keys()].filter((seat) => isHeld(seats[seat], seat)));
        expect(views.map(({ hosting }) => hosting)).toEqual([true, ...Array(3)]);
        const names = seats.flatMap(({ name }) => name ?? []);
        expect(new Set(names).size).toBe(names.length);
        const stored = JSON.parse(readFileSync(join(evening.server.rooms, `${evening.room}.json`), "utf8"));
        if (log)
          expect(JSON.parse(log.split("\n")[0]).players.map(({ name }) => name)).toEqual(
            stored.seats.map(({ loggedName }, seat) => loggedName ?? names[seat]),
          );

        await evening.restart();
        expect((await evening.views()).map(seatingIn)).toEqual(views.map(seatingIn));
        if (log) expect(readFileSync(join(evening.server.rooms, `${evening.room}.jsonl`), "utf8")).toBe(log);
        await requests.deleteRoom(evening.room, evening.tokens[0]);
        await expect
          .poll(() => evening.people.every(({ client }) => client.isGone), { timeout: 20_000, interval: 5 })
          .toBe(true);
        seen.logs += log;
        seen.standIns += standIns.length;
      } finally {
        for (const { close } of evening.people) close();
        await evening.server.close();
      }
    }),
    { seed, numRuns, endOnFailure: true },
  );
  const { ok, games } = desk().json("verify -", seen.logs);
  expect([ok, games > numRuns / 2, seen.standIns > numRuns / 2]).toEqual([true, true, true]);
  expect([...seen.refusals].filter((message) => /failed|damaged|no sense/.test(message))).toEqual([]);
});
