import { sum } from "@dicelog/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkLaw, settings } from "../../../test/support/properties.js";
import { yahtzeeGames } from "./games.js";

const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const UPPER_BONUS = { yahtzee: 35, yatzy: 50 };
const JOKER_POINTS = { "full-house": 25, "small-straight": 30, "large-straight": 40 };

/** Each filled box, with the turn's rolls and the card before it, from the events alone. */
function turnsIn(events) {
  const cards = [];
  const turns = [];
  let turn = null;
  for (const event of events) {
    if (event.type === "TurnStarted") turn = { rolls: [], bonuses: [], before: cards[event.player] ?? {} };
    if (event.type === "Rolled") turn.rolls.push(event);
    if (event.type === "BonusEarned") turn.bonuses.push(event);
    if (event.type === "Scored") {
      cards[event.player] = { ...turn.before, [event.box]: event.points };
      const { kept, dice } = turn.rolls.at(-1);
      turns.push(Object.assign(turn, { ...event, hand: [...kept, ...dice], after: cards[event.player] }));
    }
  }
  return turns;
}

const isFurtherYahtzee = (game, { hand, before }) =>
  game.name === "yahtzee" && "yahtzee" in before && new Set(hand).size === 1;

describe.each(yahtzeeGames)("$name", (game) => {
  const law = (name, holds) => it(name, () => checkLaw(game, name, holds));
  const isClassroom = !game.solver;
  const boxes = Object.keys(game.scoreHand([1, 1, 1, 1, 1]).right);

  law("a total is the sum of its boxes and bonuses", ({ events }) => {
    const bonuses = [];
    for (const turn of turnsIn(events)) {
      bonuses[turn.player] ??= 0;
      expect(turn.total).toBe(sum(Object.values(turn.after)) + bonuses[turn.player]);
      for (const { points, total } of turn.bonuses) {
        bonuses[turn.player] += points;
        expect(total).toBe(sum(Object.values(turn.after)) + bonuses[turn.player]);
      }
    }
  });

  law("the winners hold the highest total", ({ events }) => {
    for (const { winners, scores } of events.filter(({ type }) => type === "GameEnded")) {
      expect(winners).toEqual(
        [...scores.keys()].filter((seat) => scores.every((score) => score <= scores[seat])),
      );
    }
  });

  law("the game ends after its last round", ({ header, events }) => {
    const rounds = isClassroom ? { "yahtzee-chance": 1, "yahtzee-full-house": 2 }[game.name] : boxes.length;
    expect(events.at(-1).type === "GameEnded").toBe(
      turnsIn(events).length === rounds * header.players.length,
    );
  });

  law("a turn has at most three rolls, and kept dice come from the hand", ({ events }) => {
    for (const { rolls } of turnsIn(events)) {
      expect(rolls.length).toBeLessThanOrEqual(isClassroom ? 1 : 3);
      let hand = [];
      for (const { kept, dice } of rolls) {
        for (const face of kept) expect(hand.splice(hand.indexOf(face) >>> 0, 1)).toEqual([face]);
        hand = [...kept, ...dice];
        expect([hand.length, dice.length > 0]).toEqual([5, true]);
      }
    }
  });

  law("a box holds what the hand scores there, or a Joker's points", ({ events }) => {
    for (const turn of turnsIn(events)) {
      const isJoker = isFurtherYahtzee(game, turn) && UPPER[turn.hand[0] - 1] in turn.before;
      expect(turn.points).toBe(
        (isJoker && JOKER_POINTS[turn.box]) || game.scoreHand(turn.hand).right[turn.box],
      );
    }
  });

  law("bonuses come exactly when they are due", ({ events }) => {
    const upperOf = (card) => sum(UPPER.map((box) => card[box] ?? 0));
    for (const turn of turnsIn(events)) {
      const upper = upperOf(turn.before) < 63 && upperOf(turn.after) >= 63 && UPPER_BONUS[game.name];
      const further = isFurtherYahtzee(game, turn) && turn.before.yahtzee === 50;
      expect(turn.bonuses.map(({ bonus, points }) => `${bonus} ${points}`)).toEqual(
        [upper && `upper ${upper}`, further && "yahtzee 100"].filter(Boolean),
      );
    }
  });

  if (!isClassroom) {
    law("each box is filled once, and a forced Joker goes where it must", ({ header, events }) => {
      for (const turn of turnsIn(events)) {
        const open = boxes.filter((box) => !(box in turn.before));
        const forced = header.options.joker === "forced" && isFurtherYahtzee(game, turn);
        const tiers = forced ? [[UPPER[turn.hand[0] - 1]], boxes.slice(6), UPPER] : [boxes];
        expect(
          tiers.map((tier) => tier.filter((box) => open.includes(box))).find(({ length }) => length > 0),
        ).toContain(turn.box);
      }
    });
  }

  it("scores a hand the same in any order", () => {
    const hands = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 });
    const shuffles = hands.chain((hand) =>
      fc.tuple(fc.constant(hand), fc.shuffledSubarray(hand, { minLength: 5 })),
    );
    const { boxes: rules } = game.opening({ seats: 1, options: {} }).rules;
    fc.assert(
      fc.property(shuffles, ([hand, shuffled]) =>
        rules.every(({ score }) => score(hand) === score(shuffled)),
      ),
      { ...settings, numRuns: 10 * settings.numRuns },
    );
  });
});
