import { FACES, legalMovesIn } from "@dicelog/engine";
import { itemAt, MAX_PLAYERS, range } from "@dicelog/engine/basics";
import {
  type Below,
  type ChartState,
  type DiceOrigin,
  type DiceWanted,
  ensure,
  type Game,
  type GameStarted,
  headerFor,
  kindsIn,
  type Move,
  nearestSeats,
  type OptionSpec,
  type Suite,
  setupOf,
  sidesOf,
  strategyNamed,
} from "@dicelog/engine/game";
import { TAKE_BACK } from "@dicelog/runner";
import { type Playthrough, playOut } from "./playthrough.js";

function oneOf<T>(below: Below, items: readonly T[]): T {
  return itemAt(items, below(items.length));
}

function valueFor(spec: OptionSpec, below: Below): string | number {
  if ("choices" in spec) return oneOf(below, spec.choices);
  const { least, most, fallback } = spec;
  const upTo = (top: number): number => least + below(Math.min(most, top) - least + 1);
  return oneOf(below, [
    fallback,
    fallback,
    fallback,
    upTo(least + 40),
    upTo(least + 40),
    upTo(least + 40),
    upTo(least + 1e9),
    oneOf(below, [least, most]),
  ]);
}

/** Bots that need no solver, with a number for any N in their names. */
function botsFor(game: Game, below: Below): readonly string[] {
  return game.bots
    .map(({ name }) => name.replace("N", `${5 + below(25)}`))
    .filter((name) => strategyNamed(game.bots, name));
}

function headerFrom(game: Game, below: Below, fixedSeats: number | undefined): GameStarted {
  const options = Object.fromEntries(game.options.map((spec) => [spec.name, valueFor(spec, below)]));
  const seats =
    fixedSeats ??
    nearestSeats(
      game,
      oneOf(below, [1, 1, 2, 2, 2, 2, 3, 1 + below(MAX_PLAYERS), oneOf(below, [1, 3, MAX_PLAYERS])]),
    );
  const bots = below(2) === 0 ? [] : ["random", ...botsFor(game, below)];
  const players = range(seats).map((seat) => ({
    name: `P${seat + 1}`,
    ...(bots.length > 0 && below(2) === 0 && { bot: oneOf(below, bots) }),
  }));
  const seed = `${below(1_000_000)}`;
  const dice = oneOf<DiceOrigin>(below, [
    { source: "seed", seed },
    { source: "script" },
    { source: "script" },
    { source: "manual" },
    { source: "manual" },
  ]);
  return headerFor(game, options, players, dice);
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
    ensure(moves.length > 0, "some move is legal");
    return oneOf(below, pick(moves));
  };
  const ofKind = (moves: readonly Move[], kind: string): readonly Move[] =>
    moves.filter(({ type }) => type === kind);
  return oneOf(below, [
    amongLegal((moves) => moves),
    amongLegal((moves) => ofKind(moves, oneOf(below, [...new Set(moves.map(({ type }) => type))]))),
    amongLegal((moves) => (below(8) === 0 ? moves : ofKind(moves, itemAt(moves, 0).type))),
    (state: ChartState) =>
      strategyNamed(game.bots, bot)?.choose(state.context, () => legalMovesIn(game, state)) ??
      amongLegal((moves) => moves)(state),
  ]);
}

export function generate(game: Game, suite: Suite | undefined, below: Below, seats?: number): Playthrough {
  const header = headerFrom(game, below, seats);
  const throwDice = diceStyle(below);
  const choose = moveStyle(game, below);
  const rigged = below(3) === 0 ? [...(suite?.riggedOpening?.(setupOf(header), below) ?? [])] : [];
  let inputsLeft = below(5) === 0 ? below(60) : Number.POSITIVE_INFINITY;
  let undosLeft = 0;

  return playOut({ game, header, spot: below(100_000) }, (match) => {
    const { awaits } = match.state;
    if (inputsLeft-- === 0) return undefined;
    const planned = rigged.shift();
    if ((planned?.kind === "dice" || planned?.kind === "move") && match.takes(planned)) return planned;
    if (undosLeft === 0 && below(awaits === "nothing" ? 3 : 40) === 0) undosLeft = 1 + below(4);
    undosLeft = match.takeBack() ? undosLeft : 0;
    if (undosLeft > 0) {
      undosLeft--;
      return TAKE_BACK;
    }
    if (awaits === "dice") return { kind: "dice", faces: throwDice(match.diceWanted) };
    return awaits === "move" ? { kind: "move", move: choose(match.state) } : undefined;
  });
}
