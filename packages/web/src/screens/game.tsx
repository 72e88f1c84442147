import { defaultGoalOf } from "@dicelog/analysis";
import { type Input, type Step, sentence } from "@dicelog/engine";
import { IconButton, seated, useKeys } from "@dicelog/ui";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Hint } from "../coach/hint.js";
import { Reasons } from "../coach/reasons.js";
import { CoachRemark, type MadeMove } from "../coach/remark.js";
import { LocalGame, type LocalState } from "../game/local-game.js";
import { hasRealDice, moveInput } from "../game/replay.js";
import { Awaited } from "../parts/awaited.js";
import { Dialog } from "../parts/dialog.js";
import { InnerScreen, titleOf } from "../parts/screen.js";
import { go } from "../route.js";
import { revision } from "../store/games.js";
import { isCoached } from "../store/preferences.js";
import type { Action } from "../table/actions.js";
import { CorrectionNote } from "../table/correction-note.js";
import { RealDice } from "../table/real-dice.js";
import { sceneOf } from "../table/scene.js";
import { ThrownDice } from "../table/thrown-dice.js";
import { TurnList } from "../table/turn-list.js";
import { useChoice } from "../table/use-choice.js";
import { usePace } from "../table/use-pace.js";
import { GameMenu } from "./game-menu.js";
import { playAgain } from "./new-game.js";

interface TableProps {
  readonly local: LocalGame;
  readonly state: LocalState;
}

function Table({ local, state }: TableProps): JSX.Element {
  const { replay, match, pending } = state;
  const { game, header } = match;
  const isReal = hasRealDice(match);
  const steps = [...replay.standing, ...pending];
  const { shown, skip } = usePace(game, header.players, steps, isReal);
  useLayoutEffect(() => local.follow(shown.length), [shown.length]);
  const players = useMemo(() => seated(header.players), [local]);
  const { table, turns, isOver, throwId, subtitle } = sceneOf(game, players, shown, isReal);
  const isPersons =
    shown.length === steps.length && match.state.awaits === "move" && match.player.bot === undefined;
  const position = `${shown.length} ${isReal ? match.seq : ""}`;
  const choice = useChoice(table.board, isPersons ? match : undefined, position);
  const [dialog, setDialog] = useState<"hint" | "why" | "menu">();
  const [lastMove, setLastMove] = useState<MadeMove>();

  function enter(inputs: readonly Input[], move?: string): void {
    if (move !== undefined) setLastMove({ log: replay.log, move });
    local.enter(state, inputs);
  }
  const hasSolver = defaultGoalOf(game) !== undefined;
  const openHint = isPersons ? (): void => setDialog("hint") : undefined;
  const close = (): void => setDialog(undefined);
  useKeys({ h: hasSolver ? openHint : undefined, s: skip });

  const remarked = replay.steps.at(-1)?.input.kind === "undo" ? undefined : lastMove;
  const coach = isCoached.value && hasSolver && (
    <div class="note coach" role="status">
      {remarked ? (
        <CoachRemark key={remarked.log.length} {...remarked} onWhy={() => setDialog("why")} />
      ) : (
        <p>The coach will weigh each move that you make.</p>
      )}
    </div>
  );
  const note = local.halted.value ? (
    <div class="note" role="alert">
      <p>{sentence(local.halted.value)}</p>
      <button type="button" class="link" onClick={() => local.refresh()}>
        Try again
      </button>
    </div>
  ) : state.correction && !isOver && !local.isBusy.value ? (
    <CorrectionNote state={state} onEnter={enter} />
  ) : (
    coach
  );
  const isEntry = ({ input, emitted, before }: Step): boolean =>
    input.kind === "dice" ||
    (emitted.length > 0 && header.players[game.standing(before.context).seat]?.bot === undefined);
  function correct(entry: Step): void {
    local.correct(state, entry);
    scrollTo(0, 0);
  }
  const correction = isReal ? { isEntry, correct } : undefined;
  const common = {
    ...table,
    choice,
    note,
    beside: <TurnList game={game} players={players} turns={turns} correction={correction} />,
  };
  const afterwards: readonly Action[] = [
    { label: "Play again", act: () => void playAgain(game, header) },
    { label: "Review", act: () => go(`review/${local.id}`), isMain: true },
  ];
  const takeBack = replay.match.takeBack();
  const tools = (
    <>
      {hasSolver && <IconButton icon="hint" label="Hint" onPress={openHint} />}
      <IconButton icon="more" label="Menu" onPress={() => setDialog("menu")} />
    </>
  );
  return (
    <InnerScreen title={titleOf(game.name)} subtitle={subtitle} tools={tools} isWide>
      {isReal ? (
        <RealDice
          {...common}
          match={match}
          isBusy={local.isBusy.value}
          onEnter={enter}
          onUndo={takeBack && (() => enter([takeBack]))}
          afterwards={afterwards}
        />
      ) : (
        <ThrownDice
          {...common}
          position={isPersons || isOver ? position : "others"}
          throwId={throwId}
          onMove={isPersons ? (move) => enter([moveInput(match, move)], move) : undefined}
          otherwise={isOver ? afterwards : [{ label: "Waiting" }, { label: "Skip", act: skip }]}
        />
      )}
      {dialog === "hint" && isPersons && <Hint log={replay.log} onSelect={choice.select} onClose={close} />}
      {dialog === "why" && remarked && (
        <Dialog title="The last move" onClose={close}>
          <Reasons log={remarked.log} played={remarked.move} purpose="game" />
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
  const state = local.state.value;
  if (state && !isLeft(state)) return <Table local={local} state={state.right} />;
  return (
    <InnerScreen title="Game">
      <Awaited result={state}>{() => null}</Awaited>
    </InnerScreen>
  );
}
