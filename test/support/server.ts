import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { startServer } from "@dicelog/server";
import { onTestFinished } from "vitest";
import { root } from "./cli.js";
import { cacheFolder } from "./tables.js";

/** The address that a running `dicelog serve` printed first. */
export async function listening(running) {
  const [text] = await Promise.race([
    once(running.child.stdout, "data"),
    running.closed.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
  const [address] = text.split("\n");
  return { ...running, address, port: new URL(address).port, ...client(address) };
}

/** A phone asks ahead for whatever a hint needs, so a plugin's game is learned only briefly. */
export function serve(place, flags = "--port 0") {
  const effort = flags.includes("--plugin") && !flags.includes("--effort") ? " --effort 0.002" : "";
  return listening(place.start(`serve ${flags}${effort}`));
}

/** The server in this process, where its limits can be made small. */
export async function serveHere({
  rooms = mkdtempSync(join(process.env.DICELOG_SCRATCH, "rooms-")),
  ...settings
} = {}) {
  const warnings = [];
  const server = await startServer({
    host: "127.0.0.1",
    port: 0,
    folders: { site: join(root, "dist/site"), rooms, cache: join(cacheFolder, "dicelog") },
    botWorker: pathToFileURL(join(root, "dist/cli/bot-worker.mjs")),
    warn: (problem) => warnings.push(problem),
    ...settings,
  });

  let closing = null;
  const close = () => {
    closing ??= server.close();
    return closing;
  };
  onTestFinished(close);
  return { server, close, rooms, warnings, address: server.own, ...client(server.own) };
}

export const withoutLabel = (log) => log.replace(/^\{"type":"GameLabel".*\n/, "");

export const eventsIn = (log) =>
  withoutLabel(log)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

function client(address) {
  const open = (path, { body, token, headers, method = body === undefined ? "GET" : "POST" } = {}) =>
    new Promise((resolve, reject) => {
      const all = { ...(token && { Authorization: `Bearer ${token}` }), ...headers };
      request(address, { path, method, headers: all, agent: false }, resolve)
        .on("error", reject)
        .end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
    });
  async function ask(path, settings) {
    const response = await open(path, settings);
    let text = "";
    for await (const chunk of response.setEncoding("utf8")) text += chunk;
    const isJson = response.headers["content-type"]?.startsWith("application/json") && text !== "";
    return { status: response.statusCode, headers: response.headers, text, ...(isJson && JSON.parse(text)) };
  }
  const roomAt = (name, tokens = [], hostToken = undefined) => {
    const at = (rest, settings) => ask(`/api/rooms/${name}${rest}`, settings);
    const room = {
      name,
      tokens,
      hostToken,
      at,
      change: (seat, body, token = hostToken) => at(`/seats/${seat}`, { token, body }),
      log: async () => (await at("/log")).text,
      view: (token) => at("", { token }),
      async join(player) {
        const answer = await at("/join", { body: { name: player } });
        if (answer.token) tokens[answer.seat] = answer.token;
        return answer;
      },
      /** Makes a move for whoever's turn it is. */
      async play(move) {
        const { seq, turn } = await room.view();
        return at("/moves", { token: tokens[turn], body: { seq, move } });
      },
      /** Gathers a stream's messages as they come. */
      async follow(settings, query = "") {
        const response = await open(`/api/rooms/${name}/events${query}`, settings);
        const messages = [];
        let rest = "";
        response
          .on("error", () => {})
          .setEncoding("utf8")
          .on("data", (text) => {
            const blocks = (rest + text).split("\n\n");
            rest = blocks.pop();
            for (const block of blocks)
              messages.push(
                Object.fromEntries(block.split("\n").map((line) => /^(\w*): (.*)/s.exec(line).slice(1))),
              );
          });
        const logged = () => messages.filter(({ event, data }) => data && !event);
        return {
          response,
          messages,
          logged,
          log: () =>
            logged()
              .map(({ data }) => `${data}\n`)
              .join(""),
          news: () => JSON.parse(messages.findLast(({ event }) => event === "room")?.data ?? "{}"),
        };
      },
    };
    return room;
  };
  async function makeRoom(plan, ...names) {
    const made = await ask("/api/rooms", { body: plan });
    if (made.status !== 201) throw new Error(made.text);
    const room = roomAt(made.room, [], made.hostToken);
    for (const name of names) await room.join(name);
    return room;
  }
  return { ask, roomAt, makeRoom };
}

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".png": "image/png",
};

/** A plain web host for a folder. Like many, it tells browsers to cache everything. */
export async function staticHost(folder) {
  const asked = [];
  const server = createServer(({ url }, response) => {
    const path = new URL(url, "http://host").pathname.replace(/\/$/, "/index.html");
    asked.push(path);
    try {
      const content = readFileSync(join(folder, path));
      response
        .writeHead(200, { "Content-Type": TYPES[extname(path)], "Cache-Control": "max-age=3600" })
        .end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { origin: `http://127.0.0.1:${server.address().port}/`, asked, close };
}
