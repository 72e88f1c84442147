import type { BluffReview } from "@dicelog/coach";
import {
  type Analysis,
  amountOf,
  describeDisagreement,
  describeMistake,
  describeStepInTurn,
  nameOf,
} from "@dicelog/coach";
import { boardIn, type StandIn, standInAt } from "@dicelog/engine";
import { formatChance, getOrCreate, itemAt } from "@dicelog/engine/basics";
import {
  type Die,
  type Game,
  type Panel,
  passesTurn,
  roundOf,
  type SheetRow,
  type Step,
  type Unit,
} from "@dicelog/engine/game";
import { formatValue, marked, SERIOUS_COST, valueAfter } from "@dicelog/solver";
import type { Frame, ReportData } from "./report-data.js";

const BIG_SWING: Readonly<Record<Unit, number>> = { "win-chance": 0.12, points: 12 };

/** Gives a list, and a way to find a thing's place in it, which adds any that is new. */
function interning<T>(): readonly [T[], (item: T) => number] {
  const items: T[] = [];
  const places = new Map<string, number>();
  return [items, (item) => getOrCreate(places, JSON.stringify(item), () => items.push(item) - 1)];
}

function judgementsIn({
  game,
  review,
  disagreements,
}: Analysis): (step: Step) => Pick<Frame, "decision" | "luck"> {
  const { unit, decisions, rolls } = review;
  const decisionAt = new Map(decisions.map((decision) => [decision.seq, decision]));
  const luckAt = new Map(rolls.map(({ seq, luck }) => [seq, luck]));
  return ({ input, seq }) => {
    const decision = input.kind === "move" ? decisionAt.get(seq) : undefined;
    if (decision) {
      const { move, best, cost } = decision;
      const parting = disagreements.get(seq);
      return {
        decision: {
          move: nameOf(game, move),
          best: nameOf(game, best),
          ...(parting && { note: describeDisagreement(game, parting) }),
          ...(cost > 0 && { cost: amountOf(review, cost), lesson: describeMistake(game, review, decision) }),
          weight: Number((cost / SERIOUS_COST[unit]).toPrecision(4)),
        },
      };
    }
    const luck = luckAt.get(seq);
    if (luck === undefined) return {};
    const swing = luck > 0 ? "good" : "bad";
    return {
      luck: {
        change: `the dice ${luck < 0 ? "took" : "gave"} ${amountOf(review, Math.abs(luck))}`,
        ...(Math.abs(luck) >= BIG_SWING[unit] && { swing }),
      },
    };
  };
}

function blindJudgementsIn(game: Game, { decisions }: BluffReview): (step: Step) => Partial<Frame> {
  const decisionAt = new Map(decisions.map((decision) => [decision.seq, decision]));
  return ({ input, seq }) => {
    const { move, best = "", cost = 0, lesson } = (input.kind === "move" && decisionAt.get(seq)) || {};
    if (move === undefined || cost === 0) return {};
    const weight = cost / SERIOUS_COST["win-chance"];
    return {
      decision: {
        move: nameOf(game, move),
        best: nameOf(game, best),
        cost: formatChance(cost),
        lesson,
        weight,
      },
    };
  };
}

export function framesOf(
  game: Game,
  names: readonly string[],
  steps: readonly Step[],
  {
    analysis,
    bluffs,
    standIns,
  }: { analysis?: Analysis; bluffs?: BluffReview; standIns?: readonly StandIn[] },
): Pick<ReportData, "frames" | "sheetRows" | "dice" | "panels"> {
  const judged = analysis ? judgementsIn(analysis) : bluffs && blindJudgementsIn(game, bluffs);
  const bluffedAt = new Set(bluffs?.decisions.flatMap(({ seq, isBluff }) => (isBluff ? seq : [])));
  const [sheetRows, placeOfRow] = interning<SheetRow>();
  const [allDice, placeOfDie] = interning<Die>();
  const [allPanels, placeOfPanel] = interning<Panel>();
  const frames = steps.map((step, place): Frame => {
    const { dice, tiles, rollsLeft, race, sheet, panels, notes } = boardIn({ game, state: step.after });
    const values = game
      .standing(step.after.context)
      .scores.map((score, seat) => (analysis ? valueAfter(analysis.valuation, step, seat) : score));
    return {
      player: step.seat,
      round: roundOf(step),
      opensTurn: place > 0 && passesTurn(itemAt(steps, place - 1)),
      text: describeStepInTurn(game, step, names) + (bluffedAt.has(step.seq) ? " (a bluff)" : ""),
      dice: dice.map(placeOfDie),
      tiles,
      rollsLeft,
      race,
      panels: panels?.map(placeOfPanel),
      notes,
      sheet: sheet?.map(placeOfRow),
      values: values.map((value) => Number(value.toFixed(4))),
      labels: values.map((value) =>
        analysis
          ? marked(
              formatValue(analysis.review.unit, value),
              step.after.awaits === "nothing" || analysis.valuation.isExact(step.after),
            )
          : `${value}`,
      ),
      ...judged?.(step),
      ...(step.input.kind === "move" &&
        standInAt(standIns, step) !== undefined && { isStandIns: true, luck: undefined }),
    };
  });
  return { frames, sheetRows, dice: allDice, panels: allPanels };
}
