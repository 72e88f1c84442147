import { cpSync } from "node:fs";
import { desk, root } from "./cli.js";

/** Four games as charts by hand. Each plays just as the short rules of its name do. */
const CHARTS = `${root}/bench/baselines/charts`;

/** A folder with the examples, and with the charts in place of any of their names. */
export function designersDesk(variables) {
  const place = examplesDesk(variables);
  cpSync(CHARTS, place.cwd, { recursive: true });
  return place;
}

/** A folder with a copy of the examples, and no dicelog of its own, as after a global install. */
export function examplesDesk(variables) {
  const place = desk(variables);
  cpSync(`${root}/examples`, place.cwd, { recursive: true });
  function edit(file, from, to) {
    const text = place.read(file);
    if (text.replace(from, to) === text) throw new Error(`${file} has no ${from}`);
    place.write(file, text.replace(from, to));
  }
  return { ...place, edit };
}

export const plugin = (...names) => names.map((name) => `--plugin ${name}/${name}.mjs`).join(" ");

/** One player throws, and then everyone in turn takes one of the two dice. It has no view. */
export const SHARED_DICE = `
import { assign, createMachine, defineGame, emit, field } from "dicelog";
const stone = { name: "stone", faces: ["ruby", "ruby", "jade", "flint"] };
const machine = createMachine({
  initial: "rolling",
  states: {
    rolling: {
      entry: emit(({ context }) => ({ type: "TurnStarted", player: context.seat })),
      on: { dice: { target: "taking", actions: [
        assign(({ event }) => ({ dice: event.faces })),
        emit(({ context }) => ({ type: "Rolled", player: context.seat, dice: context.dice })),
      ] } },
    },
    taking: { on: { take: { target: "taken", actions: assign(({ context: { scores, seat, takes }, event }) => ({
      scores: scores.with(seat, scores[seat] + event.faces[0]), seat: (seat + 1) % scores.length, takes: takes + 1,
    })) } } },
    taken: { always: [
      { guard: ({ context }) => context.takes % context.scores.length > 0, target: "taking" },
      { guard: ({ context }) => context.takes === context.scores.length ** 2, target: "ended" },
      { target: "rolling", actions: assign(({ context }) => ({ seat: (context.seat + 1) % context.scores.length })) },
    ] },
    ended: { type: "final", entry: emit(({ context }) => ({ type: "GameEnded", winners: [0], scores: context.scores })) },
  },
});
export default defineGame({
  name: "shared", machine, seats: { least: 3, most: 4 },
  events: { Rolled: { player: field.count, dice: field.faces } },
  initialContext: ({ seats }) => ({ scores: Array(seats).fill(0), seat: 0, takes: 0, dice: [] }),
  standing: ({ seat, scores }) => ({ seat, scores, diceWanted: [stone, 100] }),
  moves: ({ dice }) => [...new Set(dice)].map((face) => ({ type: "take", faces: [face] })),
});`;
