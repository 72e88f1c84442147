import type { Input, Step } from "@dicelog/engine";
import { compile, interpret, itemAt, Match, setupOf, winnersIn } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import { accepted, ensure, ensureSame, type Law } from "./law.js";
import type { Playthrough } from "./playthrough.js";

function matchAfter({ game, header }: Playthrough, steps: readonly Step[]): Match {
  const match = new Match(game, header);
  for (const { input } of steps) accepted(match.apply(input));
  return match;
}

/** Every move that was a candidate anywhere in the game, and throws of every size. */
function conceivableInputs({ game, steps }: Playthrough): readonly Input[] {
  const moves = steps.flatMap(({ after }) => (after.awaits === "move" ? game.candidates(after.context) : []));
  const distinct = new Map(moves.map((move) => [game.formatMove(move), move]));
  return [
    { kind: "start" },
    { kind: "undo", to: 1 },
    ...[...distinct.values(), { type: "cheat" }].map((move): Input => ({ kind: "move", move })),
    ...[[], [0], [7, 7], [1], [2, 3], [1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6]].map(
      (faces): Input => ({ kind: "dice", faces }),
    ),
  ];
}

function isOffered(match: Match, input: Input): boolean {
  if (input.kind === "move")
    return match.legalMoves().some((move) => JSON.stringify(move) === JSON.stringify(input.move));
  if (input.kind !== "dice" || match.state.awaits !== "dice") return false;
  return input.faces.length === match.diceWanted && input.faces.every((face) => face >= 1 && face <= 6);
}

function ensureRefusesTheRest(playthrough: Playthrough, match: Match): void {
  const { state, seq, facesDrawn } = match;
  const snapshot = JSON.stringify(state);
  for (const input of conceivableInputs(playthrough).filter((candidate) => !isOffered(match, candidate))) {
    ensure(isLeft(match.apply(input)), `${JSON.stringify(input)} is refused at seq ${seq}`);
  }
  ensureSame(
    [JSON.stringify(match.state), match.seq, match.facesDrawn],
    [snapshot, seq, facesDrawn],
    "the game after refusals",
  );
}

export const flowLaws: Readonly<Record<string, Law>> = {
  "an illegal move changes nothing and draws no dice"(playthrough) {
    const { steps, spot } = playthrough;
    ensureRefusesTheRest(playthrough, matchAfter(playthrough, steps.slice(0, 1 + (spot % steps.length))));
  },

  "no move follows the end, and a game that has not ended can go on"(playthrough) {
    const match = matchAfter(playthrough, playthrough.steps);
    const ends = playthrough.events.filter(({ type }) => type === "GameEnded");
    const isOver = match.state.awaits === "nothing";
    ensureSame(ends, isOver ? playthrough.events.slice(-1) : [], "GameEnded");
    ensure(isOver === winnersIn(playthrough.events).length > 0, "there are winners exactly at the end");
    ensure(
      isOver === (match.state.awaits !== "dice" && match.legalMoves().length === 0),
      "something is legal until the end",
    );
    ensureRefusesTheRest(playthrough, match);
  },

  "seats take turns in order"({ header, events }) {
    let turns = 0;
    for (const event of events.filter((candidate) => "player" in candidate)) {
      if (event.type === "TurnStarted") turns++;
      ensureSame(event.player, (turns - 1) % header.players.length, `the player at seq ${event.seq}`);
    }
  },

  "scores folded from the events alone equal the chart's"({ game, header, steps }) {
    const scores = header.players.map(() => 0);
    for (const { emitted, after, seq } of steps) {
      for (const event of emitted) {
        const score = game.scoreIn(event);
        if (score !== undefined) scores[Number(event.player)] = score;
        if (event.type === "GameEnded") ensureSame(event.scores, scores, "the final scores");
      }
      ensureSame(scores, game.scores(after.context), `the scores after seq ${seq}`);
    }
  },

  "the compiled table agrees with xstate's interpreter"(playthrough) {
    const { game, header, steps, spot } = playthrough;
    const table = new Match(game, header, accepted(compile(game)));
    const xstate = new Match(game, header, interpret(game.machine));
    for (const [index, { input }] of steps.entries()) {
      const [fast, slow] = [accepted(table.apply(input)), accepted(xstate.apply(input))];
      ensureSame([fast.emitted, fast.after], [slow.emitted, slow.after], `step ${index}`);
      if (index % 8 === spot % 8)
        ensureSame(table.legalMoves(), xstate.legalMoves(), `the legal moves after step ${index}`);
    }
  },

  "a move reads back as it is written"({ game, steps }) {
    for (const { input } of steps) {
      if (input.kind === "move")
        ensureSame(accepted(game.parseMoves(game.formatMove(input.move))), [input.move], "the move");
    }
  },

  "playing on never changes an earlier state"({ game, header, steps }) {
    ensureSame(itemAt(steps, 0).before.context, game.opening(setupOf(header)), "the opening");
    const match = new Match(game, header);
    for (const { input, after } of steps)
      ensureSame(after, accepted(match.apply(input)).after, "a state that was played on from");
  },

  "with real dice, undo goes back through every earlier state"({ game, header, steps }) {
    const match = new Match(game, { ...header, dice: { source: "manual" } });
    for (const { input } of steps) accepted(match.apply(input));
    // A move and the dice that it called for are one event, so they are taken back together.
    for (const { after } of steps
      .slice(0, -1)
      .filter(({ emitted }) => emitted.length > 0)
      .reverse()) {
      const undo = match.takeBack();
      ensure(undo !== undefined, "there is an entry to take back");
      ensureSame(accepted(match.apply(undo)).after, after, "the state after an undo");
    }
    ensureSame(match.takeBack(), undefined, "what is left to undo");
  },
};
