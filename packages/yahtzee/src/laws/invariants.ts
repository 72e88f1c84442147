import { itemAt, range, sum } from "@dicelog/engine/basics";
import { ensure, ensureSame, type Invariant } from "@dicelog/engine/game";
import { boardOf } from "../board.js";
import type { YahtzeeContext } from "../context.js";
import type { YahtzeeEvent } from "../events.js";
import { upperTotalOf } from "./model.js";
import { type ModelCard, UPPER } from "./model-cards.js";
import { isAnotherYahtzee, ownBoxOf, scoredTurnsIn } from "./turns.js";

export type YahtzeeInvariants = Readonly<Record<string, Invariant<unknown, YahtzeeEvent>>>;

export function cardInvariants(card: ModelCard): YahtzeeInvariants {
  return {
    "a total is the sum of its boxes and bonuses"({ events, seats }) {
      const earned: number[] = Array(seats).fill(0);
      for (const { player, box, total, after, bonuses } of scoredTurnsIn(events)) {
        const due = (): number => sum(Object.values(after)) + itemAt(earned, player);
        ensureSame(total, due(), `the total of player ${player} after ${box}`);
        for (const bonus of bonuses) {
          earned[player] = itemAt(earned, player) + bonus.points;
          ensureSame(bonus.total, due(), `the total of player ${player} after the ${bonus.bonus} bonus`);
        }
      }
    },

    "the winners hold the highest total"({ events }) {
      for (const { winners, scores } of events.filter((event) => event.type === "GameEnded")) {
        const best = range(scores.length).filter((seat) => scores[seat] === Math.max(...scores));
        ensureSame(winners, best, "the winners");
      }
    },

    "the game ends after its last round": ({ events, seats }) =>
      (events.at(-1)?.type === "GameEnded") ===
      (scoredTurnsIn(events).length === seats * Object.keys(card.boxes).length),

    "a box holds what the hand scores there, or a Joker's points"({ events, options }) {
      for (const turn of scoredTurnsIn(events)) {
        const isJoker =
          options.joker !== "none" &&
          isAnotherYahtzee(turn, card.own) &&
          (ownBoxOf(turn) in turn.before || !(ownBoxOf(turn) in card.boxes));
        const points = (isJoker && card.jokers?.[turn.box]) || card.boxes[turn.box]?.(turn.hand);
        ensureSame(turn.points, points, `the points for ${turn.hand} in ${turn.box}`);
      }
    },
  };
}

export function scorecardInvariants(card: ModelCard): YahtzeeInvariants {
  return {
    [`a turn has at most ${card.rolls === 3 ? "three" : card.rolls} rolls, and kept dice come from the hand`]({
      events,
    }) {
      for (const { rolls } of scoredTurnsIn(events)) {
        ensure(rolls.length <= card.rolls, "a turn has no more rolls than that");
        let hand: number[] = [];
        for (const { kept, dice } of rolls) {
          for (const face of kept) {
            ensure(hand.includes(face), `a kept ${face} was in the hand`);
            hand.splice(hand.indexOf(face), 1);
          }
          hand = [...kept, ...dice];
          ensure(hand.length === 5 && dice.length > 0, "a roll throws some dice, and leaves five");
        }
      }
    },

    "bonuses come exactly when they are due"({ events, options }) {
      for (const turn of scoredTurnsIn(events)) {
        const reaches =
          upperTotalOf(turn.before) < card.upperNeeded && upperTotalOf(turn.after) >= card.upperNeeded;
        const isFurther =
          options.joker !== "none" && isAnotherYahtzee(turn, card.own) && turn.before[card.own] !== 0;
        const due = [
          ...(reaches && card.upperBonus > 0 ? [`upper ${card.upperBonus}`] : []),
          ...(isFurther && card.yahtzeeBonus > 0 ? [`yahtzee ${card.yahtzeeBonus}`] : []),
        ];
        const paid = turn.bonuses.map(({ bonus, points }) => `${bonus} ${points}`);
        ensureSame(paid, due, `the bonuses for ${turn.hand} in ${turn.box}`);
      }
    },

    "each box is filled once, and a forced Joker goes where it must"({ events, options }) {
      const boxes = Object.keys(card.boxes);
      for (const turn of scoredTurnsIn(events)) {
        const isForced = options.joker === "forced" && isAnotherYahtzee(turn, card.own);
        const tiers = isForced
          ? [[ownBoxOf(turn)], boxes.filter((box) => !UPPER.includes(box)), UPPER]
          : [boxes];
        const allowed = tiers
          .map((tier) => tier.filter((box) => box in card.boxes && !(box in turn.before)))
          .find(({ length }) => length > 0);
        ensure(allowed?.includes(turn.box) === true, `${turn.hand} may go in ${turn.box}`);
      }
    },
  };
}

export const BOARD: Readonly<Record<string, Invariant<YahtzeeContext, YahtzeeEvent>>> = {
  "the card that is shown is the one that the events make"({ events, steps }) {
    const { after } = itemAt(steps, steps.length - 1);
    const { sheet = [] } = boardOf(after.context);
    for (const seat of range(after.context.cards.length)) {
      const turns = scoredTurnsIn(events).filter(({ player }) => player === seat);
      const bonuses = turns.flatMap((turn) => turn.bonuses);
      for (const { label, kind, cells } of sheet.filter(
        (row) => row.kind === "box" || row.label.endsWith(" bonus"),
      )) {
        const paid = sum(bonuses.filter(({ bonus }) => label.startsWith(bonus)).map(({ points }) => points));
        ensureSame(
          cells[seat],
          kind === "box" ? (turns.at(-1)?.after[label] ?? null) : paid,
          `${label} on the card of player ${seat}`,
        );
      }
    }
    ensure(
      after.context.cards.every(({ points }) => !Array.from(points).some((cell) => cell === undefined)),
      "an open box holds null",
    );
    const isInTurn = events.at(-1)?.type === "Rolled";
    ensureSame(
      sheet.some(({ offer }) => offer !== undefined),
      isInTurn,
      "whether the card shows what the dice would score",
    );
  },
};
