import { strategyFor } from "@dicelog/analysis";
import { accepted } from "@dicelog/laws";
import { describe, expect, it } from "vitest";
import { checkLaw } from "../../../test/support/properties.js";
import { pigGames } from "./games.js";

/** The rules, said again in another way. */
const EFFECTS = {
  pig: ([a, b]) => (a + b === 2 ? "LostAll" : Math.min(a, b) === 1 ? "LostTurn" : a + b),
  "pig-one-die": ([a]) => (a === 1 ? "LostTurn" : a),
  "big-pig": ([a, b]) => (a + b === 2 ? 25 : Math.min(a, b) === 1 ? "LostTurn" : a === b ? 4 * a : a + b),
};

describe.each(pigGames)("$name", (game) => {
  const law = (name, holds) => it(name, () => checkLaw(game, name, holds));

  law("a bank changes only by Passed or LostAll", ({ steps }) => {
    for (const { before, after, emitted } of steps) {
      const expected = [...before.context.banks];
      for (const event of emitted) {
        if (event.type === "Passed") expected[event.player] += before.context.points;
        if (event.type === "LostAll") expected[event.player] = 0;
      }
      expect(after.context.banks).toEqual(expected);
    }
  });

  law("a 1 ends the turn, and any other roll adds to it", ({ steps }) => {
    for (const { input, before, after, emitted } of steps.filter((step) => step.input.kind === "dice")) {
      const { points, banks, seat } = before.context;
      const effect = EFFECTS[game.name](input.faces);
      if (typeof effect === "number") {
        expect(emitted).toEqual([
          { type: "Rolled", player: seat, dice: input.faces, points: points + effect },
        ]);
        expect(after.awaits).toBe("move");
      } else {
        const lost = effect === "LostAll" ? points + banks[seat] : points;
        expect(emitted).toMatchObject([
          { type: "Rolled", points: 0 },
          { type: effect, lost },
          { type: "TurnStarted" },
        ]);
        expect(after.context.points).toBe(0);
      }
    }
  });

  law("a turn opens with a roll", ({ steps }) => {
    const opened = steps.filter(({ emitted }) => emitted.at(-1)?.type === "TurnStarted");
    expect(new Set(opened.map(({ after }) => after.awaits))).toEqual(new Set(["dice"]));
  });

  law("the winner is the first bank at the target", ({ header, events }) => {
    const first = events.find(({ type, bank }) => type === "Passed" && bank >= header.options.target);
    const ending = events.find(({ type }) => type === "GameEnded");
    expect(ending && [ending.seq, ending.winners]).toEqual(first && [first.seq + 1, [first.player]]);
  });

  law("the computer passes exactly when it has 20 or more", async ({ header, steps }) => {
    const setup = { seats: header.players.length, options: header.options };
    const computer = accepted(await strategyFor(game, setup, game.seating.players[0].bot));
    for (const { after } of steps.filter((step) => step.after.awaits === "move")) {
      expect(computer.choose(after.context).type).toBe(after.context.points >= 20 ? "pass" : "roll");
    }
  });
});
