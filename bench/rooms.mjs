// Every load is on loopback, and is a fixed number of moves.

import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Connection } from "./lean-client.mjs";
import { mediansOf, report, startServer, timed, WORK } from "./measure.mjs";

const FOLDER = `${WORK}/rooms`;
const ROOMS = 500;
const WARM_UP_MOVES = 20;
const MOVES = 60;
const PACED_MOVES = 10;
const PACE_MS = 1000;

/** @param {readonly string[]} args */
function freshServer(args) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  return startServer([...args, FOLDER]);
}

/**
 * A game of Pig that is too long to end, with both players connected.
 * @param {URL} url
 */
async function openRoom(url) {
  const post = new Connection(url);
  const { room } = JSON.parse(
    await post.post("/api/rooms", { game: "pig", options: { target: 1000 }, seats: ["person", "person"] }),
  );
  const path = `/api/rooms/${room}`;
  /** @type {{ token: string, stream: Connection, seenAt: number[] }[]} */
  const players = [];
  for (const name of ["Ann", "Bob"]) {
    const { token } = JSON.parse(await post.post(`${path}/join`, { name }));
    /** @type {number[]} */
    const seenAt = [];
    const stream = new Connection(url);
    stream.follow(`${path}/events`, token, (seq) => {
      if (seq !== seenAt.length) throw new Error(`expected seq ${seenAt.length}, and was sent ${seq}`);
      seenAt.push(performance.now());
    });
    players.push({ token, stream, seenAt });
  }
  const log = () => readFileSync(`${FOLDER}/${room}.jsonl`, "utf8").trim().split("\n");
  /** @type {{ seq: number, player: number }[]} */
  const told = log().map((line) => JSON.parse(line));
  /** @type {{ seq: number, rival: number, at: number }[]} */
  const sent = [];
  return {
    async move() {
      const { seq = 0, player = 0 } = told.at(-1) ?? {};
      sent.push({ seq: seq + 1, rival: 1 - player, at: performance.now() });
      told.push(
        ...JSON.parse(await post.post(`${path}/moves`, { seq, move: "pass" }, players[player]?.token)).events,
      );
    },
    /** Checks that no move was lost, and gives how long each took to reach the rival. */
    async close() {
      for (let waits = 0; players.some(({ seenAt }) => seenAt.length < told.length); waits++) {
        if (waits === 1000) throw new Error(`a player of ${room} missed a move`);
        await sleep(10);
      }
      if (`${log()}` !== `${told.map((event) => JSON.stringify(event))}`)
        throw new Error(`the log of ${room} lost a move`);
      for (const { socket } of [post, ...players.map(({ stream }) => stream)]) socket.destroy();
      return sent.map(({ seq, rival, at }) => (players[rival]?.seenAt[seq] ?? Number.NaN) - at);
    },
  };
}

/**
 * Has every room make its moves, flat out or one every `paceMs`, and gives the moves a second.
 * @param {readonly { move(): Promise<unknown> }[]} rooms
 * @param {number} moves
 * @param {number} paceMs
 */
async function drive(rooms, moves, paceMs) {
  const start = performance.now();
  await Promise.all(
    rooms.map(async (room, place) => {
      for (let made = 0; made < moves; made++) {
        if (paceMs > 0)
          await sleep(Math.max(0, start + (made + place / rooms.length) * paceMs - performance.now()));
        await room.move();
      }
    }),
  );
  return (1000 * rooms.length * moves) / (performance.now() - start);
}

/**
 * @param {number} count
 * @param {number} moves
 * @param {number} paceMs
 */
export async function playRooms(count, moves, paceMs, command = "dist/cli/dicelog.js") {
  const { url, stop } = await freshServer([command, "serve", "--port", "0", "--rooms"]);
  const rooms = await Promise.all(Array.from({ length: count }, () => openRoom(url)));
  if (paceMs === 0) await drive(rooms, WARM_UP_MOVES, 0);
  const rate = await drive(rooms, moves, paceMs);
  const delays = (await Promise.all(rooms.map((room) => room.close()))).flat().sort((a, b) => a - b);
  const megabytes = await stop();
  timed([process.execPath, "dist/cli/dicelog.js", "verify", FOLDER]);
  return {
    rate,
    megabytes,
    delay: (/** @type {number} */ share) => delays[Math.floor(share * delays.length)] ?? Number.NaN,
  };
}

async function bareRate() {
  const { url, stop } = await freshServer(["bench/bare-append.mjs"]);
  const connections = Array.from({ length: ROOMS }, () => new Connection(url));
  const rooms = connections.map((post, room) => ({
    move: () => post.post(`/${room}`, { seq: 100, move: "pass" }),
  }));
  await drive(rooms, WARM_UP_MOVES, 0);
  const rate = await drive(rooms, MOVES, 0);
  for (const { socket } of connections) socket.destroy();
  await stop();
  return rate;
}

export async function benchRooms() {
  const rounds = [];
  for (let round = 0; round < 9; round++)
    rounds.push({ ours: await playRooms(ROOMS, MOVES, 0), theirs: await bareRate() });
  report(
    "Moves in 500 rooms, to a bare server",
    mediansOf(rounds.map(({ ours, theirs }) => ({ ours: ours.rate, theirs }))),
    "a second",
  );
  report(
    "Their peak memory, to the budget",
    mediansOf([{ ours: Math.max(...rounds.map(({ ours }) => ours.megabytes)), theirs: 300 }]),
    "MB",
  );

  const ratios = rounds.map(({ ours, theirs }) => ours.rate / theirs);
  console.error(
    `The rounds' ratios ran from ${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}.`,
  );

  const paced = [];
  for (let round = 0; round < 3; round++)
    paced.push({
      many: await playRooms(ROOMS, PACED_MOVES, PACE_MS),
      few: await playRooms(ROOMS / 10, PACED_MOVES, PACE_MS),
    });
  for (const [what, share] of Object.entries({ median: 0.5, "99th percentile": 0.99 }))
    report(
      `From a move to the rival at 500 rooms, to 50: ${what}`,
      mediansOf(paced.map(({ many, few }) => ({ ours: many.delay(share), theirs: few.delay(share) }))),
      "ms",
    );
  rmSync(FOLDER, { recursive: true, force: true });
}
