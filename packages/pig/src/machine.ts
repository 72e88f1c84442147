import type { ChartTypes, Start, Throw } from "@dicelog/engine/game";
import { assign, emit, setup } from "xstate";
import { bankOf, type PigContext } from "./context.js";
import type { pigEventFields } from "./events.js";
import type { PigMove } from "./moves.js";
import { gainIn, mustRollAfter, wins } from "./rules.js";

type PigInput = Start | Throw | PigMove;

const types: ChartTypes<PigContext, PigMove, typeof pigEventFields> = {};

function facesIn(event: PigInput): readonly number[] {
  return event.type === "dice" ? event.faces : [];
}

export const pigMachine = setup({
  types,
  guards: {
    mayChoose({ context, event }) {
      const outcome = context.rules.outcome(facesIn(event));
      return typeof outcome !== "string" && !mustRollAfter(outcome);
    },
    losesTurn: ({ context, event }) => context.rules.outcome(facesIn(event)) === "lose-turn",
    losesAll: ({ context, event }) => context.rules.outcome(facesIn(event)) === "lose-all",
    bankWins: ({ context }) => wins(bankOf(context), context.target),
  },
  actions: {
    addPoints: assign(({ context, event }) => {
      const dice = facesIn(event);
      return { dice, points: context.points + (gainIn(context.rules.outcome(dice)) ?? 0) };
    }),
    dropPoints: assign(({ event }) => ({ dice: facesIn(event), points: 0 })),
    dropAll: assign(({ context, event }) => ({
      dice: facesIn(event),
      points: 0,
      banks: context.banks.with(context.seat, 0),
    })),
    bankPoints: assign(({ context }) => ({
      points: 0,
      banks: context.banks.with(context.seat, bankOf(context) + context.points),
    })),
    nextSeat: assign(({ context }) => ({ seat: (context.seat + 1) % context.banks.length })),

    TurnStarted: emit(({ context }) => ({ type: "TurnStarted", player: context.seat })),
    Rolled: emit(({ context: { seat, dice, points } }) => ({ type: "Rolled", player: seat, dice, points })),
    RolledNothing: emit(({ context, event }) => ({
      type: "Rolled",
      player: context.seat,
      dice: facesIn(event),
      points: 0,
    })),
    LostTurn: emit(({ context }) => ({
      type: "LostTurn",
      player: context.seat,
      lost: context.points,
      bank: bankOf(context),
    })),
    LostAll: emit(({ context }) => ({
      type: "LostAll",
      player: context.seat,
      lost: context.points + bankOf(context),
      bank: 0,
    })),
    Passed: emit(({ context }) => ({
      type: "Passed",
      player: context.seat,
      points: context.points,
      bank: bankOf(context) + context.points,
    })),
    GameEnded: emit(({ context }) => ({ type: "GameEnded", winners: [context.seat], scores: context.banks })),
  },
}).createMachine({
  id: "pig",
  context: ({ input }) => input,
  initial: "ready",
  states: {
    ready: { on: { start: { target: "rolling", actions: "TurnStarted" } } },
    rolling: {
      on: {
        dice: [
          { guard: "mayChoose", target: "deciding", actions: ["addPoints", "Rolled"] },
          { guard: "losesTurn", target: "turnOver", actions: ["RolledNothing", "LostTurn", "dropPoints"] },
          { guard: "losesAll", target: "turnOver", actions: ["RolledNothing", "LostAll", "dropAll"] },
          { target: "mustRoll", actions: ["addPoints", "Rolled"] },
        ],
      },
    },
    mustRoll: { always: "rolling" },
    deciding: {
      on: { roll: "rolling", pass: { target: "turnOver", actions: ["Passed", "bankPoints"] } },
    },
    turnOver: {
      always: [
        { guard: "bankWins", target: "ended", actions: "GameEnded" },
        { target: "rolling", actions: ["nextSeat", "TurnStarted"] },
      ],
    },
    ended: { type: "final" },
  },
});
