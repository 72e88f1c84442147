import { execSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { chromium } from "playwright-core";
import { benchLongGameInApp, benchLongGameInRoom } from "./long-games.mjs";
import { mediansOf, report, startServer, WORK } from "./measure.mjs";

/**
 * Counts every byte that the server sends, so that the workers' requests and all headers are included.
 * @param {URL} url
 */
async function meter({ hostname, port }) {
  let bytes = 0;
  const relay = createServer((browser) => {
    const server = connect(Number(port), hostname).on("data", ({ length }) => {
      bytes += length;
    });
    for (const socket of [browser, server]) socket.on("error", () => {});
    browser.pipe(server).pipe(browser);
  }).unref();
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${Object(relay.address()).port}/`, kilobytes: () => bytes / 1000 };
}

/**
 * From a first visit until the computer has played, and the app is stored for offline use.
 * @param {import("playwright-core").Page} page
 * @param {URL} url
 */
async function firstGame(page, url) {
  const { address, kilobytes } = await meter(url);
  await page.goto(address);
  await page.getByRole("link", { name: /^Pig Roll/ }).click();
  await page.getByRole("button", { name: "Start" }).click();
  while ((await page.locator(".turn-line .seat-1").count()) === 0 || page.workers().length === 0)
    await page.getByRole("button", { name: /^Bank/ }).click();
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  return kilobytes();
}

/**
 * The longest task is taken as the longest gap between the ticks of a fast timer, which can only overstate it.
 * @param {import("playwright-core").Page} page
 * @param {URL} url
 * @returns {Promise<{ ours: number, theirs: number }>}
 */
async function coldSolve(page, url) {
  await page.goto(`${url}#/new/yahtzee`);
  await page.getByLabel("Who plays seat 2").selectOption("optimal");
  await page.getByRole("button", { name: "Start" }).click();
  await page.getByRole("button", { name: /^chance/ }).click();
  await page.locator(".actions .main[aria-disabled=false]").waitFor();
  return page.evaluate(async () => {
    let [start, last, longest] = [0, performance.now(), 0];
    document.querySelector(".actions .main")?.dispatchEvent(new Event("click"));
    while (start === 0 || document.querySelector("progress")) {
      await new Promise((resolve) => setTimeout(resolve));
      const now = performance.now();
      if (start === 0 && document.querySelector("progress")) start = last;
      if (start > 0) longest = Math.max(longest, now - last);
      last = now;
    }
    return { ours: longest, theirs: last - start };
  });
}

export async function benchApp() {
  const { url, stop } = await startServer([
    "dist/cli/dicelog.js",
    "serve",
    "--port",
    "0",
    "--rooms",
    `${WORK}/rooms`,
  ]);
  const executablePath = process.env.CHROMIUM ?? `${execSync("command -v chromium")}`.trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-background-networking"],
  });
  /**
   * @template A
   * @param {(page: import("playwright-core").Page, url: URL) => Promise<A>} measure
   */
  async function inFreshProfile(measure) {
    const page = await browser.newPage({ viewport: { width: 390, height: 760 } });
    return measure(page, url).finally(() => page.close());
  }
  report(
    "Fetched for a first game of Pig, to the budget",
    mediansOf([{ ours: await inFreshProfile(firstGame), theirs: 200 }]),
    "kB",
  );
  const solves = [];
  for (let round = 0; round < 7; round++) solves.push(await inFreshProfile(coldSolve));
  report("The page's longest task, to the cold Yahtzee solve that it is in", mediansOf(solves), "ms");
  await benchLongGameInApp(browser, url);
  await browser.close();
  await benchLongGameInRoom(url);
  await stop();
}
