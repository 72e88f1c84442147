// How a script writes values. Double quotes are JSON's. People also copy values from command lines
// and word processors, so other quotes are taken off too, and what they hold is read as it stands.

import { parseJson, printable } from "@dicelog/engine/basics";
import { type Player, parseSeat, type Seat } from "@dicelog/engine/game";

const QUOTED = String.raw`(?:"(?:[^"\\]|\\.)*"|["“][^"“”]*["”]|'[^']*'|‘[^‘’]*’)`;
const WHOLLY_QUOTED = new RegExp(`^${QUOTED}$`, "s");
// A quote in the middle of a word, as in O'Brien, opens nothing.
const QUOTED_VALUE = String.raw`(?<=^|[\s,;=])${QUOTED}(?=$|[\s,;=])`;

/** The text with each quoted value blanked out, so that a search finds only what stands outside them. */
function masked(text: string): string {
  return text.replace(new RegExp(QUOTED_VALUE, "gs"), (value) => "_".repeat(value.length));
}

export function withoutComment(text: string): string {
  const start = text.includes("#") ? masked(text).search(/(?<!\S)#/) : -1;
  return start < 0 ? text : text.slice(0, start).trimEnd();
}

/** Splits the text where the separator, which must be global, matches outside quotes. */
export function splitOutsideQuotes(text: string, separator: RegExp): readonly string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { 0: found, index } of masked(text).matchAll(separator)) {
    pieces.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...pieces, text.slice(start)];
}

/** What stands between the quotes, and how to read any part of it. */
function opened(text: string): { body: string; read: (part: string) => string } | undefined {
  if (!WHOLLY_QUOTED.test(text)) return undefined;
  const isJson = typeof parseJson(text) === "string";
  return {
    body: text.slice(1, -1),
    read: (part) => (isJson ? String(parseJson(`"${part}"`) ?? part) : part),
  };
}

export function parseValue(text: string): string {
  const quoted = opened(text);
  return quoted ? quoted.read(quoted.body) : text;
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function inQuotes(text: string): string {
  return printable(JSON.stringify(text)).replace(/[\ufffd\ufeff]/g, escaped);
}

export function formatScriptValue(text: string): string {
  return /^[\w/.,-]+$/.test(text) ? text : inQuotes(text);
}

function seatFrom(text: string, read: (part: string) => string): Seat {
  const seat = parseSeat(text);
  return seat.name === undefined ? seat : { ...seat, name: read(seat.name) };
}

/** A list in one pair of quotes is still a list. An escaped character is always part of a name. */
export function parseSeatList(text: string): readonly Seat[] {
  const whole = opened(text);
  if (whole) return whole.body.split(",").map((seat) => seatFrom(seat, whole.read));
  return splitOutsideQuotes(text, masked(text).includes(",") ? /,/g : /;/g).map((seat) => {
    const quoted = opened(seat.trim());
    return quoted ? seatFrom(quoted.body, quoted.read) : seatFrom(seat, parseValue);
  });
}

export function formatSeatList(players: readonly Player[]): string {
  const ambiguous =
    players.length === 1 ? /(?<=bot):|(?<=^")\s|\s(?="$)|,/gi : /(?<=bot):|(?<=^")\s|\s(?="$)/gi;
  return players
    .map(({ name, bot }) => {
      const isPlain = /^[\p{L}\p{N}-]+( [\p{L}\p{N}-]+)*$/u.test(name);
      return (
        (isPlain ? name : inQuotes(name).replace(ambiguous, escaped)) +
        (bot === undefined ? "" : `=bot:${bot}`)
      );
    })
    .join(", ");
}

/** A field of an event, as an expectation must give it. */
export function fieldText(value: unknown): string {
  if (typeof value === "string") return value;
  return Array.isArray(value) && value.every(Number.isFinite)
    ? value.join(",")
    : String(JSON.stringify(value));
}
