import { rmSync } from "node:fs";
import { join } from "node:path";
import decodeQR from "qr/decode.js";
import { expect, it } from "vitest";
import { accessibilityFaults, device, PHONE, phone, tab } from "../support/browser.js";
import { has } from "../support/cli.js";
import { walk, webkit } from "../support/other-browsers.js";
import { serveHere, withoutLabel } from "../support/server.js";

const PATIENT = { timeout: 60_000 };
const roomOf = ({ page }) => page.url().split("#/room/")[1];

async function playTurn(app) {
  await app.awaitTurn();
  await app.press(/ for \d+ point/);
  await app.press(/^Score/);
  await app.button(/^Waiting|^Review/).waitFor();
}

it.skipIf(!has("WebKitWebDriver"))(
  "gets through an evening with a no-show, a mistyped name, a cleared browser and a leaver",
  async () => {
    const { address, roomAt } = await serveHere();
    const ann = await phone(address, "");
    await ann.start("yacht/room", ["Ann", "", "", "", ""]);
    await ann.see("Waiting for 4 more players");
    const [room, path] = [roomAt(roomOf(ann)), `room/${roomOf(ann)}`];

    const bob = await webkit();
    await bob.open(`${address}#/${path}`);
    await bob.run(walk, [
      ["form input", "", "Bbo"],
      ["button", "^Join"],
      ["button", "^Change seat 2"],
      ["dialog input", "", "Bob"],
      ["button", "^Rename"],
      ["bdi", "^Bob"],
    ]);
    let cy = await phone(address, path, "Cy");
    await ann.see("Cy");
    const dee = await phone(address, path, "Dee");
    await ann.see("Waiting for 1 more player");
    expect([await dee.button(/^Start without/).count(), await accessibilityFaults(ann.page)]).toEqual([
      0,
      [],
    ]);
    await ann.press("Start without the last player…");
    await ann.press("Start now");

    async function playRound() {
      await playTurn(ann);
      await bob.run(walk, [
        ["button", "^Skip|^Roll 5"],
        ["button", " for \\d+ point"],
        ["button", "^Score"],
      ]);
      await playTurn(cy);
    }
    await playRound();
    await playTurn(dee);

    await cy.context.close();
    cy = await phone(address, path);
    await cy.see("Are you Cy?");
    await cy.press("I am Cy");
    await ann.press("Let Cy back in");
    await cy.see(/^you$/);
    await dee.page.close();
    await playRound();
    await ann.see("Dee is away.");
    await ann.press("Let a bot play");
    await cy.see("bot playing");
    const back = await tab(dee.context, address, path);
    await back.see("A bot is playing for you.");
    await back.page.close();
    await playRound();

    for (const seat of [1, 2, 3]) {
      await ann.press("Menu");
      await ann.press(`Change seat ${seat}`);
      expect(await accessibilityFaults(ann.page)).toEqual([]);
      await ann.page.getByLabel("Which bot").selectOption("greedy");
      await ann.press("Let this bot play");
      await ann.page.locator("dialog").waitFor({ state: "detached" });
    }
    for (const app of [ann, cy]) expect(await app.awaitTurn()).toBe(false);
    await expect.poll(cy.stored, PATIENT).toBe(withoutLabel(await room.log()));
    await cy.press("Review");
    await cy.see("A bot stood in for Ann, Bob, Cy and Dee");
    expect(
      (await cy.texts(".player .aside"))
        .map((text) => /of (\d+)/.exec(text)[1])
        .sort()
        .join(),
    ).toBe("1,3,3,3");
    expect(await cy.download("Export this game")).toMatch(/^\{"type":"GameLabel".*"standIns"/);

    await ann.press("Rematch");
    await cy.press("Join the rematch");
    await ann.see("Waiting for Bob and Dee");
    await ann.press("Start without them…");
    await ann.press("Start now");
    await cy.see("Your turn");
    await ann.press("Menu");
    await ann.press("Delete this room");
    await ann.press("Delete it");
    await cy.see("This room is gone");
    await cy.press("Keep the game so far");
    await cy.moving(() => cy.press(/^Roll/));
  },
);

it("keeps only games that it had a seat in, and what is deleted or forgotten stays gone", async () => {
  const { address, makeRoom } = await serveHere();
  const room = await makeRoom({ game: "yacht", seats: ["person", "person"] }, "Sam");
  const [ann, watcher] = [
    await phone(address, `room/${room.name}`, "Ann"),
    await phone(address, `room/${room.name}`),
  ];
  await watcher.see("Watching");
  for (const seat of [0, 1]) await room.change(seat, { bot: "greedy" });
  for (const app of [ann, watcher]) await app.awaitTurn();
  await watcher.press("Review");
  await watcher.see("Chances of winning");
  await watcher.go("");
  await watcher.see("finished");
  await expect.poll(ann.stored, PATIENT).toBe(withoutLabel(await room.log()));
  expect(await watcher.stored()).toBe("");

  await room.at("/rematch?invite", { token: room.tokens[0], body: {} });
  await ann.see("You are invited to a rematch.");
  await ann.go("games");
  await ann.press(/^Options/);
  await ann.press("Delete…");
  await ann.press("Delete for good");
  await expect.poll(ann.stored, PATIENT).toBe("");
  await ann.go("");
  await ann.see("You are invited");
  await ann.press("Forget this room");
  await ann.press("Forget it");
  await ann.go(`room/${room.name}`);
  await ann.press("Review");
  await ann.see("Chances of winning");
  await ann.go("");
  await ann.page.reload();
  await ann.see("finished");
  expect([await ann.stored(), await ann.texts("[aria-label=Rooms] strong")]).toEqual([
    "",
    ["Yacht · finished"],
  ]);

  // Two days on, the room has left the list, and only a room that is still in play is asked after.
  const later = await makeRoom({ game: "pig", seats: ["person", "person"] });
  await watcher.go(`room/${later.name}`);
  await watcher.button(/^Join/).waitFor();
  await watcher.page.clock.setFixedTime(Date.now() + 48 * 60 * 60 * 1000);
  const asked = [];
  watcher.page.on("request", (request) => asked.push(request.url()));
  await watcher.go("");
  await watcher.see("Your rooms");
  expect(await watcher.texts("[aria-label=Rooms] strong")).toEqual(["Pig · waiting for players"]);
  expect(asked.filter((url) => url.includes(room.name))).toEqual([]);
});

it("asks before taking a second seat, clears a failed move's banner, and outlives its room's files", async () => {
  const first = await serveHere();
  const room = await first.makeRoom({ game: "yacht", seats: ["person", "person"] }, "Ann");
  const bob = await phone(first.address, `room/${room.name}`, "Bob");
  await bob.see("Ann is away.");
  await bob.go(`room/${room.name}/${room.tokens[0]}`);
  await bob.press("Play as Ann");
  await playTurn(bob);
  await bob.press("Menu");
  await bob.press("Play as Bob");
  await bob.awaitTurn();

  await first.close();
  await bob.press(/^Roll/);
  await bob.see("That move may not have been made");
  await serveHere({ rooms: first.rooms, port: Number(new URL(first.address).port) });
  await bob.page.getByText("Reconnecting").waitFor({ state: "detached" });
  await playTurn(bob);
  expect(await bob.page.getByText("may not have been made").count()).toBe(0);

  const log = withoutLabel(await room.log());
  await bob.go("");
  for (const extension of ["json", "jsonl"]) rmSync(join(first.rooms, `${room.name}.${extension}`));
  await bob.page.reload();
  await bob.follow(/no longer on the server/);
  await bob.press("Keep the game so far");
  await expect.poll(bob.stored, PATIENT).toBe(log);
});

it("moves with eight windows open, and a hidden one's title says when it is its turn", async () => {
  const { address, makeRoom } = await serveHere({ limits: { leaseMs: 2000 } });
  const room = await makeRoom({ game: "yacht", seats: ["person", "person"] }, "Ann");
  const hidden = await phone(address, `room/${room.name}`, "Bob");
  await hidden.see("Waiting");
  await hidden.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const windows = [];
  for (let count = 0; count < 7; count++)
    windows.push(await tab(hidden.context, address, `room/${room.name}`));
  for (const app of windows) await app.see("Ann is away.");
  await room.play("choice");
  await expect.poll(() => hidden.page.title(), PATIENT).toBe("Your turn · Yacht · dicelog");
  await playTurn(windows[3]);
  await expect.poll(() => hidden.page.title(), PATIENT).toBe("Yacht · dicelog");
  expect((await room.view()).seats[1].away).toBe(false);
});

/** Reads the picture as a camera would. */
async function scanned(page) {
  const { data, ...size } = await page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { width, height, data: [...canvas.getImageData(0, 0, width, height).data] };
    },
    [...(await page.locator(".qr").screenshot())],
  );
  return decodeQR({ ...size, data: Uint8Array.from(data) });
}

it("draws a QR code of the address that is picked, and follows the network", async () => {
  const { address, makeRoom } = await serveHere();
  const { name } = await makeRoom({ game: "pig", seats: ["person", "person"] });
  const context = await device(address, PHONE);
  // The server listens on loopback only, so its networks are made up here.
  let ips = ["10.20.3.44", "192.168.56.1"];
  await context.route("**/api/addresses", (route) =>
    route.fulfill({ json: { addresses: ips.map((ip) => `http://${ip}:6336/`) } }),
  );
  const { page } = await tab(context, address, `room/${name}`);
  const link = (ip) => `http://${ip}:6336/#/room/${name}`;
  expect(await scanned(page)).toBe(link("10.20.3.44"));
  await page.getByLabel("try another address").selectOption("192.168.56.1");
  expect(await scanned(page)).toBe(link("192.168.56.1"));
  ips = ["172.20.10.2"];
  await expect.poll(() => scanned(page), PATIENT).toBe(link("172.20.10.2"));
});
