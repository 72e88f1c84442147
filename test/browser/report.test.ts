import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { accessibilityFaults, device, PHONE } from "../support/browser.js";
import { desk } from "../support/cli.js";

const PIG = "pig --players Ann=bot:hold-at-25,Bob=bot:optimal --seed 3";
const YAHTZEE = "yahtzee --players Ann=bot:greedy,Bob=bot:optimal --seed 7";

/** Every page that is opened must also stay silent and fetch nothing. */
async function open(game, { input, hash = "", flags = "", ...settings } = {}) {
  const { run, path, json } = desk();
  run(["play", ...(Array.isArray(game) ? game : game.split(" "))], input);
  expect(run(`report --out game.html${flags}`).status).toBe(0);
  const address = pathToFileURL(path("game.html")).href;
  const page = await (await device(address, settings)).newPage();
  await page.goto(address + hash);
  await page.locator(".plot .line").first().waitFor({ state: "attached" });
  return {
    page,
    json,
    step: async () => Number(await page.getByRole("slider").inputValue()),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    texts: (selector) => page.locator(selector).allTextContents(),
  };
}

it("steps by buttons, keys and slider, and keeps the step in the address", async () => {
  const { page, step, press, texts, json } = await open(PIG);
  await press("Next");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await press("Previous");
  expect([await step(), new URL(page.url()).hash]).toEqual([2, "#step=2"]);
  await page.getByRole("slider").fill("9");
  await page.getByRole("slider").press("ArrowRight");
  await page.reload();
  expect(await step()).toBe(10);
  await page.keyboard.press("End");
  expect((await texts(".race strong")).map(Number)).toEqual(json("replay").scores);
});

it.each(["#step=99999", "#step=x"])("makes sense of %s", async (hash) => {
  const { page, step } = await open(PIG, { hash });
  expect(await step()).toBe(
    hash.endsWith("x") ? 0 : Number(await page.getByRole("slider").getAttribute("max")),
  );
});

it("plays through, and pauses", async () => {
  const { page, step, press } = await open(PIG);
  await page.clock.install();
  await press("Play");
  await page.clock.runFor(5000);
  await press("Pause");
  const paused = await step();
  await page.clock.runFor(5000);
  expect([paused > 4, await step()]).toEqual([true, paused]);
});

it("goes to a click on the chart, and shows a marked mistake as the review has it", async () => {
  const { page, step, texts, json } = await open(YAHTZEE);
  const { width } = await page.locator(".plot").boundingBox();
  await page.locator(".plot").click({ position: { x: width / 2, y: 5 } });
  expect((await step()) / Number(await page.getByRole("slider").getAttribute("max"))).toBeCloseTo(0.48, 1);

  const { decisions, players } = json("review");
  const { best, cost } = decisions.toSorted((a, b) => b.cost - a.cost)[0];
  await page.locator(".mark.mistake").first().click();
  expect(await texts(".verdict")).toEqual([
    expect.stringMatching(
      `^✕ Mistake. \\w+ing${best.replace(/^\w+/, "").replaceAll("-", " ")} was better: about ${Math.round(cost)} more points.$`,
    ),
  ]);
  expect(await texts(".moves .remark.cost")).toHaveLength(
    decisions.filter((decision) => decision.cost > 0).length,
  );
  expect(await texts(".figure")).toEqual([
    `gave about ${Math.round(players[0].luck)} points`,
    `cost about ${Math.round(players[0].cost)} points`,
    `took about ${Math.round(-players[1].luck)} points`,
    "none",
  ]);
});

it("marks estimates when it judges by winning, and points out where the goals differ", async () => {
  const { page, texts } = await open("yahtzee --players Ann=bot:optimal,Bob=bot:optimal --seed 1", {
    flags: " --goal win",
  });
  await page.locator(".moves button", { hasText: "the goals differ" }).first().click();
  expect([await texts(".goals"), (await texts(".figure"))[0]]).toEqual([
    [expect.stringContaining("is best for points, but")],
    expect.stringMatching(/^gave about [\d.]+% a round$/),
  ]);
});

