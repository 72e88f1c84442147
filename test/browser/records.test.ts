import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { phone } from "../support/browser.js";
import { desk } from "../support/cli.js";
import { examplesDesk, plugin } from "../support/plugins.js";
import { eventsIn, serve, serveHere } from "../support/server.js";

const PATIENT = { timeout: 60_000 };
const roomOf = ({ page }) => page.url().split("#/room/")[1];
const headersIn = (log) => eventsIn(log).filter(({ type }) => type === "GameStarted");

it("takes quick taps on dice of any colour, keeps faces through a correction, and exports the turns that one has undone", async () => {
  const place = examplesDesk();
  const app = await phone((await serve(place, `--port 0 --effort 0.001 ${plugin("hoard")}`)).address, "");
  const scoresIn = (log) => place.json(`replay - ${plugin("hoard")}`, log).scores;
  await app.start("hoard/real", ["Ann", "Bob"]);
  const tap = (label) => app.button(`Threw ${label}`).tap({ force: true });
  for (const label of ["green", "green", "amber"]) await tap(label);
  await app.button("Threw gold").waitFor();
  await app.page.waitForTimeout(300);
  for (const label of ["gold", "gold", "step"]) await tap(label);
  await app.press("Flee");
  await app.see("Enter Bob's dice");

  await app.page.locator(".turns summary").tap();
  await app.press("Change “Draws amber.”");
  await app.see("Correcting");
  await app.go("games");
  expect(scoresIn(await app.download("Export all"))).toEqual([2, 0]);
  await app.page.goBack();
  await app.press("Threw green");
  await app.see("Enter Bob's dice");
  expect(scoresIn(await app.stored())).toEqual([2, 0]);
});

it("keeps dates, a corrected name and an absent plugin's game through export and import", async () => {
  const place = examplesDesk();
  place.run("play pig --players Ann,Bbo --target 5 --dice 3,4 --log pig", "n\n");
  place.run(`play tightrope --players bot:wary --seed 1 --log rope ${plugin("tightrope")}`);
  const { address } = await serveHere();
  const app = await phone(address, "");
  const name = "2021-03-04-050607-pig-abc123.jsonl";
  await app.importFiles({ [name]: place.read("pig") });
  await app.go("record");
  await app.see("Bbo");

  await app.go("games");
  await app.press(/^Options for/);
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press("Export this game")]);
  expect([file.suggestedFilename(), readFileSync(await file.path(), "utf8")]).toEqual([
    name,
    place.read("pig"),
  ]);
  await app.follow("Open at the table");
  await app.press("Menu");
  await app.page.getByText("Correct a name").tap();
  await app.page.getByLabel("Name of player 2").fill("ann");
  await app.press("Save the names");
  await app.see("would count as one player");
  await app.page.getByLabel("Name of player 2").fill("Bob");
  await app.press("Save the names");
  await expect.poll(() => app.page.evaluate("history.state"), PATIENT).toBe(null);
  await app.go("record");
  await app.see("Bob");
  expect(await app.importFiles({ again: place.read("rope") + place.read("pig") })).toEqual([
    "again: 1 new game, 1 already here",
    expect.stringContaining('no rules for "tightrope"'),
  ]);
  expect(await app.download("Export all")).toContain(place.read("rope"));
});

