import { MAX_PLAYERS, range } from "@dicelog/engine/basics";
import {
  type Below,
  type DiceOrigin,
  type Game,
  type GameStarted,
  headerFor,
  nearestSeats,
  type OptionSpec,
  type Suite,
  setupOf,
} from "@dicelog/engine/game";
import { TAKE_BACK } from "@dicelog/runner";
import { botsFor, diceStyle, moveStyle, oneOf } from "@dicelog/solver/chart";
import { type Playthrough, playOut } from "./playthrough.js";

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
