// Games played by chance, in styles that reach what fair dice and aimless moves seldom do.
import { chartOf, diceStream, drawFaces, FACES, legalMovesIn } from "@dicelog/engine";
import { counted, groupDigits, itemAt, range } from "@dicelog/engine/basics";
import {
  type Below,
  blame,
  type ChartState,
  type DiceWanted,
  diceWantedIn,
  type EventBody,
  type Game,
  kindsIn,
  type Move,
  parseOptions,
  type Setup,
  sidesOf,
  strategyNamed,
  type Throw,
  winnersIn,
} from "@dicelog/engine/game";

export function oneOf<T>(below: Below, items: readonly T[]): T {
  return itemAt(items, below(items.length));
}

/** Bots that need no solver, with a number for any N in their names. */
export function botsFor(game: Game, below: Below): readonly string[] {
  return game.bots
    .map(({ name }) => name.replace("N", `${5 + below(25)}`))
    .filter((name) => strategyNamed(game.bots, name));
}

/** Fair dice, dice that show only a few faces, or dice that mostly all fall alike. */
export function diceStyle(below: Below): (wanted: DiceWanted) => readonly number[] {
  // A side in sixths of the die, and within that sixth any side, so that every kind can show its first and its last.
  const showing = (sixths: readonly number[], wanted: DiceWanted): number[] =>
    kindsIn(wanted).map((kind) => {
      const sixth = oneOf(below, sixths);
      const sides = sidesOf(kind);
      return sides === FACES.length
        ? sixth
        : 1 + Math.floor(((sixth - 1) * sides + below(sides)) / FACES.length);
    });
  const few = showing(FACES, 1 + below(3));
  return oneOf<(wanted: DiceWanted) => readonly number[]>(below, [
    (wanted) => showing(FACES, wanted),
    (wanted) => showing(few, wanted),
    (wanted) => showing(below(6) === 0 ? FACES : showing(FACES, 1), wanted),
  ]);
}

/** Any legal move, any kind of move, mostly the kind that comes first, or what one of the game's bots would play. */
export function moveStyle(game: Game, below: Below): (state: ChartState) => Move {
  const bot = oneOf(below, [...botsFor(game, below), "random"]);
  const amongLegal = (pick: (moves: readonly Move[]) => readonly Move[]) => (state: ChartState) => {
    const moves = legalMovesIn(game, state);
    if (moves.length === 0) blame(game, "it awaits a move, and none is legal");
    return oneOf(below, pick(moves));
  };
  const ofKind = (moves: readonly Move[], kind: string): readonly Move[] =>
    moves.filter(({ type }) => type === kind);
  return oneOf(below, [
    amongLegal((moves) => moves),
    amongLegal((moves) => ofKind(moves, oneOf(below, [...new Set(moves.map(({ type }) => type))]))),
    amongLegal((moves) => (below(8) === 0 ? moves : ofKind(moves, itemAt(moves, 0).type))),
    (state: ChartState) =>
      strategyNamed(game.bots, bot)?.choose(
        state.context,
        () => legalMovesIn(game, state),
        state,
        chanceFrom(below),
      ) ?? amongLegal((moves) => moves)(state),
  ]);
}

/** The most inputs of each playout: many short ones, and then a few long ones. */
const PLAYOUTS = [...range(24).map(() => 1500), 20_000, 20_000];

function winnersWithin(steps: number, game: Game, setup: Setup, below: Below): readonly number[] | undefined {
  const chart = chartOf(game);
  const [throwDice, choose] = [diceStyle(below), moveStyle(game, below)];
  const events: EventBody[] = [];
  const sink = { push: (event: EventBody) => events.splice(0, 1, event), isTrial: true };
  let state: ChartState | undefined = chart.start(game.initialContext(setup), sink);
  for (let step = 0; state && state.awaits !== "nothing" && step < steps; step++) {
    const input: Throw | Move =
      state.awaits === "dice"
        ? { type: "dice", faces: throwDice(diceWantedIn(game.standing(state.context))) }
        : choose(state);
    state = chart.step(state, input, sink);
  }
  return state?.awaits === "nothing" ? winnersIn(events) : undefined;
}

/** The winners of each playout that comes to an end. The playouts are the same in every run. */
export function* endingsOf(game: Game, setup: Setup): Generator<readonly number[]> {
  for (const [number, steps] of PLAYOUTS.entries()) {
    const stream = diceStream(`${number}`);
    const winners = winnersWithin(steps, game, setup, (bound) => itemAt(drawFaces(stream, [bound]), 0) - 1);
    if (winners) yield winners;
  }
}

/** Says so if no playout ends. It keeps to the usual options, since others may rightly make a game very long. */
export function whyEndless(game: Game, seats: number): string | undefined {
  const [ending] = endingsOf(game, { seats, options: parseOptions(game, {}) });
  return ending
    ? undefined
    : `with ${counted(seats, "player")} and its usual options, none of ${PLAYOUTS.length} games had ended after up to ${groupDigits(Math.max(...PLAYOUTS))} throws and moves. Can its chart reach a final state?`;
}

/** For a bot that mixes its moves. */
export function chanceFrom(below: Below): () => number {
  return () => below(2 ** 20) / 2 ** 20;
}
