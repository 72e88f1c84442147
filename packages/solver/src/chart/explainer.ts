// Reasons that hold in any game: what follows a move, and what the dice risk before the next decision.
import { counted, formatChance, getOrCreate, itemAt, listWords } from "@dicelog/engine/basics";
import {
  type Account,
  bestAmong,
  type ChartState,
  type Move,
  TOLERANCE,
  watched,
} from "@dicelog/engine/game";
import { marked, type Valuation } from "../values.js";
import type { Stepper } from "./positions/stepper.js";
import { MOST_LISTED } from "./positions/throws.js";

/** More moves than this do not read as one sentence. */
const MOST_FOLLOWED = 5;
/** About half a second. */
const MOST_STEPS = 250_000;

interface Risk {
  /** The chance that the turn ends before anyone decides again. */
  endChance: number;
  /** The mover's expected score from those endings, weighted by their chances. */
  endScore: number;
  /** Whether one throw can lead straight to another, as a draw from a bag does. */
  isChained: boolean;
  isExact: boolean;
}

function endsTurn({ passesTurn }: Stepper, { awaits }: ChartState): boolean {
  return passesTurn || awaits === "nothing";
}

/** Follows all the chance from a throw up to the next decision. */
function riskFrom(stepper: Stepper, start: ChartState, seat: number): Risk {
  const risk = { endChance: 0, endScore: 0, isChained: false, isExact: true };
  const last = stepper.steps + MOST_STEPS;
  for (let waiting = [{ state: start, chance: 1 }]; waiting.length > 0; ) {
    const later = new Map<string, { state: ChartState; chance: number }>();
    for (const { state, chance: reached } of waiting) {
      const throws = stepper.throwsIn(state);
      const isInFull = throws.size <= Math.min(MOST_LISTED, (last - stepper.steps) / waiting.length);
      risk.isExact &&= isInFull || throws.shortcut.length === throws.size;
      stepper.visit(state, () => {
        for (const { event, chance } of isInFull ? throws.all : throws.shortcut) {
          const next = stepper.step(state, event);
          if (endsTurn(stepper, next)) {
            risk.endChance += reached * chance;
            risk.endScore += reached * chance * itemAt(stepper.game.standing(next.context).scores, seat);
          } else if (next.awaits === "dice") {
            getOrCreate(later, `${stepper.printOf(next)}`, () => ({ state: next, chance: 0 })).chance +=
              reached * chance;
          }
        }
      });
    }
    // Throws may go round, each time with less chance, until what is left is too small to show.
    waiting = [...later.values()].filter(({ chance }) => chance > Number.EPSILON);
    risk.isChained ||= waiting.length > 0;
    if (waiting.length > 0 && stepper.steps > last) return { ...risk, isExact: false };
  }
  return risk;
}

function describeRisk({ endChance, endScore, isExact }: Risk, score: number): string {
  if (endChance === 0) return `No throw ${isExact ? "" : "that was tried "}ends the turn at once.`;
  const change = endScore / endChance - score;
  const points =
    Math.abs(change) < TOLERANCE * Math.max(1, Math.abs(score))
      ? "with no more points"
      : `and ${change > 0 ? "raise" : "lower"} the score by ${Math.abs(change).toFixed(1)} on average`;
  return `${marked(formatChance(endChance), isExact)} of throws end the turn at once, ${points}.`;
}

export function accountOf(stepper: Stepper, valuation: Valuation, state: ChartState, move: Move): Account {
  const { game } = stepper;
  const { seat, scores } = game.standing(state.context);
  const gainIn = ({ context }: ChartState): number =>
    itemAt(game.standing(context).scores, seat) - itemAt(scores, seat);

  return watched(game, "its chart", true, (): Account => {
    const followed: string[] = [];
    let now = stepper.step(state, move);
    while (
      !endsTurn(stepper, now) &&
      now.awaits === "move" &&
      game.standing(now.context).seat === seat &&
      followed.length < MOST_FOLLOWED
    ) {
      const best = bestAmong(valuation, now, stepper.movesIn(now));
      followed.push(game.notation.format(best));
      now = stepper.step(now, best);
    }
    const then = followed.length > 0 ? [`Best after it is ${listWords(followed)}.`] : [];
    const subject = followed.length > 0 ? "That" : "It";
    const gain = gainIn(now);
    const scoring =
      gain === 0 ? "" : ` ${gain > 0 ? "adds" : "takes"} ${counted(Math.abs(gain), "point")} and`;
    if (endsTurn(stepper, now))
      return {
        figures: { gain, endChance: 1 },
        words: [...then, `${subject}${scoring} ends the ${now.awaits === "nothing" ? "game" : "turn"}.`],
      };
    if (now.awaits !== "dice")
      return { figures: { gain }, words: [...then, `${subject}${scoring} leads to another choice.`] };
    const risk = riskFrom(stepper, now, seat);
    const dice = stepper.throwsIn(now).sides.length;
    const next = risk.isChained ? "several throws in a row" : `a throw of ${counted(dice, "die", "dice")}`;
    return {
      figures: { gain, dice, endChance: risk.endChance },
      words: [
        ...then,
        `${subject}${scoring} leads to ${next}.`,
        describeRisk(risk, itemAt(scores, seat) + gain),
      ],
    };
  });
}
