import { doing, nameOf, type PracticePosition, stakeOf } from "@dicelog/coach";
import { boardIn } from "@dicelog/engine";
import { capitalised } from "@dicelog/engine/basics";
import { scoringOf, splitLines } from "@dicelog/engine/game";
import { readable, seated } from "@dicelog/ui";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { openGame } from "../game/open-game.js";
import { notifyOfRefusal } from "../notices.js";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { InnerScreen, titleOf } from "../parts/screen.js";
import type { KeptGame } from "../store/games.js";
import { ThrownDice } from "../table/thrown-dice.js";
import { useChoice } from "../table/use-choice.js";
import { askAbout } from "../worker/client.js";
import { Reasons } from "./reasons.js";

export interface Puzzle {
  readonly position: PracticePosition;
  readonly game: KeptGame;
}

interface PuzzleProps {
  readonly puzzle: Puzzle;
  readonly place: string;
  readonly onDone: (isFoundAtFirst: boolean) => void;
  readonly onQuit: () => void;
}

export function PuzzleScreen({
  puzzle: { position, game },
  place,
  onDone,
  onQuit,
}: PuzzleProps): JSX.Element {
  const match = useMemo(() => openGame(splitLines(game.log).slice(0, position.seq)), [position]);
  const board = boardIn(match);
  const [wrong, setWrong] = useState<string>();
  const [ending, setEnding] = useState<"right" | "shown">();
  const [isExplaining, setExplaining] = useState(false);
  const choice = useChoice(match, board, true, "");
  const stake = stakeOf(position, position.cost);

  function end(how: "right" | "shown"): void {
    setEnding(how);
    setExplaining(true);
  }
  async function answer(move: string): Promise<void> {
    const { cost } = await askAbout(match, (worker, news) => worker.verdict(news, move));
    if (cost === 0) end("right");
    else
      setWrong(
        `✕ ${capitalised(readable(doing(match.game, move)))} costs ${stakeOf(position, cost)}. Try again.`,
      );
  }
  const next = (): void => onDone(ending === "right" && wrong === undefined);
  const task = `${position.player} chose ${readable(nameOf(match.game, position.move))}. Find a better move.`;
  return (
    <InnerScreen
      title={`Position ${place}`}
      subtitle={`${titleOf(match.game.name)}, round ${position.round}`}
      back="practise"
      onBack={onQuit}
      isWide
    >
      <ThrownDice
        board={board}
        players={seated(match.header.players)}
        mover={match.seat}
        lowestWins={scoringOf(match.game, match.scores.length).lowestWins}
        turn={
          <>
            <bdi>{position.player}</bdi>'s turn
          </>
        }
        event={ending ? `Best was ${readable(nameOf(match.game, position.best))}` : task}
        spoken={`${task} ${capitalised(board.caption)}`}
        note={
          !ending && (
            <div class="note cluster" role="status">
              <p class={wrong ? "verdict bad" : "verdict"}>{wrong ?? `It cost ${stake}.`}</p>
              <Button label="Show me" look="link" onPress={() => end("shown")} />
            </div>
          )
        }
        choice={choice}
        position=""
        throwId={0}
        onMove={ending ? undefined : (move) => answer(move).catch(notifyOfRefusal)}
        otherwise={[
          { label: "Why?", act: () => setExplaining(true) },
          { label: "Next", act: next, isMain: true },
        ]}
      />
      {isExplaining && (
        <Dialog title={ending === "right" ? "✓ Right" : "The answer"} onClose={() => setExplaining(false)}>
          <Reasons match={match} played={position.move} />
          <Button label="Next position" look="button main" onPress={next} />
        </Dialog>
      )}
    </InnerScreen>
  );
}
