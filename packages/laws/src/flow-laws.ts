import type { EventBody, Input, Move, Step } from "@dicelog/engine";
import {
  chartEvent,
  ensure,
  ensureSame,
  FACES,
  interpret,
  itemAt,
  legalMovesIn,
  Match,
  START,
  sameValue,
} from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import type { LawsByName } from "./law.js";
import { accepted } from "./law.js";
import type { Playthrough } from "./playthrough.js";

/** xstate's interpreter is slow, so each game gives it a stretch of this many steps. */
const INTERPRETED_STEPS = 12;

const BAD_THROWS = [[], [0], [7, 7], [1], [2, 3], [1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5.5]];

function matchAfter({ game, header }: Playthrough, steps: readonly Step[]): Match {
  const match = new Match(game, header);
  for (const { input } of steps) accepted(match.apply(input));
  return match;
}

function isOffered(match: Match, legal: readonly Move[], input: Input): boolean {
  if (input.kind === "move") return legal.some((move) => sameValue(move, input.move));
  if (input.kind !== "dice" || match.state.awaits !== "dice") return false;
  return input.faces.length === match.diceWanted && input.faces.every((face) => FACES.includes(face));
}

function ensureRefusesTheRest(match: Match, moves: readonly Move[]): void {
  const { state, seq, facesDrawn } = match;
  const legal = match.legalMoves();
  const inputs = [
    START,
    ...[...moves, { type: "no such move" }].map((move): Input => ({ kind: "move", move })),
    ...BAD_THROWS.map((faces): Input => ({ kind: "dice", faces })),
  ];
  for (const input of inputs.filter((candidate) => !isOffered(match, legal, candidate)))
    if (!isLeft(match.apply(input))) ensure(false, `${JSON.stringify(input)} is refused at seq ${seq}`);
  ensure(
    match.state === state && match.seq === seq && match.facesDrawn === facesDrawn,
    "refusals change nothing",
  );
}

export function flowLaws(conceivableMoves: readonly Move[]): LawsByName {
  const movesToTry = ({ inputs }: Playthrough): readonly Move[] => [
    ...conceivableMoves,
    ...inputs.flatMap((input) => (input.kind === "move" ? [input.move] : [])),
  ];
  return {
    "an illegal move changes nothing and draws no dice"(playthrough) {
      const { steps, spot } = playthrough;
      const match = matchAfter(playthrough, steps.slice(0, spot % steps.length));
      for (const { input } of steps.slice(spot % steps.length).slice(0, 3)) {
        accepted(match.apply(input));
        ensureRefusesTheRest(match, movesToTry(playthrough));
      }
    },

    "no move follows the end, and a game that has not ended can go on"(playthrough) {
      const match = matchAfter(playthrough, playthrough.steps);
      const { events } = playthrough.trace;
      const isOver = match.state.awaits === "nothing";
      ensureSame(
        events.filter(({ type }) => type === "GameEnded"),
        isOver ? events.slice(-1) : [],
        "GameEnded",
      );
      ensure(
        isOver || match.state.awaits === "dice" || match.legalMoves().length > 0,
        "something is legal until the end",
      );
      ensureRefusesTheRest(match, movesToTry(playthrough));
    },

    "the seat that is asked is the one whose turn it is"({ game, trace }) {
      let player: unknown;
      for (const { emitted, after, seq } of trace.steps) {
        player = emitted.findLast(({ type }) => type === "TurnStarted")?.player ?? player;
        if (after.awaits !== "nothing")
          ensureSame(game.seat(after.context), player, `the seat after seq ${seq}`);
      }
    },

    "the scores in the events are the chart's"({ game, trace }) {
      for (const { emitted, before, after, seq } of trace.steps) {
        const scores = [...game.scores(before.context)];
        for (const event of emitted) {
          const score = game.scoreIn(event);
          if (score !== undefined) scores[Number(event.player)] = score;
          if (event.type === "GameEnded")
            ensureSame(event.scores, game.scores(after.context), "the final scores");
        }
        ensureSame(scores, game.scores(after.context), `the scores after seq ${seq}`);
      }
    },

    "the compiled table agrees with xstate's interpreter"({ game, trace: { steps }, spot }) {
      const xstate = interpret(game.machine);
      const first = Math.min(spot % steps.length, Math.max(0, steps.length - INTERPRETED_STEPS));
      for (const { input, before, after, emitted, seq } of steps.slice(first, first + INTERPRETED_STEPS)) {
        const events: EventBody[] = emitted.filter(({ type }) => type === "GameStarted");
        const state = xstate.step(before, chartEvent(input), events);
        ensure(sameValue(state, after), `both come to the same state at seq ${seq}`);
        ensureSame(emitted, events, `the events from seq ${seq}`);
      }
      const { after } = itemAt(steps, first);
      ensureSame(legalMovesIn(game, after), legalMovesIn(game, after, xstate), "the legal moves");
    },

    "a move reads back as it is written"({ game, steps }) {
      for (const { input } of steps) {
        if (input.kind === "move")
          ensureSame(accepted(game.parseMoves(game.formatMove(input.move))), [input.move], "the move");
      }
    },

    "playing on never changes an earlier state"({ game, header, steps }) {
      const match = new Match(game, header);
      for (const { input, after, seq } of steps)
        ensure(
          sameValue(after, accepted(match.apply(input)).after),
          `the state after seq ${seq} is as it was then`,
        );
    },
  };
}
