import { expect, it } from "vitest";
import { accessibilityFaults, device, tab } from "../support/browser.js";
import { desk } from "../support/cli.js";
import { serveHere } from "../support/server.js";

const LONG_NAME = "W".repeat(64);

/** Goes to every screen and dialog, and has each looked at. */
async function tour(app, look, log) {
  await app.see("More games");
  await look("home");
  for (const name of ["Games", "Practise", "Record"]) {
    await app.follow(name);
    await app.page.locator(".empty").waitFor();
    await look(`empty ${name}`);
  }
  await app.go("new/pig");
  await app.page.getByLabel("Coach").check();
  await look("setup");
  await app.start("pig", [LONG_NAME, "bot:optimal"]);
  await app.awaitTurn();
  await look("pig");
  await app.start("yacht", [LONG_NAME, ..."BCDEFGHIJ"]);
  await app.press(/Die 2/);
  await app.press(/^Roll/);
  await app.button("Why?").waitFor();
  await app.press(/^choice/);
  await look("scorecard");
  for (const [button, text] of [
    ["Why?", /^Best:/],
    ["Hint", /^Best:/],
    ["Menu", "Review so far"],
  ]) {
    await app.press(button);
    await app.see(text);
    await look(button);
    await app.press("Close");
  }
  await app.start("yacht/real", ["Ann", "Bob"]);
  await app.page.keyboard.type("12345");
  await app.press(/^choice/);
  await app.page.locator(".turns summary").click();
  await look("real dice");
  await app.press(/Change “Scores/);
  await app.see("Correcting");
  await look("correction");

  await app.importFiles({ log, bad: "x" });
  await look("games");
  await app.press(/^Options/);
  await app.press("Delete…");
  await look("a game's options");
  await app.press("Close");
  await app.follow(/won/);
  await app.see("Worst mistakes");
  await look("review");
  await app.go("record");
  await app.see("Head to head");
  await look("record");
  await app.follow("Practise");
  await app.button(/Practise as Ann/).waitFor();
  await look("practice");
  await app.press(/Practise as Ann/);
  await look("a position");
  await app.press("Show me");
  await app.see(/^Best:/);
  await look("an answer");

  await app.start("yacht/room", [LONG_NAME, ""]);
  await app.page.locator(".qr").waitFor();
  await look("lobby");
  await app.press("Change seat 2");
  await look("an empty seat");
  await app.press("Let this bot play");
  await app.see("Your turn");
  await look("room");
  await app.press("Menu");
  await app.page.locator(".qr").waitFor();
  await look("a room's menu");
  await app.go("");
  await app.see("Your move");
  await look("home with games");
  await app.go("nowhere");
  await look("no such page");
}

it.each([
  { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { colorScheme: "dark", viewport: { width: 320, height: 568 }, hasTouch: true },
  { colorScheme: "light", viewport: { width: 390, height: 760 }, fontSize: 32 },
])("has every screen pass axe, fit and keep still with %j", async (settings) => {
  const { run, read } = desk();
  for (const seed of [1, 2])
    run(`play pig --players Ann,${LONG_NAME} --seed ${seed} --log ${seed}`, "n\n".repeat(99));
  const { address } = await serveHere();
  const app = await tab(await device(address, { ...settings, reducedMotion: "reduce" }), address);
  const faults = [];
  await tour(
    app,
    async (screen) => {
      const { overflow, moving } = await app.page.evaluate(() => ({
        overflow: [document.documentElement, ...document.querySelectorAll("dialog, .felt")].some(
          (box) => box.scrollWidth > box.clientWidth,
        ),
        moving: document.getAnimations().length,
      }));
      const found = [
        ...(overflow ? ["too wide"] : []),
        ...(moving ? ["it moves"] : []),
        ...(await accessibilityFaults(app.page)),
      ];
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
    },
    read("1") + read("2"),
  );
  expect(faults).toEqual([]);
});
