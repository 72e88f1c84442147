import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DOUBLE_TAP_MS } from "../page/double-taps.js";
import { useOneAtATime } from "../parts/use-one-at-a-time.js";

export interface Action {
  readonly label: string;
  /** Without a handler the button is disabled, but keeps the focus. */
  readonly act?: () => unknown;
  /** Why it cannot be done yet. */
  readonly reason?: string;
  readonly isMain?: boolean;
  readonly isSelected?: boolean;
}

interface ActionsProps {
  readonly actions: readonly Action[];
  readonly position: string;
}

/** The buttons under the dice. For a moment after `position` changes, a tap is taken to be meant for the last one. */
export function Actions({ actions, position }: ActionsProps): JSX.Element {
  const [settled, setSettled] = useState(position);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(position), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [position]);
  const isSettled = settled === position;
  const alone = useOneAtATime();
  return (
    <div class="actions">
      {actions.map(({ label, act, isMain, isSelected }, place) => (
        <button
          key={place}
          type="button"
          class={`button${isMain && act ? " main" : ""}${act ? " live" : ""}`}
          aria-current={isSelected || undefined}
          aria-disabled={!act || !isSettled}
          onClick={isSettled ? () => alone(act) : undefined}
        >
          {label}
        </button>
      ))}
      {actions.flatMap(({ label, reason }) => (reason ? <p key={label}>{`${label}: ${reason}.`}</p> : []))}
    </div>
  );
}
