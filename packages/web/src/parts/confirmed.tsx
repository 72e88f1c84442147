import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.js";

interface ConfirmedProps {
  readonly label: string;
  /** What it will do that cannot be taken back. */
  readonly warning: string;
  readonly answer: string;
  readonly onConfirm: () => unknown;
}

/** A button whose work takes a second tap, in another place. */
export function Confirmed({ label, warning, answer, onConfirm }: ConfirmedProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {label}…
      </button>
      {isAsking && (
        <div class="bar">
          <p>{warning}</p>
          <Button label={answer} look="button danger" onPress={onConfirm} />
        </div>
      )}
    </>
  );
}
