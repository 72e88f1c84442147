import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { device, PHONE, tab } from "../support/browser.js";
import { desk, root, savedForms } from "../support/cli.js";
import { eventsIn, serveHere, staticHost } from "../support/server.js";

const PATIENT = { timeout: 60_000 };

async function opened(settings) {
  const { address } = await serveHere();
  const context = await device(address, settings);
  return { ...desk(), address, context, app: await tab(context, address) };
}

async function fill(app, box) {
  await app.press(RegExp(`^${box} for`));
  await app.moving(() => app.press(/^Score/));
  await app.awaitTurn();
}

const tableOf = (app) => app.page.locator(".tabletop").innerText();

it("resumes exactly after a reload or a killed tab", async () => {
  const { app, context, address } = await opened();
  await app.start("yahtzee");
  await fill(app, "chance");
  await app.press(/Die 5/);
  await app.moving(() => app.press(/^Roll/));
  const table = await tableOf(app);
  await app.page.reload();
  expect(await tableOf(app)).toBe(table);

  const crashed = app.page.waitForEvent("crash");
  (await context.newCDPSession(app.page)).send("Page.crash").catch(() => {});
  await crashed;
  const next = await tab(context, address);
  await next.follow(/under way/);
  expect(await tableOf(next)).toBe(table);
  await next.go("");
  await next.see("has not granted persistent storage");
});

it("keeps two tabs on one game, even when one has heard nothing of the other", async () => {
  const { app, context, address, json } = await opened();
  await app.start("yahtzee");
  const path = app.page.url().split("#/")[1];
  const follower = await tab(context, address, path);
  await context.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  const deaf = await tab(context, address, path);
  await deaf.press(/^ones for/);

  await fill(app, "chance");
  await expect.poll(() => tableOf(follower), PATIENT).toBe(await tableOf(app));
  const log = await app.stored();
  await deaf.press(/^Score/);
  await deaf.see("moved on in another tab");
  await deaf.awaitTurn();
  expect([await deaf.stored(), await tableOf(deaf)]).toEqual([log, await tableOf(app)]);
  expect(json("verify -", log)).toMatchObject({ ok: true, games: 1 });
});

it("says when storage is full, offers the log, and saves it all once there is room", async () => {
  const { app, context, address, json } = await opened();
  const session = await context.newCDPSession(app.page);
  const origin = new URL(address).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await app.start("yacht", ["Ann"]);
  await fill(app, "choice");
  await app.see("Not saved: this browser's storage is full");
  const log = await app.download("Download the log");
  expect([json("verify -", log).events, await app.stored()]).toEqual([6, ""]);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await app.press("Try again");
  await expect.poll(app.stored, PATIENT).toBe(log);
  await fill(app, "ones");
  const stored = await app.stored();
  expect([await app.texts(".alert"), stored.startsWith(log), json("verify -", stored).events]).toEqual([
    [],
    true,
    9,
  ]);
});

it("plays and reviews where storage is blocked, and says so", async () => {
  const { context, address, json } = await opened();
  await context.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("access is denied", "SecurityError");
        },
      });
    }
  });
  const app = await tab(context, address);
  await app.see("Games cannot be saved");
  await app.start("yahtzee-chance");
  await app.see("Not saved: this browser's storage is blocked");
  expect(json("replay -", await app.download("Download the log")).finished).toBe(true);
  await app.press("Review");
  await app.see("The game begins");
});