it("draws pips and marks kept dice, in an unfinished game", async () => {
  const { page, texts } = await open("yahtzee --players Ann --dice 6,6,1,2,4,3,3,5", {
    input: "keep 66",
    hash: "#step=3",
  });
  expect(await texts("h1")).toEqual(["An unfinished game"]);
  expect(
    await page
      .locator(".die")
      .evaluateAll((dice) => dice.map((die) => `${die.querySelectorAll("circle").length}${die.textContent}`)),
  ).toEqual(["3", "3", "5", "6kept", "6kept"]);
});

it.each([
  ["yahtzee-full-house --seed 1", 2, "Scores"],
  ["pig --players bot:random,bot:random,bot:random --seed 1", 3, "Chances of winning"],
])("charts %s with a line for each player", async (game, lines, title) => {
  const { page, texts } = await open(game);
  expect(await texts(".chart h2")).toEqual([title]);
  const dashes = await page
    .locator(".plot .line")
    .evaluateAll((paths) => paths.map((path) => getComputedStyle(path).strokeDasharray));
  expect(new Set(dashes).size).toBe(lines);
});

it("keeps hostile names as text", async () => {
  const names = ["</script><script>alert(1)</script>", "<!--</title><img src=x onerror=alert(1)>$&"];
  const { page, texts } = await open([
    "yahtzee-chance",
    "--players",
    names.join(),
    "--dice",
    "1,1,1,1,1,1,1,1,1,1",
  ]);
  expect(await texts(".player h2")).toEqual(names);
  expect(await page.title()).toContain(names[1]);
  expect(await page.locator("img, script").count()).toBe(2);
});

it("works by keyboard alone", async () => {
  const { page, step, texts } = await open(YAHTZEE);
  await page.keyboard.press("m");
  expect((await texts(".verdict"))[0]).toContain("was better");
  const mistake = await step();
  for (let presses = 0; presses < 12 && (await page.locator(".moves :focus").count()) === 0; presses++)
    await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  expect([await step(), await page.locator(".moves [aria-current]:focus").count()]).toEqual([mistake + 1, 1]);
});

it("fits a phone, with long names, in light and dark", async () => {
  const players = `${"W".repeat(64)}=bot:greedy,${Array(5).fill("bot:random")}`;
  const { page } = await open(`yacht --players ${players} --seed 1`, {
    viewport: { width: 340, height: 700 },
    hash: "#step=9",
  });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
});

const TEN =
  `yahtzee --seed 2 --players ${["Grandma_Josephine=bot:random", "Grandma_Patricia=bot:random", ...Array(7).fill("bot:greedy"), "bot:optimal"]}`
    .split(" ")
    .map((word) => word.replaceAll("_", " "));

const boxesOf = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));

it("shows ten players on a phone in whole columns, with a way to the rest and the winner first", async () => {
  const { page, press, texts, json } = await open(TEN, { ...PHONE, hash: "#step=300" });
  const seen = new Set();
  for (let turns = 0; turns < 4; turns++) {
    for (const mark of await texts(".sheet .avatar")) seen.add(mark);
    const cells = await boxesOf(page, ".sheet tr:last-child :is(th, td)");
    expect(
      cells.filter(
        (cell, at) =>
          cell.right > 390 || cell.left < (cells[at - 1]?.top === cell.top ? cells[at - 1].right - 1 : 0),
      ),
    ).toEqual([]);
    await press("Later players");
  }
  expect([seen.size, seen.has("GJ"), seen.has("GP")]).toEqual([10, true, true]);
  const { winners, players } = json("replay");
  expect((await texts(".player h2"))[0]).toBe(players[winners[0]].name);
  expect(await texts(".lead")).toEqual([expect.stringMatching(/^(Luck|Skill) decided it: /)]);
  const marks = await boxesOf(page, ".mark");
  const overlap = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect([marks.length > 5, marks.filter((a) => marks.some((b) => overlap(a, b)))]).toEqual([true, []]);
});

