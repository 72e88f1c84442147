// The least that a durable server could do: append each request to a file of its path's, and sync it before answering.

import { open } from "node:fs/promises";
import { createServer } from "node:http";

/** @type {Map<string, Promise<import("node:fs/promises").FileHandle>>} */
const files = new Map();

const server = createServer((request, response) => {
  const name = (request.url ?? "").replace(/\W/g, "");
  let line = "";
  request.on("data", (chunk) => {
    line += chunk;
  });
  request.on("end", async () => {
    if (!files.has(name)) files.set(name, open(`${process.argv[2]}/${name}`, "a"));
    const file = await files.get(name);
    await file?.write(`${line}\n`);
    await file?.datasync();
    response.end("{}");
  });
});

server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }, () =>
  console.log(`http://127.0.0.1:${Object(server.address()).port}/`),
);
process.on("SIGINT", () => process.exit());
