import type { Match } from "@dicelog/engine";
import type { Board, Die } from "@dicelog/engine/game";
import { useState } from "preact/hooks";

/** What a person has tapped, but not yet played. Moves are as they are typed, and are absent where they are not legal. */
export interface Choice {
  readonly dice: readonly Die[];
  readonly box: string | undefined;
  /** The move that throws again, and the one that ends the turn. */
  readonly roll: string | undefined;
  readonly finish: string | undefined;
  toggle(place: number): void;
  pick(box: string): void;
  /** Taps whatever makes this move. */
  select(move: string): void;
}

interface Taps {
  readonly position: string;
  readonly kept: readonly boolean[];
  readonly box?: string;
}

/** The taps are forgotten when `position` changes. `match` is absent while nobody here may move. */
export function useChoice(board: Board, match: Match | undefined, position: string): Choice {
  const [latest, setTaps] = useState<Taps>();
  const { kept, box } =
    latest?.position === position ? latest : { kept: board.dice.map((die) => die.kept), box: undefined };
  const dice = board.dice.map(({ face }, place) => ({ face, kept: kept[place] === true }));
  const faces = dice.filter((die) => die.kept).map(({ face }) => face);
  const moves = match?.legalMoves().map((move) => match.game.notation.format(move)) ?? [];
  const legal = (move: string): string | undefined => (moves.includes(move) ? move : undefined);
  return {
    dice,
    box,
    roll: legal(faces.length > 0 ? `keep ${faces.join(" ")}` : "roll"),
    finish: legal(box === undefined ? "pass" : `score ${box}`),
    toggle: (place) => setTaps({ position, kept: kept.with(place, !kept[place]) }),
    pick: (picked) => setTaps({ position, kept, box: picked }),
    select(move) {
      const [verb, ...words] = move.split(" ");
      if (verb === "score") return setTaps({ position, kept, box: words[0] });
      const wanted = dice.map(
        ({ face }) => words.includes(`${face}`) && words.splice(words.indexOf(`${face}`), 1).length > 0,
      );
      setTaps({ position, kept: wanted });
    },
  };
}
