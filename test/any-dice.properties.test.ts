import { assign, createMachine, defineGame, emit, field } from "dicelog";
import { assertLaws, fc } from "dicelog/testing";
import { it } from "vitest";

const label = fc.oneof(
  fc.constantFrom("brain", "two feet", "", "🎲", "Shot"),
  fc.integer({ min: 0, max: 12 }),
);
const die = fc.oneof(
  fc.constantFrom(2, 6, 7, 10, 20, 1000),
  fc.record(
    {
      name: fc.constantFrom("green", "the bag"),
      faces: fc.array(label, { minLength: 1, maxLength: 13 }),
      colour: fc.constantFrom("red", "#2a7"),
    },
    { requiredKeys: ["name", "faces"] },
  ),
);

const design = fc.record({
  throws: fc.array(fc.array(die, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 }),
  lowestWins: fc.boolean(),
  least: fc.integer({ min: 1, max: 3 }),
  seed: fc.integer(),
});

/** Each turn throws the next set of dice, and scores one or two of the faces, or throws the set after. */
function gameOf({ throws, lowestWins, least }) {
  const best = (scores) => (lowestWins ? Math.min : Math.max)(...scores);
  const machine = createMachine({
    initial: "starting",
    states: {
      starting: {
        always: {
          target: "rolling",
          actions: emit(({ context }) => ({ type: "TurnStarted", player: context.seat })),
        },
      },
      rolling: {
        on: {
          dice: {
            target: "taking",
            actions: [
              assign(({ context, event }) => ({ dice: event.faces, thrown: context.thrown + 1 })),
              emit(({ context }) => ({ type: "Rolled", player: context.seat, dice: context.dice })),
            ],
          },
        },
      },
      taking: {
        on: {
          again: { guard: ({ context }) => context.thrown % 3 > 0, target: "rolling" },
          take: {
            target: "taken",
            actions: assign(({ context: { scores, seat, turns }, event }) => ({
              scores: scores.with(
                seat,
                event.faces.reduce((a, b) => a + b, scores[seat]),
              ),
              seat: (seat + 1) % scores.length,
              turns: turns - 1,
            })),
          },
        },
      },
      taken: { always: [{ guard: ({ context }) => context.turns === 0, target: "ended" }, "starting"] },
      ended: {
        type: "final",
        entry: emit(({ context: { scores } }) => ({
          type: "GameEnded",
          winners: [scores.indexOf(best(scores))],
          scores,
        })),
      },
    },
  });
  return defineGame({
    name: "generated",
    machine,
    lowestWins,
    seats: { least, most: 4 },
    events: { Rolled: { player: field.count, dice: field.faces } },
    initialContext: ({ seats }) => ({
      scores: Array(seats).fill(0),
      seat: 0,
      thrown: 0,
      turns: 2 * seats,
      dice: [],
    }),
    standing: ({ seat, scores, thrown }) => ({ seat, scores, diceWanted: throws[thrown % throws.length] }),
    moves: ({ dice }) => [
      ...[...new Set(dice)].map((face) => ({ type: "take", faces: [face] })),
      ...(dice.length > 1 ? [{ type: "take", faces: dice.slice(0, 2) }] : []),
      { type: "again" },
    ],
  });
}

it("holds small games with mixed dice to the engine's laws", async () => {
  await fc.assert(
    fc.asyncProperty(
      design,
      async (chosen) => void (await assertLaws(gameOf(chosen), { runs: 6, seed: chosen.seed })),
    ),
    {
      seed: Number(process.env.PROPERTY_SEED ?? 20260101),
      numRuns: Math.ceil((process.env.PROPERTY_RUNS ?? 150) / 5),
    },
  );
});
