import {
  fillSeats,
  type ReviewedGame,
  reviewGame,
  type SeatSuppliers,
  type Solving,
} from "@dicelog/analysis";
import {
  deepFreeze,
  fail,
  type Input,
  listedDice,
  Match,
  type Move,
  parseLegalMove,
  playOn,
  quote,
  type Recording,
  type Result,
  type SeededDice,
  type Step,
  seededDice,
  stepsOf,
  winnersIn,
} from "@dicelog/engine";
import { chain, isLeft, map, right } from "fp-ts/lib/Either.js";
import { advised, explained, judged } from "./coaching.js";
import type { Bot, GameState } from "./game-state.js";
import { Journal } from "./journal.js";

export type Bots = Readonly<Record<string, Bot>>;

/** All that a `GameState` is made from. Nothing moves its match or its dice again: each change forks them. */
interface Snapshot {
  readonly match: Match;
  readonly dice: SeededDice | undefined;
  readonly journal: Journal;
  readonly bots: Bots;
}

/** The state of a match that has taken these steps from its start. */
export function stateAfter(match: Match, steps: readonly Step[], bots: Bots): GameState {
  const { dice } = match.header;
  return stateOf({
    match,
    bots,
    journal: new Journal(steps),
    dice: dice.source === "seed" ? seededDice(dice.seed, match.facesDrawn) : undefined,
  });
}

export function recordedState(recording: Recording, bots: Bots): GameState {
  const match = new Match(recording.game, recording.header);
  return stateAfter(match, [...stepsOf(recording, match)], bots);
}

const recordings = new WeakMap<object, () => Recording>();

/** The game so far, for a state that this library made. */
export function recordingOfState(state: object): Recording | undefined {
  return recordings.get(state)?.();
}

function recordingOf({ match: { game, header, seq }, journal }: Snapshot): Recording {
  // A move whose dice have not fallen has no event yet, and is not part of a recording.
  return { game, header, inputs: journal.whole().inputs, events: seq };
}

function applied(snapshot: Snapshot, input: Input, dice = snapshot.dice): Result<GameState> {
  const match = snapshot.match.fork();
  return map((step: Step) =>
    stateOf({ ...snapshot, match, dice, journal: new Journal([step], snapshot.journal) }),
  )(match.apply(input));
}

function rolled(snapshot: Snapshot, given: unknown): Result<GameState> {
  const { match } = snapshot;
  const dice = snapshot.dice?.fork();
  if (dice && given) return fail("usage", "a seeded game throws its own dice; call roll() with no faces");
  const faces = dice ? dice.draw(match.state.awaits === "dice" ? match.diceWanted : 0) : given;
  if (!Array.isArray(faces)) return fail("usage", "this game has no seed, so roll() needs a list of faces");
  return applied(snapshot, { kind: "dice", faces: [...faces] }, dice);
}

const NOTHING_TO_UNDO = "there is nothing to undo";

function undone(snapshot: Snapshot): Result<GameState> {
  const { match, journal, bots } = snapshot;
  const { game, header } = match;
  if (header.dice.source === "seed")
    return fail(
      "illegal",
      "a seeded game cannot undo, since its dice stand; keep an earlier state to branch from",
    );
  if (header.dice.source === "manual") {
    const input = match.takeBack();
    return input ? applied(snapshot, input) : fail("illegal", NOTHING_TO_UNDO);
  }
  // Only real dice may log an Undone. Listed dice go back to the shorter log that real ones would return to.
  const real = new Match(game, { ...header, dice: { source: "manual" } });
  for (const input of journal.whole().inputs) real.apply(input);
  const input = real.takeBack();
  if (!input) return fail("illegal", NOTHING_TO_UNDO);
  return right(
    recordedState(
      { ...recordingOf(snapshot), events: input.kind === "undo" ? input.to + 1 : match.seq },
      bots,
    ),
  );
}

export function ownBots(bots: Bots): SeatSuppliers["externalBot"] {
  return (name) => {
    const bot = Object.hasOwn(bots, name) ? bots[name] : undefined;
    if (!bot) return fail("usage", `the bot ${quote(name)} is not among the bots given`);
    return right(async (turn) => right(String(await bot(deepFreeze(turn)))));
  };
}

async function advanced(snapshot: Snapshot, solving: Solving): Promise<Result<GameState>> {
  const match = snapshot.match.fork();
  const dice = snapshot.dice?.fork();
  const seats = await fillSeats(match.game, match.header, { solving, externalBot: ownBots(snapshot.bots) });
  if (isLeft(seats)) return seats;
  return map((steps: readonly Step[]) =>
    stateOf({ ...snapshot, match, dice, journal: new Journal(steps, snapshot.journal) }),
  )(await playOn(match, dice ?? listedDice([]), seats.right));
}

function stateOf(snapshot: Snapshot): GameState {
  const { match, journal } = snapshot;
  const { game, header, state } = match;
  const data = deepFreeze({
    game: game.name,
    options: header.options,
    players: header.players,
    awaits: state.awaits === "start" ? "nothing" : state.awaits,
    seat: match.seat,
    diceWanted: state.awaits === "dice" ? match.diceWanted : 0,
    moves: match.legalMoves().map((move) => game.notation.format(move)),
    position: game.position(state.context),
    scores: match.scores,
    winners: winnersIn(journal.lastEvent ? [journal.lastEvent] : []),
  });
  const made = Object.freeze<GameState>({
    ...data,
    get events() {
      return journal.whole().events;
    },
    get board() {
      return deepFreeze(game.view.board(state.context));
    },
    move: (text) =>
      chain((move: Move) => applied(snapshot, { kind: "move", move }))(parseLegalMove(match, String(text))),
    roll: (faces) => rolled(snapshot, faces),
    undo: () => undone(snapshot),
    advance: (solving) => advanced(snapshot, solving ?? {}),
    advise: (settings) => advised(match, settings ?? {}),
    why: (settings) => explained(match, settings ?? {}),
    judge: (move, settings) => judged(match, move, settings ?? {}),
    review: async (settings) =>
      map(({ review }: ReviewedGame) => review)(await reviewGame(recordingOf(snapshot), settings ?? {})),
  });
  recordings.set(made, () => recordingOf(snapshot));
  return made;
}
