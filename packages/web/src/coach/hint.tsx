import { caveatFor, gapOf, LEARNED, type Measure, nameOf, worthOf } from "@dicelog/coach";
import type { Match } from "@dicelog/engine";
import { capitalised } from "@dicelog/engine/basics";
import { TOLERANCE } from "@dicelog/engine/game";
import { readable } from "@dicelog/ui";
import type { JSX } from "preact";
import { Awaited } from "../parts/awaited.js";
import { Dialog } from "../parts/dialog.js";
import { useResult } from "../parts/use-result.js";
import { askAbout } from "../worker/client.js";
import { Reasons } from "./reasons.js";

interface HintProps {
  readonly match: Match;
  readonly onSelect: (move: string) => void;
  readonly onClose: () => void;
}

function shortfallOf(measure: Measure, best: number, value: number): string {
  const gap = Math.abs(best - value);
  return gap > TOLERANCE ? gapOf(measure, -gap) : "just as good";
}

export function Hint({ match, onSelect, onClose }: HintProps): JSX.Element {
  const result = useResult(() => askAbout(match, (worker, news) => worker.hint(news)), [match]);
  function select(move: string): void {
    onSelect(move);
    onClose();
  }
  return (
    <Dialog title="Hint" onClose={onClose}>
      <Awaited result={result}>
        {({ moves, notes, ...measure }) => (
          <>
            {notes.length > 0 && <p>{notes.join(" ")}</p>}
            <ol class="advice">
              {moves.map(({ move, value }, rank) => (
                <li key={move}>
                  <button type="button" class="line-button" onClick={() => select(move)}>
                    <strong>{capitalised(readable(nameOf(match.game, move)))}</strong>{" "}
                    <span>
                      {rank === 0
                        ? worthOf(measure, value)
                        : shortfallOf(measure, moves[0]?.value ?? 0, value)}
                    </span>
                  </button>
                </li>
              ))}
            </ol>
            {measure.horizon === "turn" && <p class="aside">{caveatFor(measure)}</p>}
            {measure.method === "learned" && <p class="aside">{LEARNED}</p>}
            <h3>Why</h3>
            <Reasons match={match} />
          </>
        )}
      </Awaited>
    </Dialog>
  );
}
