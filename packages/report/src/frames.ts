import {
  type Disagreement,
  describeDisagreement,
  formatChange,
  formatCost,
  formatValue,
  marked,
  type ReviewedGame,
  SERIOUS_COST,
  worstMistakes,
} from "@dicelog/analysis";
import { capitalised, type Game, remembered, type SheetRow, type Step, type Unit } from "@dicelog/engine";
import type { Frame, ReportData } from "./report-data.js";

const MISTAKES_CHARTED = 30;
const BIG_SWING: Readonly<Record<Unit, number>> = { "win-chance": 0.12, points: 12 };

export interface Analysis extends ReviewedGame {
  readonly disagreements: ReadonlyMap<number, Disagreement>;
}

function describe(game: Game, { input, emitted }: Step): string {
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
  const charted = new Set(worstMistakes(review, MISTAKES_CHARTED));
  const decisionAt = new Map(decisions.map((decision) => [decision.seq, decision]));
  const luckAt = new Map(rolls.map(({ seq, luck }) => [seq, luck]));
  return ({ input, seq, before }) => {
    const decision = input.kind === "move" ? decisionAt.get(seq) : undefined;
    if (decision) {
      const { best, cost, exact } = decision;
      const parting = disagreements.get(seq);
      return {
        decision: {
          best,
          ...(parting && { note: describeDisagreement(parting) }),
          ...(cost > 0 && {
            cost: marked(formatCost(unit, cost), exact),
            serious: cost >= SERIOUS_COST[unit],
            charted: charted.has(decision),
          }),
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

  const frames = steps.map((step, index): Frame => {
    const { dice, race, sheet } = game.view.board(step.after.context);
    const values = game
      .standing(step.after.context)
      .scores.map((score, seat) => analysis?.valuation.value(step.after, seat) ?? score);
    return {
      player: game.standing(step.before.context).seat,
      opensTurn: steps[index - 1]?.emitted.at(-1)?.type === "TurnStarted",
      text: describe(game, step),
      faces: dice.map(({ face }) => face),
      kept: dice.flatMap(({ kept }, place) => (kept ? [place] : [])),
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
