// In a room, people pick their own names, and must be able to tell each other apart.

import { playerKey } from "@dicelog/coach";
import { quote, refuse } from "@dicelog/engine/basics";
import { checkName } from "@dicelog/engine/game";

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

export function visibleName(typed: string): string {
  const name = checkName(typed.trim());
  return /[^\s\p{M}]/u.test(seenOf(name)) ? name : refuse("usage", `the name ${quote(name)} looks blank`);
}
