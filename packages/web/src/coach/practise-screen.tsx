import { DEFAULT_PRACTICE_COUNT, type PracticePosition } from "@dicelog/coach";
import { counted } from "@dicelog/engine/basics";
import { playerKey } from "@dicelog/engine/game";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Awaited } from "../parts/awaited.js";
import { TabScreen, titleOf } from "../parts/screen.js";
import { useResult } from "../parts/use-result.js";
import { readAllGames, readGame } from "../store/games.js";
import { mastered } from "../store/preferences.js";
import { askWorker } from "../worker/client.js";
import { type Puzzle, PuzzleScreen } from "./puzzle.js";

/** Enough that each player of a shared device has some. */
const MOST_GATHERED = 300;

function keyOf({ file, seq }: PracticePosition): string {
  return `${file}/${seq}`;
}

/** From one game, or from all. Across games, a position that was answered at the first try is not asked again. */
async function puzzlesFrom(id: string | undefined): Promise<readonly Puzzle[]> {
  const games = id ? [await readGame(id)] : await readAllGames();
  const known = new Set(id ? [] : mastered.peek());
  const positions = await askWorker((worker) => worker.exercises(games, MOST_GATHERED + known.size));
  return positions
    .filter((position) => !known.has(keyOf(position)))
    .flatMap((position) =>
      games.filter((game) => game.id === position.file).map((game) => ({ position, game })),
    );
}

interface Round {
  readonly puzzles: readonly Puzzle[];
  /** For each finished puzzle, whether it was solved at the first try. */
  readonly found: readonly boolean[];
}

interface OffersProps {
  readonly puzzles: readonly Puzzle[];
  readonly onStart: (chosen: readonly Puzzle[]) => void;
}

function Offers({ puzzles, onStart }: OffersProps): JSX.Element {
  if (puzzles.length === 0)
    return (
      <p class="empty">
        There is nothing to practise. When a move of yours costs something, you can try it again here.
      </p>
    );
  return (
    <ul class="panel rows">
      {[...new Set(puzzles.map(({ position }) => playerKey(position.player)))].map((key) => {
        const own = puzzles
          .filter(({ position }) => playerKey(position.player) === key)
          .slice(0, DEFAULT_PRACTICE_COUNT);
        return (
          <li key={key}>
            <button type="button" onClick={() => onStart(own)}>
              <strong>
                Practise as <bdi>{own[0]?.position.player}</bdi>
              </strong>
              <small>
                {counted(own.length, "position")} from{" "}
                {[...new Set(own.map(({ game }) => titleOf(game.summary.game)))].join(", ")}
              </small>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function PractiseScreen({ id }: { readonly id?: string }): JSX.Element {
  const [round, setRound] = useState<Round>();
  const puzzle = round?.puzzles[round.found.length];
  const [roundsEnded, setRoundsEnded] = useState(0);
  const result = useResult(() => puzzlesFrom(id), [roundsEnded]);
  if (round && puzzle) {
    const next = (isFound: boolean): void => {
      if (isFound) mastered.value = [...new Set([...mastered.peek(), keyOf(puzzle.position)])];
      setRound({ ...round, found: [...round.found, isFound] });
      if (puzzle === round.puzzles.at(-1)) setRoundsEnded(roundsEnded + 1);
    };
    const quit = (): void => {
      setRound(undefined);
      setRoundsEnded(roundsEnded + 1);
    };
    const place = `${round.found.length + 1} of ${round.puzzles.length}`;
    return <PuzzleScreen key={place} puzzle={puzzle} place={place} onDone={next} onQuit={quit} />;
  }
  return (
    <TabScreen title="Practise">
      <p class="tagline">Your costliest moves{id && " of this game"}, worst first. Find a better one.</p>
      {round && (
        <p class="success" role="status">
          You found {round.found.filter(Boolean).length} of {round.puzzles.length} at the first try.
        </p>
      )}
      <Awaited result={result}>
        {(puzzles) => (
          <Offers puzzles={puzzles} onStart={(chosen) => setRound({ puzzles: chosen, found: [] })} />
        )}
      </Awaited>
    </TabScreen>
  );
}
