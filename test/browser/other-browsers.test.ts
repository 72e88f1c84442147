import { expect, it } from "vitest";
import { has } from "../support/cli.js";
import { firefox, walk, webkit } from "../support/other-browsers.js";
import { serveHere } from "../support/server.js";

for (const [name, program, start] of [
  ["Firefox", "firefox-esr", firefox],
  ["WebKitGTK", "WebKitWebDriver", webkit],
]) {
  it.skipIf(!has(program))(`plays, solves, resumes, reviews and joins a room in ${name}`, async () => {
    const { address, makeRoom } = await serveHere();
    const { open, run } = await start();
    const turn = [
      ["button", "^Die 5"],
      ["button", "^Roll 4"],
      ["span", "^1 roll left"],
      ["button", "^choice for"],
      ["button", "^Score"],
    ];
    await open(address);
    const card = await run(walk, [
      ["a", "^Yacht"],
      ["button", "^Start"],
      ["button", "^Hint"],
      ["h3", "^Best:"],
      ["button", "^Close"],
      ...turn,
      ["button", "^Skip"],
      ["button", "^Roll 5"],
      ["span", "^1 roll left"],
      [".card", "total"],
    ]);
    await open("about:blank");
    await open(address);
    expect(
      await run(walk, [
        ["a", "under way"],
        [".card", "total"],
      ]),
    ).toBe(card);
    expect(
      await run(walk, [
        ["button", "^Menu"],
        ["a", "^Review so far"],
        [".lead", "."],
      ]),
    ).toMatch(/^So far the dice/);

    // What is exported comes back with its date, once the site's data has gone.
    await open(`${address}#/games`);
    const row = await run(walk, [[".rows li", "Yacht"]]);
    await run(async () => {
      URL.createObjectURL = (file) => Object.assign(window, { exported: file }) && "#/games";
      HTMLAnchorElement.prototype.click = () => {};
    });
    await run(walk, [["button", "Export all"]]);
    await run(async () => {
      while (!window.exported) await new Promise((resolve) => setTimeout(resolve, 20));
      await new Promise((resolve) =>
        indexedDB.deleteDatabase("dicelog").addEventListener("success", resolve),
      );
      const picked = new DataTransfer();
      const label = '{"type":"GameLabel","id":"old","played":"2020-02-03T12:00:00Z"}\n';
      picked.items.add(new File([window.exported, label, window.exported], "all.jsonl"));
      Object.assign(document.querySelector("input[type=file]"), { files: picked.files }).dispatchEvent(
        new Event("change", { bubbles: true }),
      );
    });
    await run(walk, [
      [".imported p", "2 new games"],
      [".rows li", "2020"],
    ]);
    expect((await run(walk, [[".rows li", "Yacht"]])).slice(0, 20)).toBe(row.slice(0, 20));
    await open("about:blank");

    const room = await makeRoom({ game: "yacht", seats: ["person", "person"] });
    await open(`${address}#/room/${room.name}`);
    await run(walk, [
      ["form input", "", "Ann"],
      ["button", "^Join"],
      ["small", "^you"],
    ]);
    await room.join("Bob");
    await run(walk, [...turn, [".turn", "^Bob's turn"]]);
    expect(await room.view()).toMatchObject({ turn: 1, seq: 6 });
  });
}
