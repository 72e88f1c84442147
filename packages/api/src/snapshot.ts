// A `GameState` is a match as the library shows it.

import {
  type Adviser,
  adviceOf,
  adviserFor,
  bluffReviewOf,
  coachFor,
  counselAt,
  explain,
  remarkOn,
  reviewGame,
} from "@dicelog/coach";
import {
  afterMove,
  boardIn,
  describeAwaited,
  Match,
  parseLegalMove,
  play,
  recordingOf,
  stepsSeenBy,
} from "@dicelog/engine";
import {
  attempt,
  attemptAsync,
  deepFreeze,
  poppedTo,
  quote,
  refuse,
  type Stack,
  showValue,
} from "@dicelog/engine/basics";
import type { Viewer } from "@dicelog/engine/game";
import {
  type GameStarted,
  hasDecisions,
  isLogged,
  kindsIn,
  type LogEvent,
  type Step,
  setupOf,
  winnersIn,
} from "@dicelog/engine/game";
import { type GoalSettings, movesOf, type SeatSuppliers, seatBots } from "@dicelog/solver";
import type { Bot, GameState, SeatsView } from "./game-state.js";

export type Bots = Readonly<Record<string, Bot>>;

export function ownBots(bots: Bots): SeatSuppliers["externalBot"] {
  return (name) => {
    const bot = Object.hasOwn(bots, name) ? bots[name] : undefined;
    if (!bot) refuse("usage", `the bot ${quote(name)} is not among the bots given`);
    return async (turn) => String(await bot(deepFreeze(turn)));
  };
}

/** For each game, the list of events that was last read. A program may read it after every move. */
const lastRead = new WeakMap<
  GameStarted,
  { readonly steps: Stack<Step>; readonly events: readonly LogEvent[] }
>();

function eventsIn(match: Match): readonly LogEvent[] {
  const last = lastRead.get(match.header);
  const earlier =
    last &&
    poppedTo(match.steps, ({ seq }) => seq < last.events.length)?.top === poppedTo(last.steps, isLogged)?.top
      ? last.events
      : [];
  const events = Object.freeze([...earlier, ...deepFreeze(match.eventsFrom(earlier.length))]);
  lastRead.set(match.header, { steps: match.steps, events });
  return events;
}

function rolled(match: Match, given: unknown): Match {
  if (match.dice && given) refuse("usage", "a seeded game throws its own dice; call roll() with no faces");
  if (match.dice) return match.unasked() ?? refuse("illegal", describeAwaited(match));
  if (!Array.isArray(given)) refuse("usage", "this game has no seed, so roll() needs a list of faces");
  return match.apply({ kind: "dice", faces: [...given] });
}

function adviserAt({ game, header, state }: Match, settings: GoalSettings | undefined): Promise<Adviser> {
  if (state.awaits === "dice" && hasDecisions(game))
    refuse("illegal", "dice are awaited, so there is no move to advise on; call roll() first");
  if (state.awaits === "nothing" && hasDecisions(game))
    refuse("unsupported", "the game is over, so there is no move to advise on");
  return adviserFor(game, setupOf(header), settings ?? {});
}

function seatsView({ game, header, steps, seat }: Match, viewer: Viewer): SeatsView {
  if (viewer !== null && !header.players[viewer]) refuse("usage", `there is no seat ${showValue(viewer)}`);
  const seen = Match.watched(game, header, stepsSeenBy(game, steps, viewer));
  return deepFreeze({
    position: game.position(seen.state.context),
    moves: viewer === seat ? seen.legalMoves().map((move) => game.notation.format(move)) : [],
    scores: seen.scores,
    board: boardIn(seen),
    events: seen.eventsFrom(0),
  });
}

/** The match behind each state that this library made. */
export const matchesOfStates = new WeakMap<object, Match>();

export function stateOf(match: Match, bots: Bots): GameState {
  const { game, header, state } = match;
  const dice = state.awaits === "dice" ? kindsIn(match.diceWanted) : [];
  const data = deepFreeze({
    game: game.name,
    options: header.options,
    players: header.players,
    awaits: state.awaits === "start" ? "nothing" : state.awaits,
    seat: match.seat,
    diceWanted: dice.length,
    dice,
    moves: match.legalMoves().map((move) => game.notation.format(move)),
    position: game.position(state.context),
    scores: match.scores,
    winners: winnersIn(match.steps.top.emitted),
  });
  let events: readonly LogEvent[] | undefined;
  const made = Object.freeze<GameState>({
    ...data,
    get events() {
      events ??= eventsIn(match);
      return events;
    },
    get board() {
      return deepFreeze(boardIn(match));
    },
    move: (text) => attempt(() => stateOf(afterMove(match, String(text)), bots)),
    roll: (faces) => attempt(() => stateOf(rolled(match, faces), bots)),
    seenBy: (viewer) => attempt(() => seatsView(match, viewer)),
    counsel: (settings) => attemptAsync(() => counselAt(game, setupOf(header), state, settings ?? {})),
    bluffs: (settings) => attemptAsync(() => bluffReviewOf(recordingOf(match), settings ?? {})),
    undo: () => attempt(() => stateOf(match.undo(), bots)),
    advance: (solving) =>
      attemptAsync(async () => {
        const seated = await seatBots(game, header, { solving: solving ?? {}, externalBot: ownBots(bots) });
        return stateOf(await play(match, movesOf(seated)), bots);
      }),
    advise: (settings) => attemptAsync(async () => adviceOf(await adviserAt(match, settings), state)),
    why: (settings) =>
      attemptAsync(async () => {
        const move = settings?.move === undefined ? undefined : parseLegalMove(match, String(settings.move));
        return explain(await adviserAt(match, settings), state, move);
      }),
    judge: (text, settings) =>
      attemptAsync(async () => {
        const move = parseLegalMove(match, String(text));
        return remarkOn(await coachFor(match, settings ?? {}), match, move);
      }),
    review: (settings) =>
      attemptAsync(async () => (await reviewGame(recordingOf(match), settings ?? {})).review),
  });
  matchesOfStates.set(made, match);
  return made;
}
