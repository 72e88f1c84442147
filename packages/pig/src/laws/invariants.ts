import { itemAt } from "@dicelog/engine/basics";
import { ensure, ensureSame, type Invariant } from "@dicelog/engine/game";
import { pigBots } from "../bots.js";
import type { PigContext } from "../context.js";
import type { PigEvent } from "../events.js";
import { CHOICES } from "./model.js";

type PigInvariant = Invariant<PigContext, PigEvent>;

interface Moment {
  readonly points: number;
  readonly bank: number;
  readonly rival: number;
  readonly target: number;
}

function passesWhen(name: string, passes: (position: Moment) => boolean): PigInvariant {
  return ({ steps, options }) => {
    const bot = pigBots.map((kind) => kind.named(name)).find((strategy) => strategy !== undefined);
    for (const { context } of steps.map(({ after }) => after).filter(({ awaits }) => awaits === "move")) {
      const { points, banks, seat } = context;
      const rival = Math.max(0, ...banks.toSpliced(seat, 1));
      const position = { points, bank: itemAt(banks, seat), rival, target: Number(options.target) };
      const move = bot?.choose(context, () => CHOICES).type;
      ensureSame(
        move,
        passes(position) ? "pass" : "roll",
        `the move of ${name} at ${JSON.stringify(position)}`,
      );
    }
  };
}

export const pigInvariants: Readonly<Record<string, PigInvariant>> = {
  "a bank changes only by Passed or LostAll"({ steps }) {
    for (const { before, after, emitted, seq } of steps) {
      const banks = [...before.context.banks];
      for (const event of emitted) {
        if (event.type === "Passed")
          banks[event.player] = itemAt(banks, event.player) + before.context.points;
        if (event.type === "LostAll") banks[event.player] = 0;
      }
      ensureSame(after.context.banks, banks, `the banks after seq ${seq}`);
    }
  },

  "a turn opens with a roll": ({ steps }) =>
    steps.every(({ emitted, after }) => emitted.at(-1)?.type !== "TurnStarted" || after.awaits === "dice"),

  "the winner is the first bank at the target"({ events, options }) {
    const reached = events.findIndex(
      (event) => event.type === "Passed" && event.bank >= Number(options.target),
    );
    const [first, next] = reached < 0 ? [] : events.slice(reached);
    ensureSame(
      events.find(({ type }) => type === "GameEnded"),
      next,
      "the ending",
    );
    if (first?.type === "Passed")
      ensureSame(next?.type === "GameEnded" && next.winners, [first.player], "the winners");
  },

  "the computer passes exactly when it has 20 or more": passesWhen(
    "hold-at-20",
    ({ points }) => points >= 20,
  ),

  "hold-at-20-or-goal also passes to win": passesWhen(
    "hold-at-20-or-goal",
    ({ points, bank, target }) => points >= 20 || bank + points >= target,
  ),

  "keep-pace passes by its formula": passesWhen(
    "keep-pace",
    ({ points, bank, rival, target }) =>
      bank + points >= target ||
      (bank < 71 && rival < 71 && points >= 21 + Math.floor((rival - bank + 4) / 8)),
  ),
};

/** Invariants that hold unless a house rule judges the rolls. */
export const rollInvariants: Readonly<Record<string, PigInvariant>> = {
  "a single 1 ends the turn, and a roll with no 1 adds to it"({ steps }) {
    for (const { input, before, after, emitted, seq } of steps) {
      const ones = input.kind === "dice" ? input.faces.filter((face) => face === 1).length : -1;
      if (ones === 0)
        ensure(after.context.points > before.context.points, `the roll at seq ${seq} adds points`);
      if (ones === 1) {
        const ending = [emitted[1]?.type, emitted[2]?.type, after.context.points];
        ensureSame(ending, ["LostTurn", "TurnStarted", 0], `what follows the 1 at seq ${seq}`);
      }
    }
  },
};
