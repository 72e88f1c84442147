import { sameValue } from "@dicelog/engine/basics";
import type { Move, Spot } from "@dicelog/engine/game";
import type { ComponentChildren, JSX } from "preact";

export interface Tapping {
  /** Makes a button of each spot that has moves, and is given the one that a tap selects. */
  readonly onSelect?: (move: Move) => void;
  readonly selected?: Move;
}

interface SpotProps extends Tapping {
  readonly spot: Spot;
  readonly look: string;
  /** What a screen reader says of it. */
  readonly spoken: string;
  readonly children: ComponentChildren;
}

/** A track or a box. Where several moves use it, each tap selects the next. */
export function TappableSpot({
  spot: { moves = [] },
  look,
  spoken,
  onSelect,
  selected,
  children,
}: SpotProps): JSX.Element {
  const place = moves.findIndex((move) => sameValue(move, selected));
  const next = moves[(place + 1) % moves.length];
  return next && onSelect ? (
    <button
      type="button"
      class={`${look} offered`}
      aria-label={spoken}
      aria-pressed={place >= 0}
      onClick={() => onSelect(next)}
    >
      {children}
    </button>
  ) : (
    <div class={look} role="img" aria-label={spoken}>
      {children}
    </div>
  );
}
