import { mkdirSync, readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { desk } from "./support/cli.js";
import { serve } from "./support/server.js";

it("prints its address first, serves the app under a strict policy, and stops cleanly on Ctrl-C", async () => {
  const { address, ask, child, closed, makeRoom } = await serve(desk());
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const { status, text, headers } = await ask("/");
  expect([status, text.slice(0, 15)]).toEqual([200, "<!doctype html>"]);
  expect(headers["content-security-policy"]).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';.*frame-ancestors 'none'$/,
  );
  await (await makeRoom({ game: "yacht", seats: ["bot:greedy", "person"] }, "Ann")).follow();
  child.kill("SIGINT");
  expect(await closed).toMatchObject({ status: 0, stdout: `${address}\n` });
});

it("says so when its port is busy", async () => {
  const place = desk();
  const { port } = await serve(place);
  expect(place.run(`serve --port ${port}`)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^dicelog: .*already in use.*--port\n$/),
  });
});

it.each([[["--port", "65536"]], [["--host", ""]], [["--url", "dice.example.org"]], [["--rooms", ""]]])(
  "refuses %j",
  (flags) => {
    expect(desk().run(["serve", ...flags])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(flags[0]),
    });
  },
);

it("lets only one server keep a folder of rooms", async () => {
  const place = desk();
  await serve(place);
  const second = await serve(place);
  expect([(await second.ask("/")).status, (await second.ask("/api/rooms", { body: {} })).status]).toEqual([
    200, 503,
  ]);
  expect(place.run("serve --port 0 --rooms data/dicelog/rooms")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("another dicelog"),
  });
});

it("serves no file from outside the app", async () => {
  const { ask } = await serve(desk());
  const paths = [
    "/../cli/main.js",
    "/assets/..%2f..%2fcli/main.js",
    "/%2e%2e/cli/package.json",
    "/api/rooms",
    "/api/rooms/..%2f.lock/log",
    "/constructor",
  ];
  expect(await Promise.all(paths.map(async (path) => (await ask(path)).status))).toEqual(
    paths.map(() => 404),
  );
});

it("takes no request from another site's page, or under a name that is not its own", async () => {
  const { ask, port } = await serve(desk(), "--port 0 --url https://dice.example.org");
  const statusWith = async (headers) =>
    (await ask("/api/rooms", { body: { game: "pig", seats: ["person"] }, headers })).status;
  const foreign = [
    { Origin: "http://other.example" },
    { Origin: "null" },
    { Origin: "http://127.0.0.1:1" },
    { "Sec-Fetch-Site": "cross-site" },
    { Host: `rebound.example:${port}`, Origin: `http://rebound.example:${port}` },
    { Host: "localhost.rebound.example" },
  ];
  const own = [
    {},
    { Origin: `http://127.0.0.1:${port}` },
    { Host: `localhost:${port}` },
    { Host: `[::1]:${port}` },
    { Host: "dice.example.org", Origin: "https://dice.example.org" },
    { Origin: "https://dice.example.org" },
  ];
  expect(await Promise.all([...foreign, ...own].map(statusWith))).toEqual([
    ...foreign.map(() => 403),
    ...own.map(() => 201),
  ]);
  expect(
    (await ask("/", { headers: { "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate" } })).status,
  ).toBe(200);
});

it("leaves rooms out of the host's own games, unless they are named", async () => {
  const place = desk();
  await (await serve(place)).makeRoom({ game: "yahtzee-chance", seats: ["person"] }, "Ann");
  expect([place.json("history").games.length, place.json("history data/dicelog/rooms").games.length]).toEqual(
    [0, 1],
  );
});

it("writes a site, over an earlier one but over nobody else's files", () => {
  const { run, read, write, path } = desk();
  expect([run("site a/b").status, run("site a/b").status]).toEqual([0, 0]);
  expect(read("a/b/index.html")).not.toMatch(/dicelog-rooms|(src|href)="(\/|http)/);
  mkdirSync(path("blog"));
  write("blog/index.html", "mine");
  expect(run("site blog")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("index.html is not dicelog's"),
  });
  expect([readdirSync(path("blog")), run("site blog/index.html").status]).toEqual([["index.html"], 1]);
});
