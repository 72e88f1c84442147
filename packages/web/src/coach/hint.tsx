import {
  AGAINST_THE_BEST,
  caveatFor,
  describeCounselled,
  gapOf,
  LEARNED,
  type Measure,
  nameOf,
  worthOf,
} from "@dicelog/coach";
import type { Match } from "@dicelog/engine";
import { capitalised } from "@dicelog/engine/basics";
import { TOLERANCE } from "@dicelog/engine/game";
import { readable } from "@dicelog/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Awaited } from "../parts/awaited.js";
import { Dialog } from "../parts/dialog.js";
import { useResult } from "../parts/use-result.js";
import { askAbout, askAheadAbout } from "../worker/client.js";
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

/** As many as fit on a phone without scrolling. */
const MOST_COUNSELLED = 4;

type Asking = Pick<HintProps, "match" | "onSelect">;

function MoveList({
  match,
  onSelect,
  moves,
}: Asking & { readonly moves: readonly (readonly [move: string, worth: string])[] }): JSX.Element {
  return (
    <ol class="advice">
      {moves.map(([move, worth]) => (
        <li key={move}>
          <button type="button" class="line-button" onClick={() => onSelect(move)}>
            <strong>{capitalised(readable(nameOf(match.game, move)))}</strong> <span>{worth}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Advised(props: Asking): JSX.Element {
  const { match } = props;
  const result = useResult(() => askAbout(match, (worker, news) => worker.hint(news)), [match]);
  return (
    <Awaited result={result}>
      {({ moves, notes, ...measure }) => (
        <>
          {notes.length > 0 && <p>{notes.join(" ")}</p>}
          <MoveList
            {...props}
            moves={moves.map(({ move, value }, rank) => [
              move,
              rank === 0 ? worthOf(measure, value) : shortfallOf(measure, moves[0]?.value ?? 0, value),
            ])}
          />
          {measure.unit === "win-chance" && <p class="aside">{AGAINST_THE_BEST}</p>}
          {measure.horizon === "turn" && <p class="aside">{caveatFor(measure)}</p>}
          {measure.method === "learned" && <p class="aside">{LEARNED}</p>}
          <h3>Why</h3>
          <Reasons match={match} />
        </>
      )}
    </Awaited>
  );
}

function Counselled(props: Asking): JSX.Element {
  const result = useResult(
    () => askAbout(props.match, (worker, news) => worker.counsel(news)),
    [props.match],
  );
  return (
    <Awaited result={result}>
      {({ words, moves }) => (
        <>
          <p>{words.join(" ")}</p>
          <MoveList
            {...props}
            moves={moves.slice(0, MOST_COUNSELLED).map((one) => [one.move, describeCounselled(one)])}
          />
        </>
      )}
    </Awaited>
  );
}

/** Time for the table to be drawn, and for someone who opened the wrong game to leave it. */
const WARM_UP_AFTER_MS = 1000;

/** Asks for one hint unseen, so that whatever must be solved is ready when a real one is wanted. */
export function useWarmUp(match: Match, isReady: boolean): void {
  const first = useRef<Match>(undefined);
  if (isReady) first.current ??= match;
  useLayoutEffect(() => {
    const at = first.current;
    const timer = at && setTimeout(() => askAheadAbout(at), WARM_UP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [first.current]);
}

export function Hint({ match, onSelect, onClose }: HintProps): JSX.Element {
  const Body = match.game.secrets ? Counselled : Advised;
  function select(move: string): void {
    onSelect(move);
    onClose();
  }
  return (
    <Dialog title="Hint" onClose={onClose}>
      <Body match={match} onSelect={select} />
    </Dialog>
  );
}
