import { Writable } from "node:stream";
import { expect, it } from "vitest";
import { Stream } from "./stream.js";

function stalledReader() {
  const lines = Array.from({ length: 5000 }, (_, seq) => `{"seq":${seq}}`);
  const reader = { taken: "", resume: () => {} };
  const response = new Writable({
    write(chunk, _, done) {
      reader.taken += chunk;
      reader.resume = done;
    },
  });
  const stream = new Stream(
    { linesFor: () => lines, viewFor: () => ({}) },
    Object.assign(response, { writeHead() {}, removeHeader() {} }),
    { lastSeen: -1 },
  );
  stream.catchUp();
  return { stream, response, reader };
}

it("holds little for a slow reader, and sends it everything in the end", async () => {
  const { stream, response, reader } = stalledReader();
  for (let moves = 0; moves < 100; moves++) stream.catchUp(true);
  expect(response.writableLength).toBeLessThan(25_000);
  while (response.writableLength > 0)
    await new Promise((resolve) => setImmediate(() => resolve(reader.resume())));
  expect(reader.taken.match(/^id: \d+/gm)).toEqual(Array.from({ length: 5000 }, (_, seq) => `id: ${seq}`));
});

it("drops a reader that has taken nothing for too long", () => {
  const { stream, response } = stalledReader();
  stream.sweep(60_000);
  expect(response.destroyed).toBe(false);
  stream.sweep(-1);
  expect(response.destroyed).toBe(true);
});