it("carries a level to another game and not a bot, closes a hint on Back, and starts one game for a double tap", async () => {
  const app = await phone((await serveHere()).address, "");
  const rival = app.page.getByLabel("Who plays seat 2");
  await app.start("yacht", ["Ann", "bot:random"]);
  await app.go("new/pig");
  await expect.poll(() => rival.inputValue(), PATIENT).toBe("@normal");
  await app.start("pig", ["Ann", "bot:@easy"], { Target: "1" });
  const table = app.page.url();
  while (await app.awaitTurn()) {
    await app.press("Hint");
    await app.see("Against a weaker rival, yours are better.");
    await app.page.goBack();
    await app.page.getByRole("dialog").waitFor({ state: "detached" });
    expect(app.page.url()).toBe(table);
    await app.moving(() => app.press(/^Bank/));
  }
  const { scores } = desk().json(
    "replay -",
    (await app.stored()).split(/(?=\{"seq":0,)/).find((log) => log.includes('"pig"')),
  );
  expect(await app.texts(".race .won bdi")).toEqual([scores[0] > 0 ? "Ann" : "Computer"]);
  await app.page.waitForTimeout(300);
  await app.button("Play again").evaluate((button) => [button.click(), button.click()]);
  await app.page.waitForURL((url) => url.href !== table);
  const rivals = headersIn(await app.stored()).map(({ players }) => players.find(({ bot }) => bot).bot);
  expect(rivals.sort()).toEqual(["casual", "casual", "random"]);
});

it("leaves held dice where they lie, and asks for the wake lock again on a tap", async () => {
  const app = await phone((await serveHere()).address, "");
  await app.context.addInitScript(
    "window.asked = 0; navigator.wakeLock.request = async () => { asked++; throw new Error(); }",
  );
  await app.page.reload();
  const place = desk();
  place.run("play yacht --players Ann --seed 42 --log a");
  await app.importFiles({ a: place.read("a") });
  await app.follow(/^Yacht/);
  const dice = () => app.page.locator(".felt .die").evaluateAll((all) => all.map((die) => die.ariaLabel));
  // The seed throws 1 1 2 5 5, and sorting its next throw would move the 2 and the 5.
  await app.press("Die 3: 2");
  await app.press("Die 4: 5");
  await app.press("Roll 3 dice");
  await app.see("1 roll left");
  expect((await dice()).slice(2, 4)).toEqual(["Die 3: 2, kept", "Die 4: 5, kept"]);
  expect(await app.page.evaluate("asked")).toBeGreaterThan(1);
});

it("lets the last to join correct her name, says who takes over from the host, and asks before freeing a seat", async () => {
  const { address, roomAt } = await serveHere();
  const ann = await phone(address, "");
  await ann.start("pig/room", ["Ann", ""]);
  const room = roomAt(roomOf(ann));
  const bob = await phone(address, `room/${room.name}`, "Bbo");
  await bob.press("Menu");
  await bob.press("Change seat 2");
  await bob.page.getByLabel("Name", { exact: true }).fill("Bob");
  await bob.press("Rename");
  await ann.see("Bob");
  await ann.press("Menu");
  await ann.press("Change seat 2");
  await ann.press("Free the seat…");
  await ann.see("Bob is here now.");
  expect((await room.view()).seats[1].free).toBe(undefined);
  await ann.page.close();
  await bob.see("The host is away. You take over within 2 minutes.");
  await bob.go("new/pig/room");
  await expect.poll(() => bob.page.getByLabel("Name of player 1").inputValue(), PATIENT).toBe("Bob");
});

it("tells a phone that it is its turn, unless its sound is off, and keeps a tally of rematches", async () => {
  const { address, makeRoom, roomAt } = await serveHere();
  const first = await makeRoom({ game: "yahtzee-chance", seats: ["person", "person"] }, "Ann", "Bob");
  const { room: second } = await first.at("/rematch", { token: first.tokens[0], body: {} });
  const { tally } = await roomAt(second).view();
  const app = await phone(address, `room/${second}/${first.tokens[0]}`);
  await app.see(`Wins so far: Bob ${tally[0]}, Ann ${tally[1]}.`);
  expect(tally[0] + tally[1]).toBeGreaterThanOrEqual(2);

  const room = await makeRoom({ game: "yacht", seats: ["person", "person"] }, "Bob");
  await app.go(`room/${room.name}`);
  await app.page.evaluate("window.felt = []; navigator.vibrate = (pattern) => felt.push(String(pattern))");
  const alerts = async () =>
    (await app.page.evaluate("felt")).filter((pattern) => pattern === "80,80,80").length;
  await app.join("Ann");
  await app.see("Bob's turn");
  expect(await alerts()).toBe(0);
  await room.play("choice");
  await app.see("Your turn");
  await expect.poll(alerts).toBe(1);

  await app.press("Menu");
  await app.page.getByText("Sound").tap();
  await app.press("Close");
  await app.press(/^choice for/);
  await app.press(/^Score/);
  await expect.poll(async () => (await room.view()).turn).toBe(0);
  await room.play("ones");
  await app.see("Round 2 of 12");
  await app.see("Your turn");
  expect(await alerts()).toBe(1);
});
