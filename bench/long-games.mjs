// A move must cost the same late in a long game as early in it. Ann only ever rolls, and her rival never banks, so their game has no end.

import { formatLog, startGame, unwrap } from "dicelog";
import { Connection } from "./lean-client.mjs";
import { median, mediansOf, report } from "./measure.mjs";

const [EARLY, LATE] = [100, 10_000];
const ROUNDS = 7;
const GAME = { options: { target: 1000 }, bot: "bot:hold-at-9999" };

/** @param {number} events */
async function logOf(events) {
  let game = unwrap(startGame("pig", { players: ["Ann", GAME.bot], options: GAME.options, seed: "bench" }));
  game = unwrap(await game.advance());
  while (game.events.length < events) game = unwrap(await unwrap(game.move("roll")).advance());
  return formatLog(game.events);
}

/** Runs in the page. Rolls `rolls` times, skipping the bot's pauses, and gives the milliseconds for each event that was stored. */
async function rollInPage(/** @type {number} */ rolls) {
  const settled = (/** @type {IDBRequest} */ request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await settled(indexedDB.open("dicelog"));
  const stored = async () =>
    (await settled(database.transaction("games").objectStore("games").getAll()))[0].summary.events;
  const [before, start] = [await stored(), performance.now()];
  /** @type {(key: string, isDone: (events: number) => unknown) => Promise<void>} */
  async function pressUntil(key, isDone) {
    do {
      if (performance.now() - start > 60_000) throw new Error(`the table does not answer the key ${key}`);
      document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    } while (!isDone(await stored()));
  }
  for (let roll = 0; roll < rolls; roll++) {
    const known = await stored();
    await pressUntil("r", (events) => events > known);
    await pressUntil("s", () => document.querySelector(".actions .main")?.textContent?.includes("Roll"));
  }
  return (performance.now() - start) / ((await stored()) - before);
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {URL} url
 * @param {string} log
 */
async function appMoveIn(browser, url, log) {
  const page = await browser.newPage();
  await page.goto(`${url}#/games`);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.jsonl", mimeType: "text/plain", buffer: Buffer.from(log) });
  await page.getByRole("link", { name: /under way/ }).click();
  await page.locator(".actions .main").waitFor();
  await page.evaluate(rollInPage, 15);
  return page.evaluate(rollInPage, 25).finally(() => page.close());
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {URL} url
 */
export async function benchLongGameInApp(browser, url) {
  const [early, late] = [await logOf(EARLY), await logOf(LATE)];
  const pairs = [];
  for (let round = 0; round < ROUNDS; round++)
    pairs.push({ ours: await appMoveIn(browser, url, late), theirs: await appMoveIn(browser, url, early) });
  report("An event in the app at 10,000 events, to one at 100", mediansOf(pairs), "ms");
}

/**
 * A room that has been played this far. It gives a function that times the bot's next few turns, each with the move before it.
 * @param {Connection} post
 * @param {number} events
 */
async function roomAt(post, events) {
  const { room } = JSON.parse(
    await post.post("/api/rooms", { game: "pig", options: GAME.options, seats: ["person", GAME.bot] }),
  );
  const { token } = JSON.parse(await post.post(`/api/rooms/${room}/join`, { name: "Ann" }));
  let { seq } = Object(await (await fetch(`http://${post.host}/api/rooms/${room}`)).json());
  async function roll() {
    const start = performance.now();
    /** @type {{ events: { player: number }[] }} */
    const answer = JSON.parse(await post.post(`/api/rooms/${room}/moves`, { seq, move: "roll" }, token));
    seq += answer.events.length;
    return answer.events.some(({ player }) => player === 1) ? [performance.now() - start] : [];
  }
  while (seq < events) await roll();
  return async () => {
    const times = [];
    while (times.length < 15) times.push(...(await roll()));
    return median(times);
  };
}

/** @param {URL} url */
export async function benchLongGameInRoom(url) {
  const post = new Connection(url);
  const late = await roomAt(post, LATE);
  const pairs = [];
  for (let round = 0; round < ROUNDS; round++)
    pairs.push({ ours: await late(), theirs: await (await roomAt(post, EARLY))() });
  post.socket.destroy();
  report("A bot's turn in a room at 10,000 events, to one at 100", mediansOf(pairs), "ms");
}
