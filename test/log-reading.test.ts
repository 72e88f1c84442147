import { readFileSync } from "node:fs";
import { builtInGames } from "@dicelog/api";
import { LogReader, loggedEvents, parseRecording } from "@dicelog/engine";
import { attempt } from "@dicelog/engine/basics";
import { formatLog } from "@dicelog/engine/game";
import { describe, expect, it } from "vitest";
import { root, savedForms } from "./support/cli.js";

const stored = (name) => readFileSync(`${root}/fixtures/logs/format-1/${name}.jsonl`, "utf8");
const log = stored("big-pig-seeded");
const game = builtInGames.find(({ name }) => name === "big-pig");
const lines = log.trimEnd().split("\n");

function read(content, chunkSize = 1 << 16) {
  const bytes = Buffer.from(content);
  const reader = new LogReader(builtInGames);
  const { left, right } = attempt(() => {
    for (let at = 0; at < bytes.length; at += chunkSize) reader.push(bytes.subarray(at, at + chunkSize));
    return reader.end();
  });
  return left ?? right;
}

const reshaped = (reshape) => (text) => text.replace(/.+/g, (line) => reshape(JSON.parse(line)));

describe.each(
  Object.entries({
    ...savedForms,
    "other key orders": reshaped((event) =>
      JSON.stringify(Object.fromEntries(Object.entries(event).reverse())),
    ),
    "lone carriage returns": (text) => text.replaceAll("\n", "\r"),
    "no line endings": (text) => text.replaceAll("\n", ""),
    "pretty-printed events": reshaped((event) => JSON.stringify(event, null, 2)),
    "an array": (text) => `[${text.trim().split("\n")}]`,
    "a pretty-printed array": (text) => JSON.stringify(JSON.parse(`[${text.trim().split("\n")}]`), null, 2),
    spaces: reshaped((event) => ` ${JSON.stringify(event, null, 1).replaceAll("\n", "")} `),
  }),
)("a log with %s", (_, save) => {
  it("reads as the clean one does", () => {
    expect(formatLog([...loggedEvents(parseRecording(save(log), [game]))])).toBe(log);
  });

  it.each([1, 7, 100])("reads the same in chunks of %i bytes", (size) => {
    expect(read(save(log), size)).toMatchObject({ games: 1, events: lines.length, tornLine: undefined });
  });
});

it.each(["utf8", "utf16le"])(
  "reads a log in %s that is cut at any byte after its first event",
  (encoding) => {
    const short = `\ufeff${lines.slice(0, 5).join("\n")}\n`;
    const bytes = Buffer.from(short, encoding);
    const ends = [...short.matchAll(/\n/g)].map(({ index }) =>
      Buffer.byteLength(short.slice(0, index), encoding),
    );
    for (let length = ends[0]; length <= bytes.length; length++) {
      expect(read(bytes.subarray(0, length)).events, `${length} bytes`).toBe(
        ends.filter((end) => end <= length).length,
      );
    }
  },
);

it.each(["le", "be"])("names the cause for UTF-16%s that has no byte-order mark", (order) => {
  const bytes = Buffer.from(log, "utf16le");
  expect(read(order === "le" ? bytes : bytes.swap16()).message).toContain("no byte-order mark");
});

it("reads logs that were joined, byte-order marks and all", () => {
  expect(read(`\ufeff${lines.slice(0, 9).join("\n")}\n\ufeff${stored("yacht-seeded")}${log}`)).toMatchObject({
    games: 3,
  });
});

