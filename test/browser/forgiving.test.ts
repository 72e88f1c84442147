import { builtInGames } from "@dicelog/api";
import { openMatch } from "@dicelog/engine";
import { expect, it } from "vitest";
import { device, PHONE, tab } from "../support/browser.js";
import { desk } from "../support/cli.js";
import { serveHere } from "../support/server.js";

async function opened(settings = PHONE, prepare = () => {}) {
  const { address } = await serveHere();
  const context = await device(address, settings);
  await prepare(context);
  return { ...desk(), address, context, app: await tab(context, address) };
}

const diceOf = (app) =>
  app.page
    .locator(".felt .die")
    .evaluateAll((dice) => dice.map(({ ariaLabel }) => ariaLabel.replace(/^Die \d: /, "")));
const totalsOf = async (app) =>
  (await app.texts(".totals strong")).map((total) => Number.parseInt(total, 10));

async function turn(app, faces, box) {
  await app.page.keyboard.type(faces);
  await app.press(RegExp(`^${box} for`));
  await app.see(/^Enter .*'s dice/);
}

async function doubleTap({ page }, target) {
  const { x, y, width, height } = await target.boundingBox();
  const tap = () => page.mouse.click(x + width / 2, y + height / 2);
  await tap();
  await page.waitForTimeout(120);
  await tap();
}

it("keeps held dice and half-typed faces over a reload, each in its own turn", async () => {
  const { app } = await opened();
  await app.start("yahtzee/real", ["Ann", "Bob"]);
  await turn(app, "12345", "chance");
  await app.page.keyboard.type("66123");
  await app.press("Die 5: 6");
  await app.page.keyboard.type("44");
  const begun = ["6, kept", "4", "4", "not yet thrown", "not yet thrown"];
  await expect.poll(() => diceOf(app)).toEqual(begun);
  await app.page.reload();
  await expect.poll(() => diceOf(app), { timeout: 20_000 }).toEqual(begun);
  // A stray face hides no box.
  expect(await app.page.getByRole("button", { name: /^sixes for/ }).count()).toBe(1);

  await app.page.locator(".turns summary").last().tap();
  await app.press("Change “Rolls 1 2 3 4 5”");
  await app.see("Correcting");
  expect(await diceOf(app)).toEqual(Array(5).fill("not yet thrown"));
});

it("cancels a correction that has collided with a later box, and corrects a name in every tab", async () => {
  const { app, json, context, address } = await opened();
  await app.start("yahtzee/real", ["Anm", "Bob"]);
  for (const [faces, box] of [
    ["12345", "chance"],
    ["22233", "twos"],
    ["23456", "large straight"],
  ])
    await turn(app, faces, box);
  await app.page.locator(".turns summary").last().tap();
  await app.press("Change “Scores 15 in chance”");
  await app.press(/^large straight for/);
  await app.see("already filled");
  await app.page.reload();
  await app.press("Cancel");
  await app.see("Enter Bob's dice");
  expect([await totalsOf(app), json("replay -", await app.stored()).scores]).toEqual([
    [55, 6],
    [55, 6],
  ]);

  const other = await tab(context, address, app.page.url().split("#/")[1]);
  await other.see("Anm");
  await app.press("Menu");
  await app.page.getByText("Correct a name").tap();
  await app.page.getByLabel("Name of player 1").fill("Bob");
  await app.press("Save the names");
  await app.see("names must differ");
  await app.page.getByLabel("Name of player 1").fill("Ann");
  await app.press("Save the names");
  await other.see(/^Ann$/);
  await turn(other, "11111", "ones");
  expect(json("replay -", await app.stored())).toMatchObject({
    players: [{ name: "Ann" }, { name: "Bob" }],
    scores: [55, 11],
  });
});

it("carries games to a new phone with their dates, and never merges two", async () => {
  const { app, address, run } = await opened();
  for (const day of ["2024-03-05", "2025-07-09"]) {
    await app.page.clock.setFixedTime(new Date(`${day}T12:00Z`));
    await app.start("yahtzee/real", ["Ann", "Bob"]);
    await turn(app, "12345", "chance");
  }
  await turn(app, "22233", "twos");
  await app.go("games");
  await app.see("2024");
  const [rows, all] = [await app.texts(".rows li"), await app.download("Export all")];
  expect(run("verify -", all).stdout).toContain("2 games");
  const fresh = await tab(await device(address, PHONE), address);
  expect(await fresh.importFiles({ all })).toEqual(["all: 2 new games"]);
  await expect.poll(() => fresh.texts(".rows li")).toEqual(rows);
  expect(await fresh.importFiles({ again: all, unlabelled: all.replace(/.*GameLabel.*\n/g, "") })).toEqual(
    ["again", "unlabelled"].map((name) => `${name}: 0 new games, 2 already here`),
  );
});

it("takes a double tap as one in practice, and selects a move of Pig from its hint", async () => {
  const { app, run, read } = await opened();
  run("play pig --players Ann,bot:optimal --target 40 --seed 1 --log a", "n\n".repeat(99));
  await app.importFiles({ a: read("a") });
  await app.follow("Practise");
  await app.press(/Practise as Ann/);
  await app.press("Roll");
  await app.see(/^Best:/);
  const { x, y, width, height } = await app.button("Next position").boundingBox();
  // Where Roll will be, in the same task, so that a slow machine cannot make two taps of it.
  const spot = { clientX: x + 0.8 * width, clientY: y + height / 2, detail: 1, bubbles: true };
  await app.page.evaluate(async (spot) => {
    const [first, second] = [0, 1].map(() => new MouseEvent("click", spot));
    document.elementFromPoint(spot.clientX, spot.clientY).dispatchEvent(first);
    await new Promise((resolve) => setTimeout(resolve, 150));
    [...document.querySelectorAll(".actions button")].at(-1).dispatchEvent(second);
  }, spot);
  await app.see("Position 2 of");
  await app.page.waitForTimeout(400);
  expect(await app.page.locator("dialog").count()).toBe(0);

  await app.start("pig/real", ["Ann", "Bob"]);
  await app.page.keyboard.type("34");
  await app.button("Bank 7").waitFor();
  await app.press("Hint");
  await app.see("Rolling is better than banking: about");
  await app.press(/^Bank about/);
  expect(await app.texts(".actions [aria-current=true]")).toEqual(["Bank 7"]);
});

it("goes on when its connection to storage is closed, when its data is cleared, and with no channel to other tabs", async () => {
  const { app, json, context, address } = await opened(PHONE, (context) =>
    context.addInitScript(() => {
      window.BroadcastChannel = class {
        constructor() {
          throw new DOMException("The operation is insecure.", "SecurityError");
        }
      };
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        window.connection = this;
        return transaction.apply(this, given);
      };
    }),
  );
  await app.start("yahtzee/real", ["Ann", "Bob"]);
  await turn(app, "12345", "chance");
  const path = app.page.url().split("#/")[1];
  await app.page.evaluate(() => window.connection.close());
  await app.go("games");
  await app.follow(/under way/);
  await app.see("Enter Bob's dice");

  await (await context.newCDPSession(app.page)).send("Storage.clearDataForOrigin", {
    origin: new URL(address).origin,
    storageTypes: "indexeddb,local_storage",
  });
  await turn(app, "22233", "twos");
  expect([json("replay -", await app.stored()).scores, await app.texts(".alert")]).toEqual([[15, 6], []]);

  const other = await tab(context, address, "games");
  await other.press(/^Options/);
  await other.press(/Delete…/);
  await other.press("Delete for good");
  await other.see("Every game that you play");
  await app.go(path);
  await app.page.keyboard.type("11111");
  await app.see("not on this device");
});

