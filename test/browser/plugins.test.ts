import { expect, it } from "vitest";
import { accessibilityFaults, phone } from "../support/browser.js";
import { designersDesk, examplesDesk, plugin, SHARED_DICE } from "../support/plugins.js";
import { eventsIn, serve, staticHost } from "../support/server.js";

const EXAMPLES = plugin("tightrope", "hoard", "house-rules", "cant-stop", "qwixx");

/** Waits for this phone's move, skipping others' turns, and says whether the game goes on. */
async function awaitMove({ page }) {
  const found = await page.waitForFunction(() => {
    // A room's table keeps the last move's buttons until the server has answered.
    if (document.querySelector(".turn")?.textContent.includes("Sending")) return false;
    const labels = [...document.querySelectorAll(".actions button")].map((one) => one.textContent).join();
    if (labels.includes("Skip")) document.dispatchEvent(new KeyboardEvent("keydown", { key: "s" }));
    return labels.includes("Review") ? "over" : labels !== "" && !labels.includes("Skip") && "move";
  });
  return (await found.jsonValue()) === "move";
}

/** Makes a move by taps alone, knowing no game: it tries sets of pieces until a button lights up. */
async function tapAMove(app, liked = /./) {
  const { page } = app;
  const live = page.locator(".actions .live");
  if ((await page.locator("button.offer").count()) > 0) await page.locator("button.offer").first().tap();
  const wanted = await page.evaluate(async () => {
    const pieces = [...document.querySelectorAll("button.die")];
    const flip = (place) => new Promise((done) => setTimeout(done, 0, pieces[place].click()));
    const picked = new Set();
    for (let count = 1; !document.querySelector(".actions .live"); count++) {
      const place = Math.log2(count & -count);
      if (!picked.delete(place)) picked.add(place);
      await flip(place);
    }
    for (const place of picked) await flip(place);
    return [...picked];
  });
  for (const place of wanted) await page.locator("button.die").nth(place).tap();
  const favourite = live.filter({ hasText: liked });
  await app.moving(async () => ((await favourite.count()) > 0 ? favourite : live).first().tap());
}

async function looksRight(app) {
  expect(
    await app.page.evaluate(() =>
      [document.documentElement, document.querySelector(".felt")].some(
        (box) => box.scrollWidth > box.clientWidth,
      ),
    ),
  ).toBe(false);
  expect(await accessibilityFaults(app.page)).toEqual([]);
}

it.each([
  ["shut-the-box", {}, /./, /To shut/],
  ["hoard", { Target: "3" }, /Flee/, /(green|amber|red) (gold|step|fire)/],
  ["pig-doubles", { Target: "15" }, /Bank/, /Rolls \d/],
  ["yahtzee-four", {}, /Score/, /3 rolls left/],
])("plays %s to its end by taps, and reviews it", async (game, options, liked, told) => {
  const place = examplesDesk();
  const app = await phone((await serve(place, `--port 0 ${EXAMPLES}`)).address, "");
  await app.see("This host's games");
  // These are slow to value for a pair, and the other games review a rival's play.
  await app.start(game, ["yahtzee-four", "shut-the-box"].includes(game) ? ["Ann"] : [], options);
  for (let moves = 0; await awaitMove(app); moves++) {
    if (moves === 0) {
      await app.see(told);
      await looksRight(app);
    }
    await tapAMove(app, liked);
  }
  const { finished, scores } = place.json(`replay - ${EXAMPLES}`, await app.stored());
  expect([finished, (await app.texts(".totals strong, .race strong")).map(Number.parseFloat)]).toEqual([
    true,
    scores,
  ]);
  await app.press("Menu");
  await app.page.getByText("Rules", { exact: true }).tap();
  await app.see(/turn/);
  await app.press("Close");
  await app.press("Review");
  await app.see(/wins|tie/);
  await app.press("Last");
  await looksRight(app);
});

