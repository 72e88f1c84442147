import { expect, it } from "vitest";
import { accessibilityFaults, phone } from "../support/browser.js";
import { desk } from "../support/cli.js";
import { examplesDesk, plugin } from "../support/plugins.js";
import { eventsIn, serve, serveHere, withoutLabel } from "../support/server.js";

const PATIENT = { timeout: 60_000 };

const pathOf = async (app) => (await app.page.getByLabel("The room's link").inputValue()).split("#/")[1];

/** The faces that lie on the felt. */
const cupOf = (app) => app.page.locator(".felt .dice").first().ariaSnapshot();

/** Keeps every byte that the page's requests bring. */
const OVERHEAR = `{
  const plainFetch = fetch;
  window.fetch = async (...request) => {
    const response = await plainFetch(...request);
    response.clone().body?.pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (text) => overheard(text) })).catch(() => {});
    return response;
  };
}`;

it("plays Liar's Dice on three phones through a reload, a restart and a stand-in, and tells nobody another's dice", async () => {
  const place = desk();
  let server = await serve(place, "--port 0 --rooms rooms");
  const { address, port } = server;
  const ann = await phone(address, "");
  await ann.start("liars-dice/room", ["Ann", "Bob", "Cy"], { "each player starts": "2" });
  const path = await pathOf(ann);
  const [bob, cy] = [await phone(address, path, "Bob"), await phone(address, path, "Cy")];
  await ann.see("Your turn");
  const watcher = await phone(address, path);
  const heard = { bob: "", watcher: "" };
  for (const [name, app] of Object.entries({ bob, watcher })) {
    await app.context.exposeFunction("overheard", (text) => (heard[name] += text));
    await app.context.addInitScript(OVERHEAR);
    await app.page.reload();
  }

  await ann.press("Face 3");
  await ann.press("Bid one 3");
  await bob.see("Your turn");
  server.child.kill("SIGKILL");
  await server.closed;
  server = await serve(place, `--port ${port} --rooms rooms`);
  await bob.page.reload();
  await bob.press("Higher count");
  await bob.press("Bid two 4s");
  await watcher.see("The bid is two 4s.");
  expect(await accessibilityFaults(cy.page)).toEqual([]);
  const cupsIn = (text) =>
    new Set(
      [...text.matchAll(/"(?:cup|dice|faces)":\[([1-6]),([1-6])\]/g)].map(
        ([, ...faces]) => `${faces.sort()}`,
      ),
    );
  const thrown = eventsIn(place.read(`rooms/${path.split("/")[1]}.jsonl`)).filter(
    ({ type }) => type === "Rolled",
  );
  expect([cupsIn(heard.bob), cupsIn(heard.watcher)]).toEqual([
    new Set([`${thrown[1].dice.sort()}`]),
    new Set(),
  ]);
  expect([await bob.stored(), heard.watcher.includes('"cup":[0,0]')]).toEqual(["", true]);

  await cy.press("Call");
  await watcher.see("Called two 4s, and found");
  for (const app of [ann, bob, cy]) {
    await app.press("Menu");
    await app.press(`Change seat ${[ann, bob, cy].indexOf(app) + 1}`);
    await app.press("Let this bot play");
  }
  await bob.awaitTurn();
  const log = await server.roomAt(path.split("/")[1]).log();
  await expect.poll(bob.stored, PATIENT).toBe(withoutLabel(log));
  await bob.press("Review");
  await bob.see("judged only by what its player could see");
});

it("covers the dice of people who share a phone, until each asks", async () => {
  const { address } = await serveHere();
  const app = await phone(address, "");
  await app.start("liars-dice", ["Ann", "Bob"]);
  await app.see("Pass the phone to Ann");
  const covered = await cupOf(app);
  await app.press("I am Ann: show me");
  await app.button("Bid one 1").waitFor();
  expect(await cupOf(app)).not.toBe(covered);
  await app.press("Hint");
  await app.see("You open the bidding.");
  await app.press("Close");
  await app.press("Bid one 1");
  await app.see("Pass the phone to Bob");
  await app.page.reload();
  await app.see("Pass the phone to Bob");
  expect(await cupOf(app)).toBe(covered);
  await app.press("Menu");
  expect(await app.button("Export this game").count()).toBe(0);
});

it("lets every phone choose at once", async () => {
  const { address } = await serve(examplesDesk(), `--port 0 ${plugin("qwixx")}`);
  const ann = await phone(address, "");
  await ann.start("qwixx/room", ["Ann", "Bob"]);
  const bob = await phone(address, await pathOf(ann), "Bob");
  await bob.press("Pass");
  await bob.see("Waiting for Ann");
  await bob.page.reload();
  await bob.see("Waiting for Ann");
  await ann.press("Pass");
  await bob.see("Ann's turn");
});