it("imports whatever the command line reads, once, and exports what it verifies", async () => {
  const { app, run, read, write } = await opened();
  const folder = join(root, "fixtures/logs");
  const released = readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => readFileSync(join(folder, name), "utf8"));
  run("simulate yatzy --players bot:greedy,bot:random --games 2 --seed 1 --log two");
  const two = read("two");
  const lines = two.split("\n");
  expect(await app.importFiles({ torn: `${lines.slice(0, 9).join("\n")}\n{"seq":9,"ty` })).toEqual([
    "torn: 1 new game",
    run("verify -", `${lines.slice(0, 9).join("\n")}\n{"seq":9,"ty`)
      .stderr.trim()
      .replace("stdin", "torn"),
  ]);
  expect(await app.importFiles({ two })).toEqual(["two: 1 new game, 1 brought up to date"]);
  const forms = {
    ...Object.fromEntries(Object.entries(savedForms).map(([name, resave]) => [name, resave(two)])),
    array: JSON.stringify(eventsIn(two), null, 2),
  };
  expect(await app.importFiles(forms)).toEqual(
    Object.keys(forms).map((name) => `${name}: 0 new games, 2 already here`),
  );

  const bad = {
    wrong: two.replace(/"points":\d+/, '"points":999'),
    empty: "",
    plugged: two.replace("yatzy", "farkle"),
    later: `${released[0]}nonsense\n`,
  };
  for (const [name, text] of Object.entries(bad)) write(name, text);
  expect(await app.importFiles(bad)).toEqual(
    Object.keys(bad).map(
      (name) => `Nothing was imported from this file. ${run(["verify", name]).stderr.trim()}`,
    ),
  );
  expect((await app.download("Export all")).replace(/.*GameLabel.*\n/g, "")).toBe(two);

  await app.importFiles({ released: released.join("") });
  const all = await app.download("Export all");
  expect([run("verify -", all).status, released.filter((log) => !all.includes(log))]).toEqual([0, []]);
});

it("goes on with a log that was cut among the events of one move", async () => {
  const { app, run, read, json } = await opened();
  run("play yacht --players Ann,bot:greedy --seed 1 --log game", "choice\n");
  await app.importFiles({ cut: `${read("game").split("\n").slice(0, 4).join("\n")}\n` });
  await app.follow(/under way/);
  await app.awaitTurn();
  expect(await app.stored()).toBe(read("game"));
  await app.go("games");
  await app.press(/^Options/);
  await app.press("Delete…");
  await app.press("Delete for good");
  await app.see("Every game that you play");
  expect([await app.stored(), json("verify game").ok]).toEqual(["", true]);
});

it("opens what version 1 stored", async () => {
  const { address } = await serveHere();
  const stored = JSON.parse(readFileSync(join(root, "test/stored/browser-1.json"), "utf8"));
  const other = await device(address);
  const page = await other.newPage();
  await page.route("**/empty", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="icon-192.png">' }),
  );
  await page.goto(`${address}empty`);
  await page.evaluate(async ({ games, events, local }) => {
    Object.assign(localStorage, local);
    const request = indexedDB.open("dicelog", 1);
    request.addEventListener("upgradeneeded", () => {
      const list = request.result.createObjectStore("games", { keyPath: "id" });
      list.createIndex("opening", "opening");
      for (const game of games) list.add(game);
      const runs = request.result.createObjectStore("events");
      for (const [key, text] of events) runs.add(text, key);
    });
    await new Promise((resolve) =>
      request.addEventListener("success", () => resolve(request.result.close())),
    );
  }, stored);
  const app = await tab(other, address, "games");
  await app.see("under way");
  // Its correction is still open, so the export goes on to enter the undone turns again.
  const [exported, log] = [await app.download("Export all"), stored.events.map(([, text]) => text).join("")];
  expect(exported.replace(/.*GameLabel.*\n/g, "").slice(0, log.length)).toBe(log);
  expect(desk().json("replay -", exported).scores).toEqual([15, 25]);
  await app.follow(/under way/);
  await app.press(/^small straight for/);
  await expect.poll(() => app.texts(".totals strong"), PATIENT).toEqual(["30★", "25"]);
  await app.see("That is taken as the turn's last dice, and not judged");
});

