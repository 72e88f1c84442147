import { counted, type Input, orRefuse, sentence } from "@dicelog/engine";
import { readable } from "@dicelog/ui";
import type { JSX } from "preact";
import { type LocalState, redoStackOf } from "../game/local-game.js";

interface CorrectionNoteProps {
  readonly state: LocalState;
  readonly onEnter: (inputs: readonly Input[]) => void;
}

/** Says what a correction is waiting for. */
export function CorrectionNote({ state, onEnter }: CorrectionNoteProps): JSX.Element {
  const { match, correction } = state;
  const redo = redoStackOf(state);
  const { next } = redo;
  if (!next || !match.takes(next))
    return (
      <div class="note" role="status">
        <p>{sentence(readable(redo.whyNotIn(match)))} Go on from here, and the later entries will follow.</p>
      </div>
    );
  const step = orRefuse(match.fork().apply(next));
  redo.follow(step);
  // A move that only calls for dice is one entry with them.
  const asItWas = step.emitted.length === 0 && redo.next ? [next, redo.next] : [next];
  const later = redo.size - (asItWas.length - 1) - (correction?.undoneBefore ?? 0);
  return (
    <div class="note" role="status">
      <p>
        Correcting: enter it anew
        {later > 0 && `, and ${counted(later, "later entry", "later entries")} will follow`}.
      </p>
      <button type="button" class="link" onClick={() => onEnter(asItWas)}>
        Leave it
      </button>
    </div>
  );
}
