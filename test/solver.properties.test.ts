import { solve, startGame } from "dicelog";
import fc from "fast-check";
import { expect, it } from "vitest";
import { scoring, smallGame } from "./support/small-game.js";

const SETTINGS = {
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 60),
};

const WINNERS = {
  highest: ({ scores }) => [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)),
  together: ({ scores, memory }) => (memory > 0 ? [...scores.keys()] : []),
  "each alone": ({ scores }) => [...scores.keys()].filter((seat) => scores[seat] > 1),
};

const KEYS = {
  none: undefined,
  right: ({ shown, ...rest }) => rest,
  forgetful: ({ shown, memory, ...rest }) => rest,
};

const plans = fc.record({
  salt: fc.nat(),
  seats: fc.constantFrom(1, 2),
  length: fc.integer({ min: 2, max: 4 }),
  dice: fc.constantFrom([2], [3, 3], [2, 4], [5], [3, 2, 3], [4, 4, 4, 4]),
  lowestWins: fc.boolean(),
  winners: fc.constantFrom(...Object.keys(WINNERS)),
  key: fc.constantFrom(...Object.keys(KEYS)),
});

/** Arbitrary rules: what follows an input is a hash of it, in its order, and of what the game remembers. */
function rulesOf({ salt, length: longest, dice }) {
  // Four dice are enough to be given the shortcut at first, and are slow to go through.
  const length = dice.length === 4 ? 2 : longest;
  return (context, input) => {
    const hash = [context.step, context.memory, ...input].reduce(
      (mixed, part) => Math.imul(mixed ^ (mixed >>> 13) ^ part, 0x9e3779b1) >>> 8,
      salt,
    );
    const step = context.step + 1;
    const next = step === length ? "end" : ["throw", "choose", "choose", "turn"][(hash >>> 4) % 4];
    return { ...scoring(context, (hash % 4) - 1), memory: (hash >>> 9) % 3, shown: input[0] % 2, step, next };
  };
}

function everyThrow([sides, ...rest]) {
  if (!sides) return [[]];
  return everyThrow(rest).flatMap((faces) =>
    Array.from({ length: sides }, (_, face) => [face + 1, ...faces]),
  );
}

/** Plain expectimax over whole contexts and every order of the dice. It knows nothing of the chart or the solver. */
function expectimax(plan) {
  const [after, known, endings] = [rulesOf(plan), new Map(), new Set()];
  const sign = plan.seats === 1 && plan.lowestWins ? -1 : 1;
  function worth(context, payoff) {
    const name = JSON.stringify(context);
    if (known.has(name)) return known.get(name);
    const follow = (input) => worth({ ...context, ...after(context, input) }, payoff);
    let values = [];
    if (context.next === "end") {
      values = payoff(context);
    } else if (context.next === "turn") {
      values = worth({ ...context, next: "throw", seat: (context.seat + 1) % plan.seats }, payoff);
    } else if (context.next === "throw") {
      const all = everyThrow(plan.dice).map(follow);
      values = context.scores.map((_, seat) => all.reduce((total, one) => total + one[seat], 0) / all.length);
    } else {
      const [left, right] = [follow([10]), follow([11])];
      values = sign * left[context.seat] >= sign * right[context.seat] ? left : right;
    }
    known.set(name, values);
    return values;
  }
  const start = { scores: Array(plan.seats).fill(0), seat: 0, next: "throw", step: 0, memory: 0, shown: 0 };
  if (plan.seats === 1) return worth(start, ({ scores }) => scores)[0];
  worth(start, (context) => endings.add(WINNERS[plan.winners](context).length) && [0, 0]);
  known.clear();
  const isTogether = endings.has(0) && !endings.has(1);
  return worth(start, (context) => {
    const winners = WINNERS[plan.winners](context);
    return [0, 1].map((seat) => (winners.includes(seat) ? 1 / (isTogether ? 1 : winners.length) : 0));
  })[0];
}

function gameOf(plan) {
  const after = rulesOf(plan);
  return smallGame({
    start: { step: 0, memory: 0, shown: 0 },
    dice: plan.dice,
    thrown: after,
    moves: { left: (context) => after(context, [10]), right: (context) => after(context, [11]) },
    lowestWins: plan.seats === 1 && plan.lowestWins,
    winners: WINNERS[plan.winners],
    key: KEYS[plan.key],
  });
}

it("gives plain expectimax's value whenever it calls its own exact, and refuses only a wrong key", async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(plans, async (plan) => {
      const { left: refusal, right: solution } = await solve(gameOf(plan), {}, { players: plan.seats });
      seen.add(
        refusal
          ? "refused"
          : `${solution.exact ? "exact" : "estimate"} ${plan.seats > 1 ? plan.winners : "alone"}`,
      );
      if (refusal)
        expect([plan.key, refusal.message]).toEqual(["forgetful", expect.stringContaining("key is wrong")]);
      else if (solution.exact) expect(solution.value).toBeCloseTo(expectimax(plan), 9);
      else expect([plan.winners, solution.reason]).toEqual(["each alone", expect.stringContaining("unique")]);
    }),
    SETTINGS,
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(["refused", "exact alone", "exact highest", "exact together", "exact each alone"]),
  );
});

it("never alters a game by advising on it", async () => {
  await fc.assert(
    fc.asyncProperty(plans, async (plan) => {
      const players = ["Ann", "Bob"].slice(0, plan.seats);
      const [advised, plain] = [0, 1].map(
        () => startGame(gameOf(plan), { players, seed: plan.salt }).right.roll().right,
      );
      await advised.advise();
      await advised.why({ goal: "turn" });
      expect([advised.position, advised.events]).toEqual([plain.position, plain.events]);
    }),
    { ...SETTINGS, numRuns: SETTINGS.numRuns / 6 },
  );
});
