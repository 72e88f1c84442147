import { MAX_NAME_CODE_POINTS, MAX_PLAYERS } from "../basics/limits.js";
import { refuse } from "../basics/refusal.js";
import { quote, UNPRINTABLE } from "../basics/text.js";
import type { Player } from "./events.js";

export function checkName(name: string): string {
  if (name.trim() === "") refuse("usage", "a name cannot be empty");
  if (name.length > 2 * MAX_NAME_CODE_POINTS || [...name].length > MAX_NAME_CODE_POINTS)
    refuse("usage", `the name ${quote(name)} is longer than the limit of ${MAX_NAME_CODE_POINTS} characters`);
  if (UNPRINTABLE.test(name)) refuse("usage", `the name ${quote(name)} holds a control character`);
  // Decoding puts this character in place of bytes that it cannot read, so the real name is lost.
  if (name.includes("\ufffd")) refuse("usage", `the name ${quote(name)} is not valid UTF-8`);
  return name;
}

export function checkPlayers(players: readonly Player[], most = MAX_PLAYERS): readonly Player[] {
  if (players.length < 1 || players.length > most)
    refuse(
      "usage",
      `${most > MAX_PLAYERS ? "a round robin" : "a game"} seats 1 to ${most} players, not ${players.length}`,
    );
  const taken = new Set<string>();
  for (const { name, bot, external } of players) {
    for (const text of [name, bot ?? name]) checkName(text);
    if (external && bot === undefined) refuse("usage", `${quote(name)} is external but is no bot`);
    if (taken.has(name.normalize()))
      refuse("usage", `two players are called ${quote(name)}; names must differ`);
    taken.add(name.normalize());
  }
  return players;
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
  most?: number,
): readonly Player[] {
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
  return checkPlayers(players, most);
}