it("gives the next hint after the solver could not be fetched", async () => {
  const { app, context } = await opened({
    ...PHONE,
    serviceWorkers: "block",
    excused: /Failed to load|Service Worker/,
  });
  async function loseSolver() {
    await context.route(/solver-/, (route) => route.abort());
    const askedAhead = context.waitForEvent("requestfailed");
    await app.go("games");
    await app.page.reload();
    await app.start("pig", ["Ann", "bot:hold-at-N"]);
    await app.awaitTurn();
    await askedAhead;
  }
  await loseSolver();
  await app.press("Hint");
  await app.see("solver failed");
  await app.press("Close");
  await context.unroute(/solver-/);
  await app.press("Hint");
  await app.see(/^Best:/);

  // A failure that nobody saw costs no hint.
  await app.press("Close");
  await expect.poll(() => app.page.evaluate("history.state")).toBe(null);
  await loseSolver();
  await context.unroute(/solver-/);
  await app.press("Hint");
  await app.see(/^Best:/);
});

it("stays awake, reads any keyboard, stays live when translated, and names six players at 320 px", async () => {
  const { app } = await opened({ ...PHONE, viewport: { width: 320, height: 640 } }, (context) =>
    context.addInitScript(() => {
      window.locks = 0;
      const request = async () => ++window.locks && { release: () => window.locks-- };
      Object.defineProperty(navigator, "wakeLock", { value: { request } });
    }),
  );
  const names = ["Alexandra", "Bob", "Cleo", "Dee", "Eli", "Fay"];
  await app.start("yahtzee/real", names);
  await app.page.evaluate(() => {
    for (const text of [...document.querySelectorAll(".tabletop *")].flatMap(({ childNodes }) => [
      ...childNodes,
    ]))
      if (text.nodeType === Node.TEXT_NODE)
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  const type = (keys) =>
    app.page.evaluate(
      (keys) =>
        keys.map(([key, code]) => document.dispatchEvent(new KeyboardEvent("keydown", { key, code }))),
      keys,
    );
  await type([
    ["&", "Digit1"],
    ["é", "Digit2"],
    ['"', "Digit3"],
    ["'", "Digit4"],
    ["(", "Digit5"],
  ]);
  await app.press(/^large straight for/);
  await app.see("Enter Bob's dice");
  expect(await totalsOf(app)).toEqual([40, 0, 0, 0, 0, 0]);
  await type([["г", "KeyU"]]);
  await expect.poll(() => totalsOf(app)).toEqual([0, 0, 0, 0, 0, 0]);

  const widths = await app.page
    .locator(".totals bdi")
    .evaluateAll((all) => all.map(({ clientWidth }) => clientWidth));
  expect(Math.min(...widths)).toBeGreaterThan(40);
  expect(await app.page.evaluate("locks")).toBe(1);
  await app.go("games");
  await expect.poll(() => app.page.evaluate("locks")).toBe(0);
});

it("tells an old browser so", async () => {
  const { app } = await opened(PHONE, (context) =>
    context.addInitScript(() => delete Array.prototype.toSorted),
  );
  expect(await app.page.locator("body").innerText()).toMatch(/^This browser is too old.*Safari 16.4/);
});

it("agrees with its log all through a seeded walk of taps, double taps, keys and reloads", async () => {
  const { app } = await opened();
  let seed = 21;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const agrees = async () => {
    const { scores } = openMatch((await app.stored()).trim().split("\n"), builtInGames);
    return `${await totalsOf(app)}` === `${scores}`;
  };
  async function step(controls) {
    const [kind, buttons] = [below(12), await app.page.locator(controls).all()];
    const target = buttons[below(Math.max(1, buttons.length))];
    if (kind === 0) await app.page.reload();
    else if (kind < 5 || !target)
      await app.page.keyboard.type(Array.from({ length: 1 + below(6) }, () => "1234566u"[below(8)]).join(""));
    else if (kind === 5)
      await target.scrollIntoViewIfNeeded({ timeout: 500 }).then(
        () => doubleTap(app, target),
        () => {},
      );
    else await target.tap({ timeout: 500 }).catch(() => {});
    await app.page.locator("main").waitFor();
    expect(await app.page.locator("body").innerText()).not.toMatch(
      /undefined|NaN|\[object|failed|expected |seq\b|another tab/,
    );
  }
  await app.start("yahtzee/real", ["Ann", "Bob"]);
  for (let steps = 0; steps < 120; steps++) {
    await step(".tabletop :is(button:not([aria-disabled=true]), summary):visible");
    await expect.poll(agrees, { timeout: 20_000, interval: 20 }).toBe(true);
  }
  const log = await app.stored();
  expect(["Scored", "Undone"].map((type) => log.split(type).length > 5)).toEqual([true, true]);
  await app.go("practise");
  await app.see(/Practise as|nothing to practise/);
  for (let steps = 0; steps < 25; steps++) await step("main button:not([aria-disabled=true]):visible");
  expect(await app.stored()).toBe(log);
});
