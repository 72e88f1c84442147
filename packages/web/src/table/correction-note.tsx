import type { Match } from "@dicelog/engine";
import { counted, sentence } from "@dicelog/engine/basics";
import { readable } from "@dicelog/ui";
import type { JSX } from "preact";
import { Button } from "../parts/button.js";

interface CorrectionNoteProps {
  readonly match: Match;
  readonly onCancel: () => void;
}

/** Says what a correction is waiting for. */
export function CorrectionNote({ match, onCancel }: CorrectionNoteProps): JSX.Element {
  const objection = match.objectionToRedo();
  if (objection)
    return (
      <div class="note cluster" role="status">
        <p>{sentence(readable(objection))} Go on from here, and the later entries will follow.</p>
        <Button label="Cancel" look="link" onPress={onCancel} />
      </div>
    );
  const { undone, correction } = match.redo();
  const later = undone && correction ? undone.size - correction.undoneBefore : 0;
  return (
    <div class="note cluster" role="status">
      <p>
        Correcting: enter it anew
        {later > 0 && `, and ${counted(later, "later entry", "later entries")} will follow`}.
      </p>
      <Button label="Cancel" look="link" onPress={onCancel} />
    </div>
  );
}
