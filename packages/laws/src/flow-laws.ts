import { boardIn, controlsIn, legalMovesIn, Match, pickMadeBy } from "@dicelog/engine";
import { ascending, attempt, orRefuse, quote, sameValue, tidyTyped } from "@dicelog/engine/basics";
import {
  ensure,
  ensureSame,
  facesOf,
  type Input,
  kindsIn,
  type Move,
  START,
  sidesOf,
} from "@dicelog/engine/game";
import { isLeft } from "fp-ts/lib/Either.js";
import type { LawsByName } from "./law.js";
import { matchAfter, type Playthrough } from "./playthrough.js";

/** Finding the taps for every legal move is slow, so each game has only a few boards tried. */
const BOARDS_DRAWN = 6;
const BAD_THROWS = [[], [0], [7, 7], [1], [2, 3], [1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5.5]];

function isOffered(match: Match, legal: readonly Move[], input: Input): boolean {
  if (input.kind === "move") return legal.some((move) => sameValue(move, input.move));
  if (input.kind !== "dice" || match.state.awaits !== "dice") return false;
  const kinds = kindsIn(match.diceWanted);
  return (
    input.faces.length === kinds.length &&
    kinds.every((kind, place) => facesOf(kind).includes(input.faces[place] ?? 0))
  );
}

/** For each die that is awaited, a throw in which it alone shows one more than its sides. */
function throwsPastTheSides(match: Match): readonly (readonly number[])[] {
  const sides = match.state.awaits === "dice" ? kindsIn(match.diceWanted).map(sidesOf) : [];
  return sides.slice(0, 10).map((most, place) => sides.with(place, most + 1));
}

function ensureRefusesTheRest(match: Match, moves: readonly Move[]): void {
  const { seq } = match;
  const position = (): readonly unknown[] => [match.state, match.seq, match.dice?.throw(5)?.faces];
  const before = position();
  const legal = match.legalMoves();
  const inputs = [
    START,
    ...[...moves, { type: "no such move" }].map((move): Input => ({ kind: "move", move })),
    ...[...BAD_THROWS, ...throwsPastTheSides(match)].map((faces): Input => ({ kind: "dice", faces })),
  ];
  for (const input of inputs.filter((candidate) => !isOffered(match, legal, candidate)))
    if (!isLeft(attempt(() => match.apply(input))))
      ensure(false, `${JSON.stringify(input)} is refused at seq ${seq}`);
  ensure(sameValue(position(), before), "refusals change nothing");
}

export function flowLaws(conceivableMoves: readonly Move[]): LawsByName {
  const movesToTry = ({ inputs }: Playthrough): readonly Move[] => [
    ...conceivableMoves,
    ...inputs.flatMap((input) => (input.kind === "move" ? [input.move] : [])),
  ];
  return {
    "an illegal move changes nothing and draws no dice"(playthrough) {
      const { steps, spot } = playthrough;
      const first = 1 + (spot % steps.length);
      let match = matchAfter(playthrough, first);
      ensureRefusesTheRest(match, movesToTry(playthrough));
      for (const { input } of steps.slice(first, first + 2)) {
        match = match.apply(input);
        ensureRefusesTheRest(match, movesToTry(playthrough));
      }
    },

    "no move follows the end, and a game that has not ended can go on"(playthrough) {
      const match = matchAfter(playthrough);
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

    "TurnStarted names the seat that plays next"({ game, trace }) {
      for (const { emitted, after, seq } of trace.steps) {
        const started = emitted.findLast(({ type }) => type === "TurnStarted");
        // In short rules, a turn may begin with a throw by everyone, in seat order.
        if (started && after.awaits !== "nothing" && !(game.declared && after.awaits === "dice"))
          ensureSame(started.player, game.standing(after.context).seat, `the seat after seq ${seq}`);
      }
    },

    "the scores in the events are the chart's"({ game, trace }) {
      for (const { emitted, before, after, seq } of trace.steps) {
        const scores = [...game.standing(before.context).scores];
        for (const event of emitted) {
          const score = event.type === "GameStarted" ? undefined : game.scoreIn?.(event);
          if (score !== undefined) scores[Number(event.player)] = score;
          if (event.type === "GameEnded")
            ensureSame(event.scores, game.standing(after.context).scores, "the final scores");
        }
        if (game.scoreIn)
          ensureSame(scores, game.standing(after.context).scores, `the scores after seq ${seq}`);
      }
    },

    "a move reads back as it is written"({ game: { notation }, steps }) {
      for (const { input, before } of steps) {
        if (input.kind !== "move") continue;
        const text = notation.format(input.move);
        ensure(
          sameValue(orRefuse(notation.parse(tidyTyped(text), before.context)), [input.move]),
          `${quote(text)} reads back`,
        );
      }
    },

    "the board can be drawn, and each legal move can be tapped"({ game, trace, spot }) {
      for (const { after, seq } of trace.steps.slice(spot % trace.steps.length).slice(0, BOARDS_DRAWN)) {
        const situation = { game, state: after };
        const controls = controlsIn(situation, boardIn(situation));
        const made = controls.picks.flatMap((picks) =>
          picks.filter((pick) => {
            const places = controls.placesFor(pick);
            return places && pickMadeBy(controls, picks, ascending(places)) === pick;
          }),
        );
        for (const move of legalMovesIn(game, after))
          ensure(
            [...controls.tapped, ...(controls.dialled?.moves ?? [])].some((other) =>
              sameValue(other, move),
            ) ||
              [...controls.buttons, ...controls.boxes, ...made].some((control) =>
                sameValue(control.move, move),
              ),
            `some taps make ${quote(game.notation.format(move))} after seq ${seq}`,
          );
      }
    },

    "playing on never changes an earlier state"({ game, header, steps }) {
      let match: Match | undefined;
      for (const { input, after, seq } of steps) {
        match = match?.apply(input) ?? Match.start(game, header);
        ensure(sameValue(after, match.state), `the state after seq ${seq} is as it was then`);
      }
    },
  };
}