it.each([16, 32])("keeps five whole dice and still controls at 320 px, with text of %i px", async (size) => {
  const { page, step, texts } = await open(YAHTZEE, {
    ...PHONE,
    viewport: { width: 320, height: 568 },
    fontSize: size,
  });
  const next = await page.getByRole("button", { name: "Next" }).boundingBox();
  for (let taps = 0; taps < 3; taps++)
    await page.touchscreen.tap(next.x + next.width / 2, next.y + next.height / 2);
  expect([await step(), await page.getByRole("button", { name: "Next" }).boundingBox()]).toEqual([3, next]);
  expect((await boxesOf(page, ".die")).filter(({ left, right }) => left >= 0 && right <= 320)).toHaveLength(
    5,
  );
  expect([
    await texts(".rolls-left"),
    await page.evaluate(() => document.documentElement.scrollWidth),
  ]).toEqual([["1 roll left"], 320]);
  expect(
    await page.locator("dt").evaluateAll((labels) =>
      labels.map((label) => {
        const range = document.createRange();
        range.selectNodeContents(label);
        return range.getClientRects().length;
      }),
    ),
  ).toEqual([1, 1, 1, 1]);
});

it("shows the dice and the verdict of a line that is tapped, with none kept once a box is filled", async () => {
  const { page, texts } = await open(YAHTZEE, PHONE);
  await page.locator(".moves button", { hasText: "Scores" }).nth(9).tap();
  expect(
    (await boxesOf(page, ".die, .verdict")).filter(
      ({ top, bottom }) => top >= 0 && bottom <= PHONE.viewport.height,
    ),
  ).toHaveLength(6);
  expect([(await texts(".event"))[0].slice(0, 6), await texts(".kept")]).toEqual(["Scores", []]);
});

it("names and sizes each player's worst mistakes, a tap away", async () => {
  const { page, texts, json } = await open(YAHTZEE, PHONE);
  const costs = json("review")
    .decisions.map(({ cost }) => cost)
    .sort((a, b) => b - a)
    .slice(0, 3)
    .map(Math.round);
  expect(await texts(".worst strong")).toEqual(costs.map((cost) => `about ${cost} points`));
  await page.locator(".worst button").nth(1).tap();
  expect((await texts(".verdict"))[0]).toContain(`about ${costs[1]} more points`);
});

it("reloads at the step in view after a long drag, which it writes to the address only now and then", async () => {
  const { page, step } = await open(TEN);
  const written = await page.getByRole("slider").evaluate(async (slider) => {
    const before = performance.now();
    const replace = history.replaceState.bind(history);
    let count = 0;
    history.replaceState = (...args) => replace(...args, count++);
    for (let value = 1; value <= 400; value++) {
      slider.value = value;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await null;
    }
    return { count, allowed: 22 + (performance.now() - before) / 400 };
  });
  expect(written.count).toBeLessThan(written.allowed);
  await page.reload();
  expect(await step()).toBe(400);
  await page.getByRole("slider").fill("77");
  await page.waitForURL(/#step=77$/);
});

it("takes keys under Caps Lock and from the card, and offers no key for mistakes without a review", async () => {
  const { page, step, texts } = await open(TEN, PHONE);
  await page.getByRole("button", { name: "Later players" }).focus();
  await page.keyboard.press("M");
  const mistake = await step();
  await page.keyboard.press("ArrowRight");
  expect([mistake > 0, await step(), (await texts(".keys"))[0]]).toEqual([
    true,
    mistake + 1,
    expect.stringContaining("mistakes"),
  ]);
  expect((await (await open("yahtzee-chance")).texts(".keys"))[0]).not.toContain("mistake");
});

it.each(["light", "dark"])("passes axe in %s", async (colorScheme) => {
  const { page } = await open(TEN, { colorScheme, hash: "#step=9" });
  expect(await accessibilityFaults(page)).toEqual([]);
});
