// A first look at a game, by playing it in many styles, to find what a network must be told and what it must give.
import { attempt, itemAt, refuse, sum } from "@dicelog/engine/basics";
import {
  type ChartState,
  diceWantedIn,
  type Move,
  scoringOf,
  signOf,
  type Throw,
} from "@dicelog/engine/game";
import { getOrElse } from "fp-ts/lib/Either.js";
import { contestOf } from "../../contest.js";
import type { WholeGoal } from "../../values.js";
import { diceStyle, moveStyle } from "../playouts.js";
import { nameOfState, type Stepper } from "../positions/stepper.js";
import type { Task } from "../task.js";
import { type Layout, leadOf } from "./critic.js";
import { hasOpaquePart, isEmpty, marksFor, type Openings, shapeOf } from "./shape.js";

/** In inputs. It goes on to `most` only while too few games have ended. */
const LENGTH = { usual: 20_000, most: 200_000, game: 20_000, fewGames: 8 };
const MOST_SAMPLES = 20_000;

interface Ending {
  readonly winners: readonly number[];
  readonly scores: readonly number[];
  readonly throws: number;
}

export interface Survey {
  /** Positions that the critic would be asked about, in the order of play. */
  readonly states: readonly ChartState[];
  readonly endings: readonly Ending[];
  /** The final scores of some games. */
  readonly finals: readonly (readonly number[])[];
  /** Whether some turn left the game just as it found it, scores and all. */
  readonly hasFreeTurns: boolean;
  readonly trend: Layout["trend"];
}

export function* surveyOf(stepper: Stepper): Task<Survey> {
  const { game, below } = stepper;
  const [states, endings]: [ChartState[], Ending[]] = [[], []];
  const changes = new Set<number>();
  let [inputs, hasFreeTurns] = [0, false];
  const standingAt = (state: ChartState): string =>
    `${stepper.printOf(state)} ${game.standing(state.context).scores}`;

  for (let games = 0; inputs < (endings.length < LENGTH.fewGames ? LENGTH.most : LENGTH.usual); games++) {
    // Loaded dice reach what fair ones seldom do.
    const [loaded, choose] = [games % 4 === 3 ? diceStyle(below) : undefined, moveStyle(game, below)];
    const inputAt = (state: ChartState): Move | Throw => {
      if (state.awaits === "move") return choose(state);
      return loaded
        ? { type: "dice", faces: loaded(diceWantedIn(game.standing(state.context))) }
        : stepper.anyInput(state);
    };
    const played: ChartState[] = [];
    let state = stepper.start();
    let turnStart = standingAt(state);
    const last = inputs + (games < 3 || endings.length === 0 ? LENGTH.game : longGameIn(endings) * 2);
    for (; state.awaits !== "nothing" && inputs < last; inputs++) {
      // A game with no dice is valued where it awaits moves.
      if (state.awaits === "dice" || inputs % 40 === 0) played.push(state);
      const before = game.standing(state.context).scores;
      state = stepper.step(state, inputAt(state));
      for (const [seat, score] of game.standing(state.context).scores.entries())
        changes.add(Math.sign(score - itemAt(before, seat)));
      if (inputs % 500 === 0) yield inputs / LENGTH.most;
      if (!stepper.passesTurn) continue;
      hasFreeTurns ||= turnStart === standingAt(state);
      turnStart = standingAt(state);
    }
    const { winners } = stepper;
    if (winners)
      endings.push({ winners, scores: game.standing(state.context).scores, throws: played.length });
    for (const one of winners ? played : played.slice(0, 200))
      if (states.length < MOST_SAMPLES) states.push(one);
  }
  if (endings.length === 0) refuse("unsupported", "its games are too long to learn from");
  return {
    states,
    endings,
    finals: endings.map(({ scores }) => scores),
    hasFreeTurns,
    trend: sum([...changes]),
  };
}

function median(numbers: readonly number[]): number {
  return itemAt(Float64Array.from(numbers).sort(), numbers.length >> 1);
}

/** In throws. */
export function longGameIn(endings: readonly Ending[]): number {
  return 50 + 5 * median(endings.map(({ throws }) => throws));
}

function openingsOf({ game, setup }: Stepper, read: (context: unknown) => unknown): Openings {
  const seats = setup.seats < game.seats.most ? setup.seats + 1 : Math.max(game.seats.least, setup.seats - 1);
  const other = attempt(() =>
    seats === setup.seats ? undefined : read(game.initialContext({ ...setup, seats })),
  );
  return { own: read(game.initialContext(setup)), other: getOrElse((): unknown => undefined)(other) };
}

export function layoutOf(
  stepper: Stepper,
  goal: WholeGoal,
  { states, endings, finals, trend }: Survey,
): Layout {
  const { game, setup } = stepper;
  const shapeBy = (read: (context: unknown) => unknown) =>
    shapeOf(
      states.map(({ context }) => read(context)),
      setup.seats,
      openingsOf(stepper, read),
    );
  // A key leaves out what does not matter, but may be packed into a text or a number.
  const byKey = game.key && shapeBy((context) => game.key?.(context));
  const readsKey =
    byKey !== undefined && (game.declared !== undefined || !(isEmpty(byKey) || hasOpaquePart(byKey)));
  const standings = states.map(({ context }) => game.standing(context));
  const sign = signOf(scoringOf(game, setup.seats));
  const leads =
    goal === "win"
      ? standings.flatMap(({ scores }) => scores.map((_, seat) => leadOf(scores, seat, sign)))
      : [];
  const start = sum(game.standing(stepper.start().context).scores) / setup.seats;
  const distances = (from: (scores: readonly number[]) => number): number[] =>
    finals.flatMap((scores) => scores.map((score) => Math.abs(score - from(scores))));
  const [gains, gaps] = [distances(() => start), distances((scores) => sum(scores) / scores.length)];
  const none = { own: undefined, other: undefined };
  return {
    readsKey,
    position: readsKey ? byKey : shapeBy((context) => context),
    state: shapeOf(states.map(nameOfState), 1, none),
    seat: shapeOf(
      standings.map(({ seat }) => seat),
      1,
      none,
    ),
    lead: marksFor(leads).length > 1 ? { marks: marksFor(leads) } : {},
    contest: contestOf(
      endings.map(({ winners }) => winners),
      setup.seats,
    ),
    scale: median(gains) || sum(gains) / gains.length || 1,
    trend,
    spread: median(gaps) || sum(gaps) / gaps.length,
  };
}

/** A turn that has scored this often is taken to have no end. */
const ENDLESS_SCORINGS = 2000;

/** Whether a player who keeps to one type of move scores for ever in the first turn. A network would put a figure on that. */
export function paysForEver(stepper: Stepper): boolean {
  const { game, setup } = stepper;
  const sign = signOf(scoringOf(game, setup.seats));
  const totalAt = ({ context }: ChartState): number => sign * sum(game.standing(context).scores);
  return game.machine.events.some((liked) => {
    let [state, scorings] = [stepper.start(), 0];
    for (let inputs = 0; inputs < LENGTH.game && state.awaits !== "nothing"; inputs++) {
      const move = state.awaits === "move" && stepper.movesIn(state).find(({ type }) => type === liked);
      const next = stepper.step(state, move || stepper.anyInput(state));
      if (stepper.passesTurn) return false;
      scorings += Number(totalAt(next) > totalAt(state));
      state = next;
    }
    return state.awaits !== "nothing" && scorings > ENDLESS_SCORINGS;
  });
}