it("makes a move by a tap on its box or its track", async () => {
  const app = await phone((await serve(examplesDesk(), `--port 0 ${EXAMPLES}`)).address, "");
  for (const [game, move] of [
    ["qwixx", /"cross /],
    ["cant-stop", /"climb /],
  ]) {
    await app.start(game, ["Ann"]);
    await awaitMove(app);
    await looksRight(app);
    await app.page.locator(".offered").first().tap();
    await app.page.locator(".actions .live").last().tap();
    await expect.poll(app.stored).toMatch(move);
  }
});

it("plays a plugin's own Farkle in a room, through a restart and an edit of its rules", async () => {
  const place = designersDesk();
  let server = await serve(place, `--port 0 ${plugin("farkle")}`);
  const ann = await phone(server.address, "");
  await ann.start("farkle/room", ["Ann", "bot:careful"], { Target: "50", "Min bank": "0" });
  const watcher = await phone(server.address, ann.page.url().split("#/")[1]);
  // A first throw that scores nothing may end the game before Ann has a move.
  if (await awaitMove(ann)) await tapAMove(ann);
  server.child.kill("SIGKILL");
  await ann.see("Reconnecting");
  place.edit("farkle/farkle.mjs", "`Roll: ", "`Clatter: ");
  server = await serve(place, `--port ${server.port} ${plugin("farkle")}`);
  for (const app of [ann, watcher]) await app.see("Clatter: ");
  while (await awaitMove(ann)) await tapAMove(ann, /Bank/);
  expect(await awaitMove(watcher)).toBe(false);
  expect(await watcher.texts(".event")).toEqual(await ann.texts(".event"));
  await ann.press("Review");
  await ann.see(/wins|tie/);
});

it("plays offline from a site, never with stale rules, and keeps a game while its plugin is away", async () => {
  const place = designersDesk();
  const publish = (flags) => expect(place.run(`site www ${flags}`.trim()).status).toBe(0);
  publish(plugin("tightrope"));
  const { origin } = await staticHost(place.path("www"));
  const app = await phone(origin, "new/tightrope");
  const isStored = (file) =>
    app.page.evaluate(
      async (path) => navigator.serviceWorker.controller !== null && (await caches.match(path)) !== undefined,
      file,
    );
  const gamesFile = () => /assets.games-\w+.js/.exec(place.read("www/index.html"))[0];
  await expect.poll(() => isStored(gamesFile()), { timeout: 60_000 }).toBe(true);
  place.edit("tightrope/tightrope.mjs", "LIMIT = 20", "LIMIT = 30");
  publish(plugin("tightrope"));
  await app.page.reload();
  await app.see("before you pass 30");
  await expect.poll(() => isStored(gamesFile()), { timeout: 60_000 }).toBe(true);

  await app.context.setOffline(true);
  await app.start("tightrope");
  await awaitMove(app);
  await tapAMove(app, /Stop/);
  await app.page.reload();
  await awaitMove(app);
  await app.context.setOffline(false);

  publish("");
  await app.page.reload();
  await app.see("a plugin that the host has not loaded");
  await expect
    .poll(() => app.download("Export this game").catch(() => ""), { timeout: 60_000 })
    .toContain("tightrope");
  publish(plugin("tightrope"));
  await app.page.reload();
  await app.page.locator(".tabletop").waitFor();
  await app.context.setOffline(true);
  while (await awaitMove(app)) await tapAMove(app, /Stop/);
  expect(place.json(`replay - ${plugin("tightrope")}`, await app.stored()).finished).toBe(true);
});

it("keeps score for any real dice, with undo, and names who decides in another's turn", async () => {
  const place = designersDesk();
  place.write("shared.mjs", SHARED_DICE);
  const app = await phone((await serve(place, "--port 0 --plugin shared.mjs")).address, "new/shared/real");
  await expect.poll(() => app.page.locator(".seat").count()).toBe(3);
  await app.press("Start");
  await app.press("Threw jade");
  await app.page.getByLabel("The face of the d100").fill("73");
  await app.press("Enter");
  await app.see("Tap dice to take");
  await app.press("Die 1: jade, stone");
  await app.press("Take jade");
  await app.see("Player 2 decides, in Player 1's turn");
  await looksRight(app);
  await app.press("Undo");
  await app.press("Die 2: 73, d100");
  await app.press("Take 73");
  await app.see("Player 2 decides");
  const log = await app.stored();
  expect(
    eventsIn(log)
      .map(({ dice, move, type }) => `${move ?? dice ?? type}`)
      .slice(2),
  ).toEqual(["3,73", "take 3", "Undone", "take 73"]);
  await app.go("games");
  expect(await app.importFiles({ log })).toEqual([expect.stringContaining("1 already here")]);
});

it("stays alive, and says why, when a guard never returns", async () => {
  const place = designersDesk();
  place.edit(
    "tightrope/tightrope.mjs",
    'roll: "rolling"',
    'roll: { guard() { for (;;); }, target: "rolling" }',
  );
  const app = await phone((await serve(place, `--port 0 ${plugin("tightrope")}`)).address, "");
  await app.start("tightrope");
  await app.see("its code did not return within 5 seconds");
  await app.follow("Home");
  await app.see("Tightrope · under way");
});

it("gives a game with no solver of its own hints, a perfect bot and a review", async () => {
  const app = await phone((await serve(designersDesk(), `--port 0 ${plugin("tightrope")}`)).address, "");
  await app.start("tightrope", ["Ann", "bot:optimal"]);
  await app.awaitTurn();
  await app.press("Hint");
  await app.see(/Roll.*to win/);
  await app.see("leads to a throw of 1 die");
  await app.press("Close");
  await app.moving(() => app.press("Stop"));
  await app.awaitTurn();
  await app.press("Menu");
  await app.follow("Review so far");
  await app.see("Ann's chance of winning");
});
