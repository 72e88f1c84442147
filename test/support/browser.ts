import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const LAUNCH = {
  executablePath:
    process.env.CHROMIUM ??
    execSync("command -v chromium || command -v chromium-browser || command -v google-chrome")
      .toString()
      .trim(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    // A name that is loopback underneath, but that the browser treats as any plain HTTP host.
    "--host-resolver-rules=MAP home.test 127.0.0.1",
    "--no-proxy-server",
  ],
  // Playwright turns off the throttle on replaceState that people's browsers have.
  ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
};

const browser = await chromium.launch(LAUNCH);
afterAll(() => browser.close());

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true };

/** A browser profile of its own. Its pages must stay silent, but for what `excused` matches, and fetch only from `address`. */
export async function device(address, { excused = /^$/, fontSize, ...settings } = {}) {
  const own =
    fontSize &&
    (await chromium.launch({
      ...LAUNCH,
      args: [...LAUNCH.args, `--blink-settings=defaultFontSize=${fontSize}`],
    }));
  const context = await (own || browser).newContext(settings);
  context.setDefaultTimeout(90_000);
  await context.addInitScript("addEventListener('click', (click) => { window.lastClick = click; }, true)");
  const noise = [];
  context.on("console", (message) => excused.test(message.text()) || noise.push(message.text()));
  context.on("weberror", (error) => noise.push(error.error().stack));
  context.on("dialog", (dialog) =>
    dialog.type() === "beforeunload" ? dialog.accept() : noise.push(dialog.message()),
  );
  context.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(address) || noise.push(request.url()),
  );
  onTestFinished(async () => {
    await (own || context).close();
    expect(noise).toEqual([]);
  });
  return context;
}

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** The app in a new tab, with the things that a person does there. */
export async function tab(context, address, path = "") {
  const page = await context.newPage();
  await page.goto(`${address}#/${path}`);
  const named = (role) => (name) => page.getByRole(role, { name, exact: typeof name === "string" }).first();
  const [button, link] = [named("button"), named("link")];
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  /** A test is quicker than a person, so a tap that was taken for half of a double tap is made again. */
  async function touch(target) {
    await (hasTouch ? target.tap() : target.click());
    if (!(await page.evaluate("window.lastClick?.defaultPrevented").catch(() => false))) return;
    await page.waitForTimeout(300);
    await (hasTouch ? target.tap() : target.click());
  }
  const app = {
    page,
    button,
    link,
    press: (name) => touch(button(name)),
    follow: (name) => touch(link(name)),
    texts: (selector) => page.locator(selector).allTextContents(),
    see: (text) => page.getByText(text).first().waitFor(),
    go: (to) => page.goto(`${address}#/${to}`),

    /** Fills in the form for a new game. A seat is a name, or `bot:NAME`. */
    async start(what, seats = [], options = {}) {
      await app.go(`new/${what}`);
      for (const [label, value] of Object.entries(options)) await page.getByLabel(label).fill(value);
      await button(/^Start|^Make/).waitFor();
      while (seats.length > 0 && (await page.locator(".seat").count()) > seats.length)
        await app.press("Remove player 1");
      while ((await page.locator(".seat").count()) < seats.length) await app.press("Add a player");
      for (const [place, seat] of seats.entries()) {
        const bot = /^bot:(.*)/.exec(seat)?.[1] ?? "";
        const field = (label) => page.getByLabel(`${label} ${place + 1}`, { exact: true });
        if (await field("Who plays seat").count()) await field("Who plays seat").selectOption(bot);
        if (await field("Name of player").count()) await field("Name of player").fill(bot ? "" : seat);
      }
      await app.press(/^Start|^Make/);
      await page.locator(".tabletop, .lobby").waitFor();
    },

    async join(name) {
      await page.getByLabel("Your name").fill(name);
      await app.press("Join");
    },

    /** Waits until a person here is to move, or the game is over, and says which. Bots are skipped. */
    async awaitTurn() {
      const done = await page.waitForFunction(() => {
        const labels = [...document.querySelectorAll(".actions button")].map((one) => one.textContent).join();
        if (labels.includes("Skip")) document.dispatchEvent(new KeyboardEvent("keydown", { key: "s" }));
        return labels.includes("Review") ? "over" : labels.includes("Roll") && "move";
      });
      return (await done.jsonValue()) === "move";
    },

    /** Does something that makes a move, and waits for the table to show it. */
    async moving(act) {
      const told = () => page.locator(".tabletop").innerText();
      const before = await told();
      await act();
      await expect.poll(told, { timeout: 60_000, interval: 20 }).not.toBe(before);
    },

    async download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), app.press(name)]);
      return readFileSync(await file.path(), "utf8");
    },

    /** Every stored log, read straight from IndexedDB. */
    stored: () =>
      page.evaluate(async () => {
        if ((await indexedDB.databases()).every(({ name }) => name !== "dicelog")) return "";
        const settled = (request) =>
          new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
        const database = await settled(indexedDB.open("dicelog"));
        const runs = await settled(database.transaction("events").objectStore("events").getAll());
        database.close();
        return runs.join("");
      }),

    async importFiles(files) {
      await app.go("games");
      await page.locator("input[type=file]").setInputFiles(
        Object.entries(files).map(([name, content]) => ({
          name,
          mimeType: "text/plain",
          buffer: Buffer.from(content),
        })),
      );
      await app.see(`${Object.keys(files).at(-1)}:`);
      return app.texts(".imported p");
    },
  };
  return app;
}

/** The app on a device of its own, which may lose its server. With a name, it joins the room there. */
export async function phone(address, path, name) {
  const context = await device(address, { ...PHONE, excused: /^Failed to load resource/ });
  const app = await tab(context, address, path);
  if (name) await app.join(name);
  return { ...app, context };
}