it.each([
  [1, '"format":1', '"format":2,"colour":1', "format 2, newer"],
  [1, '"format":1', '"format":1,"colour":1', 'unknown field "colour"'],
  [1, '"target":100', '"target":100,"limit":1', 'unknown field "limit"'],
  [1, '"target":100', '"target":1001', "from 1 to 1000"],
  [1, '"name":"Zoë"', '"name":"Zoë","age":9', 'unknown field "age"'],
  [1, "Zoë", "\\u001b[2J", "control character"],
  [1, "Zoë", "ë".repeat(65), "limit of 64"],
  [1, "big-pig", "big-pug", "Did you mean big-pig?"],
  [2, "{", "[", "one JSON object"],
  [2, '"seq":1', '"seq":01', "one JSON object"],
  [2, "TurnStarted", "TurnStart", "unknown event type"],
  [2, "}", ',"__proto__":0}', 'unknown field "__proto__"'],
  [2, "}", `,"x":"${"x".repeat(70_000)}"}`, "limit of 64 KiB"],
  [2, '"type"', "“type”", "a curly quote"],
  [2, '"player":', '"player":\u00a0', "a non-breaking space in place of a value, at column 40: …"],
  [2, "}", "", "never closed"],
  [3, '"points":7', '"points":99,"points":7', 'the key "points" twice'],
  [1, '"target":100', '"target":1,"t\\u0061rget":100', 'the key "target" twice'],
  [1, '{"target":100}', "[]", 'expected an object in "options"'],
  [3, "[5,2]", "[2,5]", "the seed's dice=5,2"],
  [3, "[5,2]", "[5,7]", "faces from 1 to 6"],
  [
    3,
    '"points":7',
    '"points":8',
    "expected Rolled player=0 dice=5,2 points=7, found Rolled player=0 dice=5,2 points=8",
  ],
  [3, '"points":7', '"points":7.5', "a whole number"],
])("refuses line %i with %s changed (%#)", (line, before, after, message) => {
  // The sound log goes first, so that its lines are familiar when the bad one comes.
  expect(read(log + log.replace(lines[line - 1], lines[line - 1].replace(before, after)))).toMatchObject({
    line: lines.length + line,
    message: expect.stringContaining(message),
  });
});

it("never lets a familiar line hide a second seq", () => {
  const twice = log.replace(/\{"seq":\d+,"type":"TurnStarted","player":0/g, '$&,"seq":1');
  expect(read(twice).message).toContain('the key "seq" twice');
});

it("refuses Undone with seeded dice, and one that names a point where nothing was awaited", () => {
  expect(read(`${lines.slice(0, 3).join("\n")}\n{"seq":3,"type":"Undone","to":1}\n`).message).toContain(
    "manual dice",
  );
  const manual = stored("yahtzee-manual");
  expect(read(`${manual}{"seq":16,"type":"Undone","to":4}\n`)).toMatchObject({ events: 17 });
  for (const to of [0, 3, 5, 6, 16]) {
    expect(read(`${manual}{"seq":16,"type":"Undone","to":${to}}\n`).message).toContain("standing event");
  }
});

it("reads an array on one line that is far past the limit on a line, but not one that is cut", () => {
  const array = `[${Array(40).fill(lines)}]`;
  expect([array.length > 131_072, read(array).games]).toEqual([true, 40]);
  expect(read(array.slice(0, -1)).message).toContain("before its array");
});

it.each([
  ['"points":7}', '"points:7}'],
  ['"points":7}', '"points":7]'],
  ['"points":7}', '"points":7;'],
  ['"points":7}', '"pionts":7'],
  ['"dice":[5,2]', '"dice:[5,2]'],
  ['"dice":[5,2]', '"dice":{5,2]'],
  ['"Rolled","player":0,"dice":[5,2],"points":7}', '"Roled","player":0'],
])("takes a last line with %s as %s for a typo, not for a torn write", (before, after) => {
  expect(read(lines.slice(0, 3).join("\n").replace(before, after))).toMatchObject({ kind: "log", line: 3 });
});

it("takes zeros after a cut for a torn write", () => {
  expect(read(`${lines.slice(0, 3).join("\n").slice(0, -9)}\0\0\0`)).toMatchObject({
    events: 2,
    tornLine: 3,
  });
});