it("keeps names such as </script> as text", async () => {
  const { app } = await opened(PHONE);
  const names = ["</script><script>alert(1)</script>", "<img src=x onerror=alert(1)>$&"];
  await app.start("yahtzee-chance", names);
  expect(await app.texts(".totals bdi")).toEqual(names);
  for (const path of [app.page.url().split("#/")[1].replace("game", "review"), "games", "record"]) {
    await app.go(path);
    await app.see(names[1]);
    expect(await app.page.locator("body img, body script").count()).toBe(0);
  }
});

it("works over plain HTTP, with no service worker, crypto.subtle, locks or clipboard", async () => {
  const { address } = await serveHere({ publicUrl: new URL("http://home.test") });
  const home = address.replace("127.0.0.1", "home.test");
  const app = await tab(await device(home), home);
  expect(
    await app.page.evaluate(() =>
      [isSecureContext, navigator.serviceWorker, crypto.subtle, navigator.locks, navigator.clipboard].some(
        Boolean,
      ),
    ),
  ).toBe(false);
  await app.start("yacht", ["Ann", "bot:optimal"]);
  await fill(app, "choice");
  await app.page.reload();
  await app.see("Round 2 of 12");
  await app.start("pig/room", ["Ann", "Bob"]);
  await app.press("Copy");
  await app.see("Copied");
  await app.see("Waiting for 1 more player");
});

async function hostedSite() {
  const place = desk();
  place.run("site www/any/path");
  const host = await staticHost(place.path("www"));
  const address = `${host.origin}any/path/`;
  const context = await device(address, { excused: /ERR_|fetching the script/ });
  const app = await tab(context, address);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { ...place, host, address, context, app };
}

it("works from any path of a static host, installs, and then works offline", async () => {
  const { app, host, context, address } = await hostedSite();
  const { errors, data } = await (await context.newCDPSession(app.page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display, await app.page.getByText("Make a room").count()]).toEqual([
    [],
    "standalone",
    0,
  ]);
  expect(host.asked.filter((path) => !path.startsWith("/any/path/") || path.includes("api"))).toEqual([]);
  await (await context.newCDPSession(app.page)).send("Network.clearBrowserCache");
  await app.page.close();
  host.close();

  const offline = await tab(context, address);
  await offline.start("yacht", ["Ann", "bot:optimal"]);
  await fill(offline, "choice");
  await offline.see("Round 2 of 12");
});

it("takes a new version without interrupting a game or keeping a stale cache", async () => {
  const { app, path } = await hostedSite();
  const site = path("www/any/path");
  let version = 0;
  /** Gives every asset a new name and takes the old ones away, as a new build on a tidy host would. */
  async function release() {
    version++;
    const renamed = (text) =>
      text.replace(/(?<=\b(?:main|worker|chunk|solver|odds|app)-)(v\d)?(?=[A-Z\d]{8}\.)/g, `v${version}`);
    for (const name of readdirSync(site, { recursive: true }).filter((file) =>
      /\.(js|css|html)$/.test(file),
    )) {
      const text = renamed(readFileSync(join(site, name), "utf8"));
      writeFileSync(join(site, name), text.replace(/version:"\w+"/, `version:"v${version}"`));
      renameSync(join(site, name), join(site, renamed(name)));
    }
    await app.page
      .evaluate(() => {
        document.dispatchEvent(new Event("visibilitychange"));
        return new Promise((resolve) =>
          navigator.serviceWorker.addEventListener("controllerchange", () => resolve()),
        );
      })
      .catch(() => {});
  }
  const running = () => app.page.locator("script[type=module]").getAttribute("src");
  await app.start("yacht", ["Ann"]);
  const first = await running();
  await release();
  await app.press("Hint");
  await app.see("Why");
  await app.press("Close");
  await fill(app, "choice");
  expect(await running()).toBe(first);

  await app.follow("Home");
  await expect.poll(running, PATIENT).toContain("main-v1");
  await app.see("under way");
  await release();
  await expect.poll(running, PATIENT).toContain("main-v2");
  await expect
    .poll(() => app.page.evaluate(async () => (await caches.keys()).map((name) => name.slice(-2))), PATIENT)
    .toEqual(["v1", "v2"]);
});
