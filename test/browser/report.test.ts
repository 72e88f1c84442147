import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { desk } from "../support/cli.js";

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ??
    execSync("command -v chromium || command -v chromium-browser || command -v google-chrome")
      .toString()
      .trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
afterAll(() => browser.close());

const PIG = "pig --players Ann=bot:hold-at-25,Bob=bot:optimal --seed 3";
const YAHTZEE = "yahtzee --players Ann=bot:greedy,Bob=bot:optimal --seed 7";

/** Every page that is opened must also stay silent and fetch nothing. */
async function open(game, { input, hash = "", flags = "", ...settings } = {}) {
  const { run, path, json } = desk();
  run(["play", ...(Array.isArray(game) ? game : game.split(" "))], input);
  expect(run(`report --out game.html${flags}`).status).toBe(0);
  const address = pathToFileURL(path("game.html")).href;
  const page = await browser.newPage(settings);
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("dialog", (dialog) => noise.push(dialog.message()));
  page.on("request", (request) => request.url().startsWith(address) || noise.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(noise).toEqual([]);
  });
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
  const { best, cost } = decisions.findLast((decision) => decision.cost >= 3);
  await page.locator(".mark.mistake").last().click();
  expect(await texts(".verdict")).toEqual([
    `✕ Mistake: best was ${best}. It cost ${cost.toFixed(2)} points.`,
  ]);
  expect(await texts(".moves .remark.bad")).toHaveLength(
    decisions.filter((decision) => decision.cost > 0).length,
  );
  expect((await texts(".figure")).map(Number)).toEqual(
    players.flatMap((player) => [player.luck, -player.cost]).map((value) => expect.closeTo(value, 2)),
  );
});

it("marks estimates when it judges by winning, and points out where the goals differ", async () => {
  const { page, texts } = await open("yahtzee --players Ann=bot:optimal,Bob=bot:optimal --seed 1", {
    flags: " --goal win",
  });
  await page.locator(".moves button", { hasText: "the goals differ" }).first().click();
  expect([await texts(".goals"), (await texts(".figure"))[0]]).toEqual([
    [expect.stringContaining("is best for points, but")],
    expect.stringMatching(/^~/),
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
  ["yahtzee-full-house --seed 1", 2],
  ["pig --players bot:random,bot:random,bot:random --seed 1", 3],
])("charts the scores of %s, which has no solver", async (game, lines) => {
  const { page, texts } = await open(game);
  expect(await texts(".chart h2")).toEqual(["Scores"]);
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
  expect((await texts(".verdict"))[0]).toContain("It cost");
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
