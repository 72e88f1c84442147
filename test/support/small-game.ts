import { assign, createMachine, defineGame, emit, field } from "dicelog";

const highest = ({ scores }) => [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));

/** The changes that add points to the mover's score. */
export const scoring = ({ scores, seat }, points) => ({ scores: scores.with(seat, scores[seat] + points) });

/**
 * A game from a few functions. `thrown` and each of `moves` give changes to the context, of which `next` says what follows:
 * "throw", "choose", "turn" (the next seat's, from its `first`) or "end".
 */
export function smallGame({
  start = {},
  first = "throw",
  dice = 1,
  thrown,
  moves = {},
  winners = highest,
  ...members
}) {
  const when =
    (next) =>
    ({ context }) =>
      context.next === next;
  const started = emit(({ context }) => ({ type: "TurnStarted", player: context.seat }));
  const machine = createMachine({
    initial: "starting",
    states: {
      starting: { always: { target: first, actions: started } },
      throw: {
        on: {
          dice: {
            target: "going",
            actions: [
              emit(({ event }) => ({ type: "Rolled", dice: event.faces })),
              assign(({ context, event }) => thrown(context, event.faces)),
            ],
          },
        },
      },
      choose: {
        on: Object.fromEntries(
          Object.entries(moves).map(([type, change]) => [
            type,
            {
              guard: ({ context }) => Boolean(change(context)),
              target: "going",
              actions: assign(({ context }) => change(context)),
            },
          ]),
        ),
      },
      going: {
        always: [
          { guard: when("throw"), target: "throw" },
          { guard: when("choose"), target: "choose" },
          {
            guard: when("turn"),
            target: "starting",
            actions: assign(({ context }) => ({ seat: (context.seat + 1) % context.scores.length })),
          },
          { target: "end" },
        ],
      },
      end: {
        type: "final",
        entry: emit(({ context }) => ({
          type: "GameEnded",
          winners: winners(context),
          scores: context.scores,
        })),
      },
    },
  });
  return defineGame({
    name: "small",
    machine,
    events: { Rolled: { dice: field.faces } },
    initialContext: ({ seats }) => ({
      scores: Array(seats).fill(0),
      seat: 0,
      next: first,
      ...(typeof start === "function" ? start() : start),
    }),
    standing: (context) => ({
      seat: context.seat,
      scores: context.scores,
      diceWanted: typeof dice === "function" ? dice(context) : dice,
    }),
    moves: () => Object.keys(moves).map((type) => ({ type })),
    ...members,
  });
}
