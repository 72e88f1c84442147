import { expect, it } from "vitest";
import { phone } from "../support/browser.js";
import { desk } from "../support/cli.js";
import { eventsIn, serve, serveHere } from "../support/server.js";

const PATIENT = { timeout: 60_000 };

async function playTurn(app) {
  await app.awaitTurn();
  await app.press(/ for \d+ point/);
  await app.press(/^Score/);
  await app.button(/^Waiting|^Review/).waitFor();
}

it("plays a whole game between browsers, through a reload, a lost connection and a killed server", async () => {
  const place = desk();
  let server = await serve(place);
  const { address, port } = server;
  const ann = await phone(address, "");
  await ann.start("yacht/room", ["Ann", "Bob", "bot:greedy"]);
  const link = await ann.page.getByLabel("The room's link").inputValue();
  const path = link.split("#/")[1];
  await ann.see("Waiting for 1 more player");
  let bob = await phone(address, path, "ann");
  await bob.see('The name "ann" is taken.');
  await bob.join("</script>Bob");
  await ann.see("Your turn");
  const watcher = await phone(address, path);
  await watcher.see("Watching");
  expect(await ann.button("Hint").count()).toBe(0);

  const mishaps = {
    1: () => ann.page.reload(),
    async 3() {
      await bob.context.setOffline(true);
      await bob.see("Reconnecting");
      await ann.see("away");
      await ann.awaitTurn();
      await ann.moving(() => ann.press(/^Roll/));
      await bob.context.setOffline(false);
      await bob.see("1 roll left");
    },
    async 5() {
      server.child.kill("SIGKILL");
      await server.closed;
      await ann.see("Reconnecting");
      server = await serve(place, `--port ${port}`);
      await ann.page.getByText("Reconnecting").waitFor({ state: "detached" });
    },
    async 7() {
      await bob.press("Menu");
      await bob.press("Carry my seat to another device");
      const carried = await bob.page.getByLabel("Your seat's link").inputValue();
      await bob.page.close();
      bob = await phone(address, carried.split("#/")[1]);
      await bob.page.waitForURL(link);
    },
  };
  for (let round = 0; round < 12; round++) {
    await mishaps[round]?.();
    await playTurn(ann);
    await playTurn(bob);
  }

  const log = await server.roomAt(path.split("/")[1]).log();
  const { finished, scores } = place.json("replay -", log);
  for (const app of [ann, bob, watcher]) {
    expect([finished, await app.awaitTurn()]).toEqual([true, false]);
    expect((await app.texts(".totals strong")).map((total) => Number.parseInt(total, 10))).toEqual(scores);
    await expect.poll(app.stored, PATIENT).toBe(app === watcher ? "" : log);
  }
  await watcher.press("Review");
  await watcher.see("Chances of winning");
  await ann.press("Rematch");
  await bob.press("Join the rematch");
  await bob.see("Round 1 of 12");
  await playTurn(bob);
  await ann.awaitTurn();
  expect([ann.page.url() === link, ann.page.url()]).toEqual([false, bob.page.url()]);
});

it("lists this device's rooms, with its own move first, and keeps a game that ended while it was away", async () => {
  const { address, makeRoom } = await serveHere();
  const app = await phone(address, "");
  const rooms = [];
  for (const [game, before] of [
    ["yacht", []],
    ["yahtzee", ["Bob"]],
    ["yahtzee-chance", []],
  ]) {
    const room = await makeRoom({ game, seats: ["person", "person"] }, ...before);
    await app.go(`room/${room.name}`);
    await expect
      .poll(() => app.page.getByLabel("The room's link").inputValue(), PATIENT)
      .toContain(room.name);
    await app.join("Ann");
    await app.see(/^you$/);
    rooms.push(room);
  }
  await app.go("");
  await app.see("Your rooms");
  for (const room of rooms) await room.join("Cy");
  await expect
    .poll(() => app.texts("[aria-label=Rooms] strong"), PATIENT)
    .toEqual(["Yacht Your move", "Yahtzee · Bob's turn", "Yahtzee chance · finished"]);
  expect(eventsIn(await app.stored())).toEqual(eventsIn(await rooms[2].log()));
  await app.go(`room/${"0".repeat(32)}`);
  await app.see("This room is gone");
});
