import type { JSX } from "preact";
import { initialsOf } from "./words.js";

/** A player as a page shows one. */
export interface Seated {
  readonly seat: number;
  readonly name: string;
  readonly initials: string;
  /** A word to put beside the name, such as "away". */
  readonly note?: string;
  readonly hasWon?: boolean;
}

export function seated(players: readonly { readonly name: string }[]): readonly Seated[] {
  const initials = initialsOf(players.map(({ name }) => name));
  return players.map(({ name }, seat) => ({ seat, name, initials: initials[seat] ?? "" }));
}

export function Avatar({ player }: { readonly player: Seated | undefined }): JSX.Element {
  return (
    <span class={`avatar seat-${player?.seat}`} aria-hidden="true">
      {player?.initials}
    </span>
  );
}
