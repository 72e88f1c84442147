import { itemAt, range } from "@dicelog/engine/basics";
import type { Below, DiceOrigin, Player } from "@dicelog/engine/game";
import { type ScriptInput, TAKE_BACK } from "@dicelog/runner";
import fc from "fast-check";
import { type Playthrough, playInputs } from "./playthrough.js";

/** Restates a game with its dice listed, and with these seats' moves typed. Inputs can then be cut freely. */
function spelledOut(
  playthrough: Playthrough,
  players: readonly Player[],
  dice: DiceOrigin,
  seats: readonly number[],
): Playthrough {
  const { header, steps, trace } = playthrough;
  const inputs = (dice.source === "manual" ? steps : trace.steps).flatMap(
    ({ input, seat }): ScriptInput[] => {
      if (input.kind === "undo" || input.kind === "retract") return [TAKE_BACK];
      const place = seats.indexOf(seat);
      if (input.kind === "start" || place < 0) return [];
      return input.kind === "move" && players[place]?.bot !== undefined ? [] : [input];
    },
  );
  return playInputs({ ...playthrough, header: { ...header, players, dice }, inputs });
}

function* simplerSettings(playthrough: Playthrough): Generator<Playthrough> {
  const { players, dice } = playthrough.header;
  const seats = range(players.length);
  const listed: DiceOrigin = { source: "script" };
  if (dice.source !== "script") yield spelledOut(playthrough, players, listed, seats);
  if (players.some(({ bot }) => bot !== undefined))
    yield spelledOut(
      playthrough,
      players.map(({ name }) => ({ name })),
      dice,
      seats,
    );
  if (players.length === 1) return;
  const fewer = [...seats.map((seat) => [seat]), ...seats.map((seat) => seats.toSpliced(seat, 1))];
  for (const kept of fewer.filter(({ length }) => length >= playthrough.game.seats.least))
    yield spelledOut(
      playthrough,
      kept.map((seat) => itemAt(players, seat)),
      dice,
      kept,
    );
}

function* fewerInputs(playthrough: Playthrough): Generator<Playthrough> {
  const { inputs } = playthrough;
  // Halves, and then ever shorter runs. A turn is a few inputs, so the short runs are tried at every place.
  for (let size = Math.ceil(inputs.length / 2); size > 0; size = size > 6 ? size >> 1 : size - 1) {
    for (let end = inputs.length; end >= size; end -= size > 6 ? size : 1)
      yield playInputs({ ...playthrough, inputs: inputs.toSpliced(end - size, size) });
  }
}

function* simplerThan(playthrough: Playthrough): Generator<Playthrough> {
  yield* simplerSettings(playthrough);
  yield* fewerInputs(playthrough);
}

export class Playthroughs extends fc.Arbitrary<Playthrough> {
  constructor(readonly play: (below: Below) => Playthrough) {
    super();
  }

  generate(random: fc.Random): fc.Value<Playthrough> {
    return new fc.Value(
      this.play((bound) => random.nextInt(0, bound - 1)),
      undefined,
    );
  }

  canShrinkWithoutContext(value: unknown): value is Playthrough {
    return typeof value === "object" && value !== null && "inputs" in value && "trace" in value;
  }

  shrink(playthrough: Playthrough): fc.Stream<fc.Value<Playthrough>> {
    return fc.stream(simplerThan(playthrough)).map((simpler) => new fc.Value(simpler, undefined));
  }
}
