import { ascending, itemAt, range } from "@dicelog/engine/basics";
import type { ChartTypes, Start, Throw } from "@dicelog/engine/game";
import { assign, emit, setup } from "xstate";
import { type Card, entryFor, withBonuses, withPoints } from "./card.js";
import { cardOf, totalsOf, type YahtzeeContext } from "./context.js";
import type { YahtzeeEvent, yahtzeeEventFields } from "./events.js";
import { boxNumber, mayKeep, mayScore, type YahtzeeMove } from "./moves.js";

type YahtzeeInput = Start | Throw | YahtzeeMove;

const types: ChartTypes<YahtzeeContext, YahtzeeMove, typeof yahtzeeEventFields> = {};

function facesIn(event: YahtzeeInput): readonly number[] {
  return event.type === "dice" || event.type === "keep" ? event.faces : [];
}

function boxPicked({ rules, hand }: YahtzeeContext, event: YahtzeeInput): number {
  return event.type === "score" ? boxNumber(rules, event.box) : (rules.boxFor?.(hand) ?? -1);
}

function cardsWith({ cards, seat }: YahtzeeContext, card: Card): readonly Card[] {
  return cards.with(seat, card);
}

function bonusEarned(context: YahtzeeContext, bonus: "upper" | "yahtzee"): YahtzeeEvent {
  const points = context.entry[`${bonus}Bonus`];
  return { type: "BonusEarned", player: context.seat, bonus, points, total: cardOf(context).total };
}

export const yahtzeeMachine = setup({
  types,
  guards: {
    dicePickBox: ({ context }) => context.rules.boxFor !== undefined,
    mayKeep: ({ context, event }) => event.type === "keep" && mayKeep(context, event),
    mayScore: ({ context, event }) => event.type === "score" && mayScore(context, event),
    earnsUpperBonus: ({ context }) => context.entry.upperBonus > 0,
    earnsYahtzeeBonus: ({ context }) => context.entry.yahtzeeBonus > 0,
    wasLastTurn: ({ context }) => context.turnsLeft === 0,
  },
  actions: {
    takeDice: assign(({ context: { aside, rollsLeft }, event }) => ({
      hand: ascending(aside.concat(facesIn(event))),
      kept: aside,
      aside: [],
      rollsLeft: rollsLeft - 1,
    })),
    setAside: assign(({ event }) => ({ aside: facesIn(event), kept: facesIn(event) })),
    fillBox: assign(({ context, event }) => {
      const { rules, hand, turnsLeft } = context;
      const entry = entryFor(rules, cardOf(context), hand, boxPicked(context, event));
      const cards = cardsWith(context, withPoints(rules, cardOf(context), entry.box, entry.points));
      return { entry, cards, rollsLeft: rules.rolls, turnsLeft: turnsLeft - 1 };
    }),
    addUpperBonus: assign(({ context }) => ({
      cards: cardsWith(context, withBonuses(cardOf(context), context.entry.upperBonus, 0)),
    })),
    addYahtzeeBonus: assign(({ context }) => ({
      cards: cardsWith(context, withBonuses(cardOf(context), 0, context.entry.yahtzeeBonus)),
    })),
    nextSeat: assign(({ context }) => ({ seat: (context.seat + 1) % context.cards.length })),

    TurnStarted: emit(({ context }) => ({ type: "TurnStarted", player: context.seat })),
    Rolled: emit(({ context, event }) => ({
      type: "Rolled",
      player: context.seat,
      kept: context.kept,
      dice: facesIn(event),
    })),
    Scored: emit(({ context }) => ({
      type: "Scored",
      player: context.seat,
      box: itemAt(context.rules.boxes, context.entry.box).name,
      points: context.entry.points,
      total: cardOf(context).total,
    })),
    UpperBonusEarned: emit(({ context }) => bonusEarned(context, "upper")),
    YahtzeeBonusEarned: emit(({ context }) => bonusEarned(context, "yahtzee")),
    GameEnded: emit(({ context }) => {
      const scores = totalsOf(context);
      const winners = range(scores.length).filter((seat) => scores[seat] === Math.max(...scores));
      return { type: "GameEnded", winners, scores };
    }),
  },
}).createMachine({
  id: "yahtzee",
  context: ({ input }) => input,
  initial: "ready",
  states: {
    ready: { on: { start: { target: "rolling", actions: "TurnStarted" } } },
    rolling: {
      on: {
        dice: [
          { guard: "dicePickBox", target: "scored", actions: ["takeDice", "Rolled", "fillBox", "Scored"] },
          { target: "choosing", actions: ["takeDice", "Rolled"] },
        ],
      },
    },
    choosing: {
      on: {
        keep: { guard: "mayKeep", target: "rolling", actions: "setAside" },
        score: { guard: "mayScore", target: "scored", actions: ["fillBox", "Scored"] },
      },
    },
    scored: {
      always: [
        { guard: "earnsUpperBonus", target: "upperSettled", actions: ["addUpperBonus", "UpperBonusEarned"] },
        { target: "upperSettled" },
      ],
    },
    upperSettled: {
      always: [
        {
          guard: "earnsYahtzeeBonus",
          target: "turnOver",
          actions: ["addYahtzeeBonus", "YahtzeeBonusEarned"],
        },
        { target: "turnOver" },
      ],
    },
    turnOver: {
      always: [
        { guard: "wasLastTurn", target: "ended", actions: "GameEnded" },
        { target: "rolling", actions: ["nextSeat", "TurnStarted"] },
      ],
    },
    ended: { type: "final" },
  },
});
