// Takes a room's game on from one person's move to the next, in a thread.
import type { SecretView } from "@dicelog/api";
import {
  choosersIn,
  freshDice,
  legalMovesIn,
  Match,
  type News,
  parseLegalMove,
  play,
  type Source,
  stateForChooser,
  stepsSeenBy,
} from "@dicelog/engine";
import { amending, groupDigits, itemsOf, range, refuse } from "@dicelog/engine/basics";
import { type LogEvent, linesOf, type Move, type Viewer } from "@dicelog/engine/game";
import type { Solving } from "@dicelog/solver";
import { type StandingIn, stretchFrom } from "./stretch.js";

export interface Moving {
  readonly standingIn?: StandingIn;
  readonly move?: { readonly seat: number; readonly text: string };
  /** By seat, the choices that wait for the others'. */
  readonly choices?: Readonly<Record<string, string>>;
}

export interface Playing extends Moving {
  readonly news: News;
  /** How many lines of each viewer's log the asker has. */
  readonly linesSeen: number;
}

export interface Seen {
  readonly lines: readonly string[];
  readonly view: SecretView;
}

export interface Played {
  /** From the first that the news lacked. */
  readonly events: readonly LogEvent[];
  readonly movers: readonly number[];
  /** Present if the move must wait for the others'. It is in no log until then. */
  readonly choice?: string;
  /** Until a game with secrets is over: for each seat and then a watcher, the lines that the asker lacks. */
  readonly seen?: readonly Seen[];
}

/** Enough for a round of bots to be followed, and for the story so far. */
const STEPS_IN_VIEW = 30;

/** Where everyone chooses, a move is read as if its seat were the first to. */
function moveIn({ game, state }: Match, seat: number, text: string): Move {
  const own = choosersIn(game, state).length > 0 ? stateForChooser(game, state, seat) : state;
  return amending(
    ({ blames }) => (blames ? {} : { kind: "usage" }),
    () => parseLegalMove({ game, state: own }, text),
  );
}

function moversIn({ game, header, state, seat }: Match): readonly number[] {
  const choosers = choosersIn(game, state).filter((one) => header.players[one]?.bot === undefined);
  return choosers.length > 0 ? choosers : state.awaits === "move" ? [seat] : [];
}

function seenBy(viewer: Viewer, match: Match, linesSeen: number): Seen {
  const { game, header } = match;
  const steps = stepsSeenBy(game, match.steps, viewer, STEPS_IN_VIEW + match.seq - linesSeen);
  const seen = Match.watched(game, header, steps);
  const isMover = viewer !== null && moversIn(match).includes(viewer);
  const state = isMover && viewer !== match.seat ? stateForChooser(game, seen.state, viewer) : seen.state;
  const view = {
    position: game.position(state.context),
    moves: isMover ? legalMovesIn(game, state).map((move) => game.notation.format(move)) : [],
    size: steps.size,
    steps: itemsOf(steps)
      .slice(-STEPS_IN_VIEW)
      .map(({ before: _, ...step }) => step),
  };
  // What cannot be written as JSON cannot be sent to another thread either.
  return { lines: linesOf(seen.eventsFrom(linesSeen)), view: JSON.parse(JSON.stringify(view)) };
}

export async function playOn(
  known: Match,
  job: Playing,
  solving: Solving,
  mostEvents: number,
): Promise<Played> {
  const { game, header } = known;
  const { move: typed, standingIn = [] } = job;
  const given = new Map(Object.entries(job.choices ?? {}).map(([seat, text]) => [Number(seat), text]));
  const choice = typed && game.notation.format(moveIn(known, typed.seat, typed.text));
  if (typed) given.set(typed.seat, typed.text);

  const bots = stretchFrom(known, standingIn, solving);
  const isReady = (seat: number): boolean =>
    given.has(seat) || (header.players[seat]?.bot ?? standingIn[seat]) !== undefined;
  // Nobody's choice is played, not even a bot's, until all can be.
  const ask: Source = (match) => {
    const text = match.state.awaits === "move" ? given.get(match.seat) : undefined;
    if (!choosersIn(game, match.state).every(isReady)) return undefined;
    if (text === undefined) return bots(match);
    given.delete(match.seat);
    return { kind: "move", move: moveIn(match, match.seat, text) };
  };
  const end = await play(known.with({ dice: freshDice }), ask, (match) => {
    solving.onProgress?.(0, "");
    if (match.seq - known.seq > mostEvents)
      refuse("illegal", `the game went on for ${groupDigits(mostEvents)} events without a person's turn`);
    return match;
  });
  const viewers =
    game.secrets && end.state.awaits !== "nothing" ? [...range(header.players.length), null] : undefined;
  return {
    events: end.eventsFrom(),
    movers: moversIn(end),
    choice: typed && given.has(typed.seat) ? choice : undefined,
    seen: viewers?.map((viewer) => seenBy(viewer, end, job.linesSeen)),
  };
}
