import { capitalised, itemAt, remembered } from "@dicelog/engine/basics";
import { type Game, passesTurn, roundOf, type SheetRow, type Step, type Unit } from "@dicelog/engine/game";
import { describeDisagreement } from "../advice.js";
import type { Analysis } from "../reviewed-game.js";
import { formatChange, formatCost, formatValue, marked, SERIOUS_COST } from "../values.js";
import type { Frame, ReportData } from "./report-data.js";

const BIG_SWING: Readonly<Record<Unit, number>> = { "win-chance": 0.12, points: 12 };

export function describeStep(game: Game, { input, emitted }: Step): string {
  if (input.kind === "start") return "The game begins";
  const gists = emitted.flatMap((event) => game.view.gist(event) ?? []).join(", and ");
  const text = gists === "" && input.kind === "move" ? game.view.gistOfMove(input.move) : gists;
  return capitalised(text);
}

function judgementsIn({
  review,
  valuation,
  disagreements,
}: Analysis): (step: Step) => Pick<Frame, "decision" | "luck"> {
  const { unit, decisions, rolls } = review;
  const decisionAt = new Map(decisions.map((decision) => [decision.seq, decision]));
  const luckAt = new Map(rolls.map(({ seq, luck }) => [seq, luck]));
  return ({ input, seq, before }) => {
    const decision = input.kind === "move" ? decisionAt.get(seq) : undefined;
    if (decision) {
      const { move, best, cost, exact } = decision;
      const parting = disagreements.get(seq);
      return {
        decision: {
          move,
          best,
          ...(parting && { note: describeDisagreement(parting) }),
          ...(cost > 0 && { cost: marked(formatCost(unit, cost), exact) }),
          weight: Number((cost / SERIOUS_COST[unit]).toPrecision(4)),
        },
      };
    }
    const luck = luckAt.get(seq);
    if (luck === undefined) return {};
    const swing = luck > 0 ? "good" : "bad";
    return {
      luck: {
        change: marked(formatChange(unit, luck), valuation.isExact?.(before.context)),
        ...(Math.abs(luck) >= BIG_SWING[unit] && { swing }),
      },
    };
  };
}

export function framesOf(
  game: Game,
  steps: readonly Step[],
  analysis: Analysis | undefined,
): Pick<ReportData, "frames" | "sheetRows"> {
  const judged = analysis && judgementsIn(analysis);
  const sheetRows: SheetRow[] = [];
  const places = new Map<string, number>();
  const placeOf = (row: SheetRow): number =>
    remembered(places, JSON.stringify(row), () => sheetRows.push(row) - 1);

  const frames = steps.map((step, place): Frame => {
    const { dice, rollsLeft, race, sheet } = game.view.board(step.after.context);
    const values = game
      .standing(step.after.context)
      .scores.map((score, seat) => analysis?.valuation.value(step.after, seat) ?? score);
    return {
      player: step.seat,
      round: roundOf(step),
      opensTurn: place > 0 && passesTurn(itemAt(steps, place - 1)),
      text: describeStep(game, step),
      faces: dice.map(({ face }) => face),
      kept: dice.flatMap(({ kept }, place) => (kept ? [place] : [])),
      rollsLeft,
      race,
      sheet: sheet?.map(placeOf),
      values: values.map((value) => Number(value.toFixed(4))),
      labels: values.map((value) =>
        analysis
          ? marked(
              formatValue(analysis.review.unit, value),
              step.after.awaits === "nothing" || analysis.valuation.isExact?.(step.after.context),
            )
          : `${value}`,
      ),
      ...judged?.(step),
    };
  });
  return { frames, sheetRows };
}
