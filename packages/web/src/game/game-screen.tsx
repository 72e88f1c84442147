import { afterMove, type Match, stepsSeenBy, viewerAmong, withoutCorrection } from "@dicelog/engine";
import { sentence } from "@dicelog/engine/basics";
import { hasDecisions, hasRealDice, type Step } from "@dicelog/engine/game";
import { IconButton, seated, useKeys } from "@dicelog/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Hint, useWarmUp } from "../coach/hint.js";
import { Reasons } from "../coach/reasons.js";
import { CoachRemark, type MadeMove } from "../coach/remark.js";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { EmptyScreen, InnerScreen, titleOf } from "../parts/screen.js";
import { go } from "../route.js";
import { playAgain } from "../setup/new-game.js";
import { exportDespite } from "../store/export.js";
import { revision } from "../store/games.js";
import { isCoached } from "../store/preferences.js";
import type { Action } from "../table/actions.js";
import { CorrectionNote } from "../table/correction-note.js";
import { History } from "../table/history.js";
import { RealDice } from "../table/real-dice.js";
import { sceneOf } from "../table/scene.js";
import { ThrownDice } from "../table/thrown-dice.js";
import { useChoice } from "../table/use-choice.js";
import { usePace } from "../table/use-pace.js";
import { useRehearsal } from "../table/use-rehearsal.js";
import { GameMenu } from "./game-menu.js";
import { type Change, LocalGame } from "./local-game.js";

interface TableProps {
  readonly local: LocalGame;
  readonly match: Match;
}

function Table({ local, match }: TableProps): JSX.Element {
  const { game, header } = match;
  const isReal = hasRealDice(header) && !game.secrets;
  const { shown, skip } = usePace(match, isReal);
  useLayoutEffect(() => local.follow(shown.size), [shown.size]);
  const players = useMemo(() => seated(header.players), [header]);
  const isAwaited = shown === match.standingSteps && match.state.awaits === "move" && !match.botToMove;
  const { isSafe, problem } = useRehearsal(match, isAwaited);
  // People who share the phone pass it on, and each sees her secrets only once she has asked.
  const [lookedAt, setLookedAt] = useState<number>();
  const owner = viewerAmong(header.players);
  const isCovered = isAwaited && game.secrets !== undefined && owner === null && lookedAt !== match.seq;
  const viewer = owner ?? (isAwaited && !isCovered ? match.seat : null);
  const seen = useMemo(() => stepsSeenBy(game, shown, viewer), [shown, viewer]);
  const { table, situation, isOver, throwId, subtitle } = sceneOf(game, players, seen, isReal);
  const isPersons = isAwaited && isSafe && !isCovered;
  const halted = local.halted.value ?? problem;
  const position = `${shown.size} ${isReal ? match.seq : ""}`;
  const choice = useChoice(situation, table.board, isPersons, position, local.id);
  const [dialog, setDialog] = useState<"hint" | "why" | "menu">();
  const [lastMove, setLastMove] = useState<MadeMove>();

  /** Makes a move, enters some faces, or both. */
  function enter(move: string | undefined, faces?: readonly number[]): void {
    if (move !== undefined) setLastMove({ match, move });
    local.change(match, () => {
      const moved = move === undefined ? match : afterMove(match, move);
      return faces ? moved.apply({ kind: "dice", faces }) : moved;
    });
  }
  function goBack(change: Change): void {
    setLastMove(undefined);
    local.change(match, change);
  }
  const hasCoach = hasDecisions(game);
  useWarmUp(match, hasCoach && isPersons);
  const openHint = isPersons ? (): void => setDialog("hint") : undefined;
  const close = (): void => setDialog(undefined);
  useKeys({ h: hasCoach ? openHint : undefined, s: skip });

  const coach = isCoached.value && hasCoach && !game.secrets && (
    <div class="note coach cluster" role="status">
      {lastMove ? (
        <CoachRemark key={lastMove.match.seq} {...lastMove} onWhy={() => setDialog("why")} />
      ) : (
        <p>The coach will weigh each move that you make.</p>
      )}
    </div>
  );
  const note = halted ? (
    <div class="note cluster" role="alert">
      <p>{sentence(halted.message)}</p>
      <Button label="Try again" look="link" onPress={() => local.refresh()} />
    </div>
  ) : match.correction && !local.isBusy.value ? (
    <CorrectionNote match={match} onCancel={() => goBack(() => withoutCorrection(match))} />
  ) : (
    coach
  );
  function correct(entry: Step): void {
    goBack(() => match.correct(entry));
    scrollTo(0, 0);
  }
  const beside = (
    <History
      board={table.board}
      game={game}
      players={players}
      steps={seen}
      onCorrect={isReal ? correct : undefined}
    />
  );
  const { name } = match.player;
  // A lone person's own panels stay in place while the bots play.
  const common = {
    ...table,
    ...(isCovered && { turn: `Pass the phone to ${name}` }),
    viewer: owner ?? undefined,
    choice,
    note,
    beside,
  };
  const meanwhile: readonly Action[] = isCovered
    ? [{ label: `I am ${name}: show me`, act: () => setLookedAt(match.seq), isMain: true }]
    : [{ label: "Waiting" }, { label: "Skip", act: skip }];
  const afterwards: readonly Action[] = [
    { label: "Play again", act: () => playAgain(game, header) },
    { label: "Review", act: () => go(`review/${local.id}`), isMain: true },
  ];

  const tools = (
    <>
      {hasCoach && <IconButton icon="hint" label="Hint" onPress={openHint} />}
      <IconButton icon="more" label="Menu" onPress={() => setDialog("menu")} />
    </>
  );
  return (
    <InnerScreen title={titleOf(game.name)} subtitle={subtitle} tools={tools} isWide>
      {isReal ? (
        <RealDice
          {...common}
          match={match}
          id={local.id}
          position={position}
          isBusy={local.isBusy.value || (isAwaited && !isSafe && !problem)}
          onEnter={enter}
          onUndo={match.takeBack() && (() => goBack(() => match.undo()))}
          afterwards={afterwards}
        />
      ) : (
        <ThrownDice
          {...common}
          position={isPersons || isOver ? position : isCovered ? `covered ${position}` : "others"}
          throwId={throwId}
          onMove={isPersons ? enter : undefined}
          otherwise={isOver ? afterwards : meanwhile}
        />
      )}
      {dialog === "hint" && isPersons && <Hint match={match} onSelect={choice.select} onClose={close} />}
      {dialog === "why" && lastMove && (
        <Dialog title="The last move" onClose={close}>
          <Reasons match={lastMove.match} played={lastMove.move} />
        </Dialog>
      )}
      {dialog === "menu" && <GameMenu id={local.id} match={match} onClose={close} />}
    </InnerScreen>
  );
}

export function GameScreen({ id }: { readonly id: string }): JSX.Element {
  const local = useMemo(() => new LocalGame(id), [id]);
  useLayoutEffect(() => {
    const unsubscribe = revision.subscribe(() => local.refresh());
    return () => {
      unsubscribe();
      local.close();
    };
  }, [local]);
  const match = local.match.value;
  return match ? (
    <Table local={local} match={match} />
  ) : (
    <EmptyScreen title="Game" problem={local.halted.value} onExport={exportDespite(local.halted.value, id)} />
  );
}
