import { builtInGames } from "@dicelog/api";
import { amountOf } from "@dicelog/coach";
import { expect, it } from "vitest";
import { device, PHONE, tab } from "../support/browser.js";
import { desk } from "../support/cli.js";
import { eventsIn, serveHere } from "../support/server.js";

async function opened(settings) {
  const { address } = await serveHere();
  return { ...desk(), app: await tab(await device(address, settings), address) };
}

const scoresIn = (json, log) => json("replay -", log).scores;

it("is two taps from Pig, and plays it to its end by touch", async () => {
  const { app, json } = await opened(PHONE);
  await app.follow(/^Pig Roll/);
  await app.press("Start");
  while (await app.awaitTurn()) {
    const inHand = Number((await app.button(/^Bank/).textContent()).slice(5));
    await app.moving(() => app.press(inHand < 12 ? "Roll" : /^Bank/));
  }
  await app.press("Menu");
  const { finished, scores, winners, players } = json("replay -", await app.download("Export this game"));
  expect([finished, (await app.texts(".race strong")).map(Number)]).toEqual([true, scores]);
  expect(await app.texts(".event")).toEqual([
    `${players[winners[0]].name} wins with ${scores[winners[0]]} points!`,
  ]);
});

it("plays Yahtzee to its end by keys alone, and reviews it as the command line does", async () => {
  const { app, json } = await opened();
  const { keyboard } = app.page;
  async function tabTo(selector) {
    while ((await app.page.locator(`:is(${selector}):focus`).count()) === 0) await keyboard.press("Tab");
  }
  await tabTo("a[href='#/new/yahtzee']");
  await keyboard.press("Enter");
  await tabTo("[type=submit]");
  await keyboard.press("Enter");
  while (await app.awaitTurn()) {
    await keyboard.type("45");
    await app.moving(() => keyboard.press("R"));
    expect(await app.page.getByRole("status").last().textContent()).toMatch(
      /Player 1's turn: dice( \d){5}, 1 roll left$/,
    );
    await tabTo("button.offer");
    await keyboard.press("Enter");
    await app.moving(() => keyboard.press("b"));
  }
  const log = await app.stored();
  expect(eventsIn(log).filter(({ player, kept }) => player === 0 && kept?.length === 2)).toHaveLength(13);
  await app.press("Review");
  await app.see("Player 1's chance of winning");
  await app.follow("Judge by points");
  await app.see("Expected final score");
  const { luck, cost } = json("review -", log).players[0];
  const figures = await app.page
    .locator(".player", { hasText: "Player 1" })
    .locator(".figure")
    .allTextContents();
  expect(figures).toEqual([
    `${luck < 0 ? "took" : "gave"} ${amountOf({ unit: "points" }, Math.abs(luck))}`,
    `cost about ${Math.round(cost)} points`,
  ]);
});

it("lets no slip of the thumb cost a box or a roll", async () => {
  const { app, json } = await opened(PHONE);
  await app.page.clock.install();
  await app.start("yahtzee", ["Ann"]);
  const before = await app.stored();
  const faces = eventsIn(before)[2].dice;
  const offers = await app.page.locator("button.offer").allTextContents();
  expect(offers.map(Number)).toEqual(Object.values(json(`score yahtzee ${faces.join("")}`)));
  await app.button(/^chance/).dblclick();
  await app.press(/^ones/);
  expect(await app.stored()).toBe(before);

  // With the clock held, the second tap comes at once, however slow the machine is.
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.moving(() => app.press(/^Roll/));
  await app.button(/^Roll/).dispatchEvent("click");
  await app.page.clock.runFor(1000);
  await app.press(/^twos/);
  await app.moving(() => app.press(/^Score \d+ in twos/));
  expect(
    eventsIn(await app.stored())
      .slice(2, 5)
      .map(({ type, box }) => box ?? type),
  ).toEqual(["Rolled", "Rolled", "twos"]);
});

it("shows a bot's turn a step at a time, until it is skipped", async () => {
  const { app } = await opened(PHONE);
  await app.page.clock.install();
  await app.start("yacht", ["Ann", "bot:greedy"]);
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.press(/^choice/);
  await app.moving(() => app.press(/^Score/));
  await expect
    .poll(async () => eventsIn(await app.stored()).filter(({ type }) => type === "Scored").length, {
      timeout: 60_000,
    })
    .toBe(2);
  expect((await app.texts(".event"))[0]).toMatch(/in choice$/);
  await app.page.clock.runFor(1100);
  expect(await app.texts(".turn > :first-child, .rolls-left")).toEqual(["Computer's turn", "2 rolls left"]);
  await app.press("Skip");
  await app.see("Round 2 of 12");
});

