import { distinctThrows, FACES } from "@dicelog/engine";
import { distinct, itemAt, range } from "@dicelog/engine/basics";
import type { Below, Input, Lineage, Setup, Suite } from "@dicelog/engine/game";
import type { YahtzeeContext } from "../context.js";
import type { YahtzeeEvent } from "../events.js";
import type { YahtzeeMove } from "../moves.js";
import { BOARD, cardInvariants, scorecardInvariants, type YahtzeeInvariants } from "./invariants.js";
import { playYahtzee } from "./model.js";
import { MODEL_CARDS, type ModelCard, UPPER, withChanges } from "./model-cards.js";
import { FURTHER_YAHTZEES, OVERWRITES, TIE, UPPER_BONUS, UPPER_TOTALS } from "./rare-cases.js";

/** Three of each face make 63. This has every seat land on that, or a point or two from it. */
function nearTheUpperBonus({ seats }: Setup, below: Below): readonly Input[] {
  const left = range(seats).map(() => [...FACES]);
  return FACES.flatMap(() =>
    left.flatMap((faces): Input[] => {
      const face = itemAt(faces.splice(below(faces.length), 1), 0);
      const count = face === 1 ? 1 + below(4) : 3;
      return [
        { kind: "dice", faces: range(5).map((die) => (die < count ? face : 7 - face)) },
        { kind: "move", move: scoreIn(itemAt(UPPER, face - 1)) },
      ];
    }),
  );
}

function scoreIn(box: string): YahtzeeMove {
  return { type: "score", box };
}

function classroomSuite(card: ModelCard, rareCases: YahtzeeInvariants): Suite<YahtzeeContext, YahtzeeEvent> {
  return {
    model: (setup, emit) => playYahtzee(card, setup, emit),
    options: {},
    conceivableMoves: [],
    invariants: { ...cardInvariants(card), ...BOARD },
    rareCases: { ...TIE, ...rareCases },
  };
}

const EVERY_KEEP = range(6)
  .flatMap(distinctThrows)
  .map((faces): YahtzeeMove => ({ type: "keep", faces }));

function scorecardSuite(card: ModelCard, rareCases: YahtzeeInvariants): Suite<YahtzeeContext, YahtzeeEvent> {
  const everyBox = distinct([...Object.values(MODEL_CARDS), card].flatMap(({ boxes }) => Object.keys(boxes)));
  return {
    ...classroomSuite(card, rareCases),
    ...(card.jokers && { options: { joker: ["forced", "free", "none"] } }),
    conceivableMoves: [...everyBox.map(scoreIn), ...EVERY_KEEP],
    invariants: { ...cardInvariants(card), ...scorecardInvariants(card), ...BOARD },
    riggedOpening: nearTheUpperBonus,
  };
}

const RARE_CASES: Readonly<Record<string, YahtzeeInvariants>> = {
  yahtzee: { ...UPPER_TOTALS, ...UPPER_BONUS, ...FURTHER_YAHTZEES },
  yatzy: { ...UPPER_TOTALS, ...UPPER_BONUS },
  yacht: UPPER_TOTALS,
  "yahtzee-full-house": OVERWRITES,
};

/** Gives nothing unless the base is a game of the Yahtzee family. */
export function yahtzeeSuite({ base, changes }: Lineage): Suite | undefined {
  const card = MODEL_CARDS[base];
  const rareCases = (changes.length === 0 && RARE_CASES[base]) || {};
  return (
    card && (card.isClassroom ? classroomSuite : scorecardSuite)(changes.reduce(withChanges, card), rareCases)
  );
}
