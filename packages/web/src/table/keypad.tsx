import { faceLabelled, labelOn } from "@dicelog/engine";
import { type DieKind, dieShowing, facesOf, sidesOf } from "@dicelog/engine/game";
import { Face } from "@dicelog/ui";
import type { JSX, TargetedSubmitEvent } from "preact";

/** A die with more numbers than this has its face typed. */
const MOST_KEYS = 20;

interface KeypadProps {
  readonly kind: DieKind;
  /** Without a handler the keypad is disabled, but keeps the focus. */
  readonly onFace: ((label: string) => void) | undefined;
}

function NumberPad({ kind, onFace }: KeypadProps): JSX.Element {
  function enter(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onFace?.(`${Number(new FormData(event.currentTarget).get("face"))}`);
    event.currentTarget.reset();
  }
  return (
    <form class="row copy" onSubmit={enter}>
      <input
        name="face"
        type="number"
        min={1}
        max={sidesOf(kind)}
        required
        aria-label={`The face of the d${sidesOf(kind)}`}
      />
      <button type="submit" class="button main" aria-disabled={!onFace}>
        Enter
      </button>
    </form>
  );
}

/** A key for each different face of the next die. A key outlasts its die, so that a quick second tap on it counts. */
export function Keypad({ kind, onFace }: KeypadProps): JSX.Element {
  if (typeof kind === "number" && kind > MOST_KEYS) return <NumberPad kind={kind} onFace={onFace} />;
  const keys = facesOf(kind)
    .map((face) => dieShowing(kind, face))
    .filter(({ face, label = "" }) => typeof kind === "number" || faceLabelled(kind, label) === face);
  return (
    <fieldset class="keypad" aria-label="The faces thrown">
      {keys.map((die) => (
        <button
          key={labelOn(kind, die.face)}
          type="button"
          aria-label={typeof kind === "number" ? `Threw a ${die.face}` : `Threw ${die.label}`}
          aria-disabled={!onFace}
          onClick={() => onFace?.(labelOn(kind, die.face))}
        >
          <Face {...die} />
        </button>
      ))}
    </fieldset>
  );
}