it("starts every built-in game, and plays ten bots to the end", async () => {
  const { app, json } = await opened();
  for (const { name } of builtInGames) await app.start(name);
  await app.start("big-pig", Array(10).fill("bot:keep-pace"), { Target: "30" });
  expect(await app.awaitTurn()).toBe(false);
  await app.go("games");
  const log = await app.download("Export all");
  expect(
    eventsIn(log)
      .flatMap(({ game }) => game ?? [])
      .sort(),
  ).toEqual([...builtInGames.flatMap(({ name, secrets }) => (secrets ? [] : name)), "big-pig"].sort());
  await app.see("A game with secrets is exported only once it is over.");
  expect(json("replay -", log)).toMatchObject({
    finished: true,
    scores: expect.objectContaining({ length: 10 }),
  });
});

it("lets bots that might never finish run only a little ahead of what is shown", async () => {
  const { app } = await opened();
  await app.page.clock.install();
  await app.go("new/pig");
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.start("pig", ["bot:random", "bot:random"], { Target: "1000" });
  const rolls = async () => eventsIn(await app.stored()).filter(({ type }) => type === "Rolled").length;
  await expect.poll(rolls, { timeout: 60_000 }).toBeGreaterThan(45);
  for (let looks = 0; looks < 100; looks++) expect(await rolls()).toBeLessThan(110);
});

it("says why a game cannot start, and starts Pig for three with the best bot and hints", async () => {
  const { app } = await opened();
  await app.go("new/pig");
  await app.page.getByLabel("Name of player 1").fill("Computer");
  await app.press("Start");
  await app.see("names must differ");
  await app.page.getByLabel("Name of player 1").fill("Ann");
  await app.press("Add a player");
  await app.page.getByLabel("Who plays seat 3").selectOption("optimal");
  await app.press("Start");
  await app.awaitTurn();
  await app.press("Hint");
  await app.see(/~.*to win/);
});

