import type { Game, GameStarted, Input, LogEvent, OptionSpec, Step } from "@dicelog/engine";
import {
  eventsOf,
  FACES,
  headerFor,
  itemAt,
  listedDice,
  MAX_PLAYERS,
  Match,
  range,
  START,
} from "@dicelog/engine";
import fc from "fast-check";
import { isLeft } from "fp-ts/lib/Either.js";

/** A game played with arbitrary dice and legal moves, until it ends or they run out. */
export interface Playthrough {
  readonly game: Game;
  readonly header: GameStarted;
  readonly steps: readonly Step[];
  readonly events: readonly LogEvent[];
  /** An arbitrary number, for laws that pick a place in the game. */
  readonly spot: number;
}

function valuesOf(spec: OptionSpec): fc.Arbitrary<string | number> {
  if ("choices" in spec) return fc.constantFrom(...spec.choices);
  return fc.oneof(
    fc.integer({ min: spec.least, max: Math.min(spec.most, spec.least + 40) }),
    fc.constant(spec.fallback),
  );
}

/** Half the time the dice show only a few faces, which makes rare hands common. */
const faceLists: fc.Arbitrary<number[]> = fc
  .tuple(
    fc.oneof(fc.constant([...FACES]), fc.array(fc.constantFrom(...FACES), { minLength: 1, maxLength: 3 })),
    fc.array(fc.nat(5), { maxLength: 900, size: "max" }),
  )
  .map(([palette, picks]) => picks.map((pick) => itemAt(palette, pick % palette.length)));

function playOut(match: Match, faces: readonly number[], picks: readonly number[]): readonly Step[] {
  const dice = listedDice(faces);
  const steps: Step[] = [];
  const next = (): Input | undefined => {
    const moves = match.legalMoves();
    if (moves.length > 0)
      return { kind: "move", move: itemAt(moves, (picks[steps.length % picks.length] ?? 0) % moves.length) };
    const thrown = match.state.awaits === "dice" ? dice.draw(match.diceWanted) : undefined;
    return thrown && { kind: "dice", faces: thrown };
  };
  for (let input: Input | undefined = START; input; input = next()) {
    const step = match.apply(input);
    if (isLeft(step)) throw new Error(`the chart refused what it awaited: ${step.left.message}`);
    steps.push(step.right);
  }
  // A move whose dice never came is in no log.
  return steps.at(-1)?.emitted.length === 0 ? steps.slice(0, -1) : steps;
}

export interface Fixed {
  readonly seats?: number;
}

export function playthroughs(game: Game, fixed: Fixed = {}): fc.Arbitrary<Playthrough> {
  const seatCounts = fc.oneof(
    { arbitrary: fc.integer({ min: 1, max: 3 }), weight: 5 },
    { arbitrary: fc.integer({ min: 1, max: MAX_PLAYERS }), weight: 1 },
  );
  return fc
    .record({
      seats: fixed.seats === undefined ? seatCounts : fc.constant(fixed.seats),
      options: fc.record(Object.fromEntries(game.options.map((spec) => [spec.name, valuesOf(spec)]))),
      faces: faceLists,
      picks: fc.array(fc.nat(500), { maxLength: 61, size: "max" }),
      spot: fc.nat(100_000),
    })
    .map(({ seats, options, faces, picks, spot }) => {
      const players = range(seats).map((seat) => ({ name: `P${seat + 1}` }));
      const header = headerFor(game, options, players, { source: "script" });
      const steps = playOut(new Match(game, header), faces, picks);
      const playthrough = { game, header, steps, events: steps.flatMap(eventsOf), spot };
      return Object.assign(playthrough, { [fc.toStringMethod]: () => `\n${formatScript(playthrough)}` });
    });
}

/** The playthrough as a fixture script. */
export function formatScript({ game, header, steps }: Playthrough): string {
  const inputs = steps.flatMap(({ input }) => {
    if (input.kind === "dice") return [`dice ${input.faces.join(" ")}`];
    return input.kind === "move" ? [`> ${game.formatMove(input.move)}`] : [];
  });
  return [
    `game ${game.name}`,
    ...Object.entries(header.options).map((option) => option.join(" ")),
    `players ${header.players.map(({ name }) => name).join(", ")}`,
    // A script must say where its dice come from, even if it throws none.
    ...(inputs.length > 0 ? inputs : ["dice manual"]),
    "",
  ].join("\n");
}
