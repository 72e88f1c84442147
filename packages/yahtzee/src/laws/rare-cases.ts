import type { Invariant, Options } from "@dicelog/engine/game";
import type { YahtzeeEvent } from "../events.js";
import type { YahtzeeInvariants } from "./invariants.js";
import { upperTotalOf } from "./model.js";
import { FIVE_ALIKE, JOKER_POINTS, UPPER } from "./model-cards.js";
import { isAnotherYahtzee, ownBoxOf, type ScoredTurn, scoredTurnsIn } from "./turns.js";

function someTurn(fits: (turn: ScoredTurn, options: Options) => boolean): Invariant<unknown, YahtzeeEvent> {
  return ({ events, options }) => scoredTurnsIn(events).some((turn) => fits(turn, options));
}

function anotherYahtzee(
  joker: string,
  fits: (turn: ScoredTurn) => boolean,
): Invariant<unknown, YahtzeeEvent> {
  return someTurn((turn, options) => options.joker === joker && isAnotherYahtzee(turn) && fits(turn));
}

export const TIE: YahtzeeInvariants = {
  "a tie": ({ events }) => events.some((event) => event.type === "GameEnded" && event.winners.length > 1),
};

export const UPPER_TOTALS: YahtzeeInvariants = {
  "an upper total of 62": someTurn(({ after }) => upperTotalOf(after) === 62),
  "an upper total of 63": someTurn(({ after }) => upperTotalOf(after) === 63),
  "an upper box filled after 63": someTurn(
    ({ before, box }) => upperTotalOf(before) >= 63 && UPPER.includes(box),
  ),
};

export const UPPER_BONUS: YahtzeeInvariants = {
  "the upper bonus": someTurn(({ bonuses }) => bonuses[0]?.bonus === "upper"),
};

export const FURTHER_YAHTZEES: YahtzeeInvariants = {
  "the Yahtzee bonus": someTurn(({ bonuses }) => bonuses.at(-1)?.bonus === "yahtzee"),
  "both bonuses in one turn": someTurn(({ bonuses }) => bonuses.length === 2),
  "five alike after a 0 in yahtzee": someTurn((turn) => isAnotherYahtzee(turn) && turn.before.yahtzee === 0),
  "a forced Joker in its upper box": anotherYahtzee("forced", (turn) => turn.box === ownBoxOf(turn)),
  ...Object.fromEntries(
    Object.keys(JOKER_POINTS).map((box) => [
      `a forced Joker in ${box}`,
      anotherYahtzee("forced", (turn) => turn.box === box),
    ]),
  ),
  "a forced Joker as 0 in another upper box": anotherYahtzee(
    "forced",
    (turn) => UPPER.includes(turn.box) && turn.points === 0,
  ),
  "five alike with no Joker, after a 50": anotherYahtzee(
    "none",
    (turn) => turn.box in JOKER_POINTS && turn.before.yahtzee === 50,
  ),
  "a free Joker": anotherYahtzee("free", (turn) => turn.box in JOKER_POINTS && ownBoxOf(turn) in turn.before),
  "a free choice that is no Joker": anotherYahtzee(
    "free",
    (turn) => turn.box in JOKER_POINTS && !(ownBoxOf(turn) in turn.before),
  ),
};

export const OVERWRITES: YahtzeeInvariants = {
  "chance overwritten by less": someTurn(({ before, box, points }) => points < (before[box] ?? 0)),
  "a second full house": someTurn(({ before, box }) => box === "full-house" && box in before),
  "five alike, which is no full house": someTurn(({ hand }) => FIVE_ALIKE.test(hand)),
};
