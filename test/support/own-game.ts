import { assign, createMachine, defineGame, emit, field } from "dicelog";

const rolled = emit(({ event }) => ({ type: "Rolled", player: 0, dice: event.faces }));
const ended = emit(({ context }) => ({ type: "GameEnded", winners: [0], scores: context.scores }));

export const count = assign(({ context }) => ({ count: context.count + 1 }));

/** One throw, and then `deciding`. A test changes one part of the chart or of the definition. */
export function tinyGame({ states = {}, root = {}, ...members } = {}) {
  const machine = createMachine({
    initial: "rolling",
    ...root,
    states: {
      rolling: {
        entry: emit(() => ({ type: "TurnStarted", player: 0 })),
        on: { dice: { target: "deciding", actions: rolled } },
      },
      deciding: { on: { stop: "ended" } },
      ended: { type: "final", entry: ended },
      ...states,
    },
  });
  return defineGame({
    name: "tiny",
    machine,
    events: { Rolled: { player: field.count, dice: field.faces } },
    initialContext: ({ seats }) => ({ count: 0, scores: Array(seats).fill(-5) }),
    standing: ({ scores }) => ({ seat: 0, scores, diceWanted: 1 }),
    moves: () => machine.events.filter((type) => /^(?!dice)\w+$/.test(type)).map((type) => ({ type })),
    ...members,
  });
}
