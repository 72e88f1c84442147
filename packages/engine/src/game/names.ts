// People at one table must be able to tell each other apart.

import { refuse } from "../basics/refusal.js";
import { quote } from "../basics/text.js";
import type { Player } from "./events.js";
import { checkName } from "./players.js";

/** `Ann` and `ann` are one player. */
export function playerKey(name: string): string {
  return name.trim().toUpperCase().toLowerCase().normalize();
}

/** U+2800 is a Braille cell with no dots. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Cyrillic and Greek letters, each followed by the Latin letter that looks the same. */
const TWINS = new Map(
  "АA ВB ЕE ЅS ІI ЈJ КK МM НH ОO РP СC ТT ХX аa еe ѕs іi јj оo рp сc уy хx ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX οo"
    .split(" ")
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

function seenOf(name: string): string {
  return name.replace(UNSEEN, "").normalize("NFKC").replace(/\s+/g, " ").trim();
}

function inLatin(name: string): string {
  return name.normalize("NFD").replace(/./gu, (letter) => TWINS.get(letter) ?? letter);
}

export function lookAlike(one: string, other: string): boolean {
  const [a, b] = [seenOf(one), seenOf(other)];
  return playerKey(a) === playerKey(b) || playerKey(inLatin(a)) === playerKey(inLatin(b));
}

/** For a new game. A stored log or script may have names that only look alike. */
export function checkTellApart(players: readonly Player[]): readonly Player[] {
  for (const [seat, { name }] of players.entries()) {
    const twin = players.slice(0, seat).find((other) => lookAlike(other.name, name));
    if (twin)
      refuse("usage", `${quote(twin.name)} and ${quote(name)} would count as one player; names must differ`);
  }
  return players;
}

export function visibleName(typed: string): string {
  const name = checkName(typed.trim());
  return /[^\s\p{M}]/u.test(seenOf(name)) ? name : refuse("usage", `the name ${quote(name)} looks blank`);
}
