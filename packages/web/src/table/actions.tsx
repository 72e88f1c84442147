import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The second half of a double tap comes within this many milliseconds. */
const SETTLE_MS = 300;

export interface Action {
  readonly label: string;
  /** Without this it is disabled, but keeps the focus. */
  readonly act?: () => void;
  readonly isMain?: boolean;
}

interface ActionsProps {
  readonly actions: readonly Action[];
  readonly position: string;
}

/** The buttons under the dice. For a moment after `position` changes, a tap is taken to be meant for the last one. */
export function Actions({ actions, position }: ActionsProps): JSX.Element {
  const [settled, setSettled] = useState(position);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(position), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [position]);
  const isSettled = settled === position;
  return (
    <div class="actions">
      {actions.map(({ label, act, isMain }, place) => (
        <button
          key={place}
          type="button"
          class={`button${isMain && act ? " main" : ""}${act ? " live" : ""}`}
          aria-disabled={!act || !isSettled}
          onClick={isSettled ? act : undefined}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
