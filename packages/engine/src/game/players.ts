import { isLeft, right } from "fp-ts/lib/Either.js";
import { MAX_NAME_CODE_POINTS, MAX_PLAYERS } from "../result/limits.js";
import { fail, type Result } from "../result/problem.js";
import { quote, UNPRINTABLE } from "../result/text.js";
import type { Player } from "./events.js";

export function checkName(name: string): Result<string> {
  if (name.trim() === "") return fail("usage", "a name cannot be empty");
  if (name.length > 2 * MAX_NAME_CODE_POINTS || [...name].length > MAX_NAME_CODE_POINTS) {
    return fail(
      "usage",
      `the name ${quote(name)} is longer than the limit of ${MAX_NAME_CODE_POINTS} code points`,
    );
  }
  if (UNPRINTABLE.test(name)) return fail("usage", `the name ${quote(name)} holds a control character`);
  // Decoding puts this character in place of bytes that it cannot read, so the real name is lost.
  if (name.includes("\ufffd")) return fail("usage", `the name ${quote(name)} is not valid UTF-8`);
  return right(name);
}

export function checkPlayers(players: readonly Player[]): Result<readonly Player[]> {
  if (players.length < 1 || players.length > MAX_PLAYERS) {
    return fail("usage", `a game seats 1 to ${MAX_PLAYERS} players, not ${players.length}`);
  }
  const taken = new Set<string>();
  for (const { name, bot, external } of players) {
    const flaw = [name, bot ?? name].map(checkName).find(isLeft);
    if (flaw) return flaw;
    if (external && bot === undefined) return fail("usage", `${quote(name)} is external but is no bot`);
    if (taken.has(name.normalize()))
      return fail("usage", `two players are called ${quote(name)}; names must differ`);
    taken.add(name.normalize());
  }
  return right(players);
}

const BOT_SEAT = /^(?:(.*?)\s*=\s*)?bot:\s*(.*)$/is;

/** A seat as it is written. A bot needs no name. */
export type Seat =
  { readonly name: string; readonly bot?: undefined } | { readonly name?: string; readonly bot: string };

/** Reads `Ann`, `bot:optimal` or `Hal=bot:hold-at-25`. */
export function parseSeat(text: string): Seat {
  const [, name, bot] = BOT_SEAT.exec(text.trim()) ?? [];
  return bot === undefined ? { name: text.trim() } : { name, bot };
}

export function playersIn(
  seats: readonly Seat[],
  externalBots: readonly string[],
): Result<readonly Player[]> {
  const repeats = new Map<string, number>();
  const players = seats.map((seat): Player => {
    if (seat.bot === undefined) return { name: seat.name };
    const external = externalBots.includes(seat.bot);
    const bot = external ? seat.bot : seat.bot.toLowerCase();
    const role = external ? { bot, external } : { bot };
    if (seat.name !== undefined) return { name: seat.name, ...role };
    const repeat = (repeats.get(bot) ?? 0) + 1;
    repeats.set(bot, repeat);
    return { name: repeat === 1 ? bot : `${bot} ${repeat}`, ...role };
  });
  return checkPlayers(players);
}