it("keeps score for real dice, with undo and a correction that keeps the later turns", async () => {
  const { app, json } = await opened(PHONE);
  await app.start("yahtzee/real", ["Ann", "Bob"]);
  async function turn(faces, box) {
    for (const face of faces) await app.press(`Threw a ${face}`);
    await app.press(RegExp(`^${box} for`));
    await app.see(/^Enter .*'s dice/);
  }
  await turn("12345", "chance");
  await turn("22233", "twos");
  await app.press("Undo");
  await turn("", "full house");
  await turn("23456", "large straight");
  await turn("66661", "sixes");
  expect(scoresIn(json, await app.stored())).toEqual([55, 49]);

  // The straight belongs in the first turn. The third then has no box, and is asked for again.
  await app.page.locator(".turns summary").last().tap();
  await app.press("Change “Scores 15 in chance”");
  await app.see("6 later entries will follow");
  await app.page.reload();
  await app.press(/^large straight for/);
  await app.see("Large straight is already filled");
  await app.press(/^chance for/);
  await expect.poll(async () => scoresIn(json, await app.stored()), { timeout: 60_000 }).toEqual([60, 49]);
  await app.see("Enter Ann's dice");

  await app.page.locator(".turns summary").last().tap();
  await app.press("Change “Rolls 1 2 3 4 5”");
  await app.press("Cancel");
  await app.see("Round 3 of 13");
  expect(await app.texts(".totals strong")).toEqual(["60★", "49"]);
  await app.press("Menu");
  await app.follow("Review so far");
  await app.see("only each turn's last dice were entered");
});

it("corrects an entry that was made after an undo, and then corrects it again", async () => {
  const { app, json } = await opened();
  await app.start("yahtzee/real", ["Ann"]);
  async function turn(faces, box) {
    await app.page.keyboard.type(faces);
    await app.press(RegExp(`^${box} for`));
    await app.see(/^Enter .*dice/);
  }
  await turn("11123", "twos");
  await app.press("Undo");
  await turn("", "ones");
  await turn("66661", "sixes");
  await turn("55551", "fives");
  for (const [was, box, total] of [
    ["3 in ones", "chance", 52],
    ["8 in chance", "threes", 47],
  ]) {
    await app.page.locator(".turns summary").last().click();
    await app.press(`Change “Scores ${was}”`);
    await turn("", box);
    await expect.poll(async () => scoresIn(json, await app.stored()), { timeout: 60_000 }).toEqual([total]);
  }
});

it("does not blame a player who enters only final hands", async () => {
  const { app } = await opened();
  await app.start("yahtzee/real", ["Ann", "Bob"]);
  await app.press("Menu");
  await app.page.getByLabel("Coach").check();
  await app.press("Close");
  await app.page.keyboard.type("66625");
  await app.press(/^sixes for/);
  await app.see("That is taken as the turn's last dice, and not judged");
});

it("practises by the goal that its review judges by", async () => {
  const { app, json, run, read } = await opened();
  const boxes = "ones twos threes fours fives sixes 3k 4k fh ss ls yahtzee chance".split(" ");
  run(
    "play yahtzee --players Ann,bot:greedy --seed 3 --log a.jsonl",
    boxes.map((box) => `score ${box}\n`).join(""),
  );
  const worstBy = (goal) =>
    json(`review a.jsonl --goal ${goal}`)
      .decisions.filter(({ player }) => player === 0)
      .toSorted((a, b) => b.cost - a.cost)[0];
  const worst = worstBy("win");
  expect(worst.seq).not.toBe(worstBy("points").seq);
  const cost = amountOf({ unit: "win-chance" }, worst.cost);

  await app.importFiles({ "a.jsonl": read("a.jsonl") });
  await app.follow(/Yahtzee/);
  await app.see("Ann's chance of winning");
  expect((await app.texts(".player:has(bdi:text-is('Ann')) .worst strong"))[0]).toContain(cost);
  await app.go("practise");
  await app.press(/Practise as Ann/);
  await app.see(`It cost ${cost} chance to win.`);
  await app.press("Show me");
  await app.see(`Best was ${worst.best.replaceAll("-", " ")}`);
});

it("takes real dice as fast as they are typed, for people and bots, and undoes a finished game", async () => {
  const { app, json } = await opened();
  await app.start("pig/real", ["Ann", "bot:hold-at-N"], { Target: "20" });
  await app.page.keyboard.type("3455166655");
  await app.see("Computer wins with 22 points!");
  await app.press("Undo");
  await app.see("Rolls again");
  expect((await app.texts(".banked"))[1]).toBe("0 +12 in hand / 20");
  await app.page.keyboard.type("1144");
  await app.press("Bank 8");
  await app.see("Enter Computer's dice");
  expect(json("replay -", await app.stored())).toMatchObject({ finished: false, scores: [8, 0] });
});

it("hints, explains and coaches as the command line does", async () => {
  const { app, json } = await opened(PHONE);
  const log = desk().shell(
    "dicelog play yacht --players Ann,Bob --dice 6,6,6,1,2 --log g </dev/null >/dev/null; cat g",
  ).stdout;
  const [best] = json("advise - --goal win", log).moves;
  await app.importFiles({ "g.jsonl": log });
  await app.follow(/under way/);
  await app.press("Hint");
  await app.see(`Best: ${best.move}`);
  await app.press(`Keep 6 6 6 ~${Math.round(100 * best.value)}% to win`);
  expect(
    await app.page
      .locator(".die[aria-pressed=true]")
      .evaluateAll((dice) => dice.map(({ ariaLabel }) => ariaLabel.slice(7))),
  ).toEqual(Array(3).fill("6, kept"));
  await app.press("Menu");
  await app.page.getByLabel("Coach").check();
  await app.press("Close");
  await app.press(/^ones/);
  await app.press(/^Score/);
  await app.see(/Keeping 6 6 6 was better: about [\d.]+% more chance to win/);
  await app.press("Why?");
  await app.see("Played: score ones");

  // The tables were stored, so a fresh page solves nothing.
  await app.page.reload();
  await app.page.evaluate(() => {
    new MutationObserver(() => {
      window.hasSolved ||= document.querySelector("progress") !== null;
    }).observe(document.body, { childList: true, subtree: true });
  });
  await app.awaitTurn();
  await app.press("Hint");
  await app.see(/^Best:/);
  expect(await app.page.evaluate("window.hasSolved")).toBe(false);
});

it("practises the worst mistakes, and shows the record, as the command line does", async () => {
  const { app, json, run, read } = await opened();
  for (const seed of [1, 2])
    run(
      `play pig --players Ann,bot:optimal --target 40 --seed ${seed} --log ${seed}.jsonl`,
      "n\n".repeat(99),
    );
  const { positions } = json("practise 1.jsonl 2.jsonl");
  await app.importFiles({ "both.jsonl": read("1.jsonl") + read("2.jsonl") });
  await app.follow("Practise");
  await app.press(/Practise as Ann/);
  for (const [place, { cost }] of positions.entries()) {
    await app.see(`It cost ${amountOf({ unit: "win-chance" }, cost)} chance to win.`);
    if (place === 0) await app.moving(() => app.press(/^Bank/));
    await app.press("Roll");
    await app.press("Next position");
  }
  await app.see(`You found ${positions.length - 1} of ${positions.length} at the first try.`);

  await app.follow("Record");
  const { played, wins, best, mean, cost, rounds } = json("history 1.jsonl 2.jsonl --review").players.find(
    ({ name }) => name === "Ann",
  );
  await app.see(`mistakes cost ${amountOf({ unit: "win-chance" }, cost / rounds)} a round`);
  const card = app.page.locator("li", { has: app.page.locator("h3", { hasText: "Ann" }) });
  expect([
    (await card.locator("dd").allTextContents()).map(Number),
    await card.locator(".trend span").count(),
  ]).toEqual([[played, wins, best, mean], 2]);
});
