import { refuse } from "@dicelog/engine/basics";
import type { Explainer, Setup, Solver, SolverValues } from "@dicelog/engine/game";
import { openingContext, type YahtzeeContext } from "../context.js";
import type { YahtzeeMove } from "../moves.js";
import type { YahtzeeRules } from "../rules.js";
import { Choices } from "./choices.js";
import { yahtzeeExplainer } from "./explainer.js";
import { limitPassedBy } from "./limits.js";
import { pointsValuation } from "./points-valuation.js";
import { Prospects, solveProspects } from "./prospects.js";
import { type Solitaire, solveTable } from "./solve-table.js";
import { StateIndex } from "./state-index.js";
import { WinValuation } from "./win-valuation.js";

type YahtzeeSolver<Opened = SolverValues<YahtzeeContext, YahtzeeMove>> = Solver<
  YahtzeeContext,
  YahtzeeMove,
  Opened
>;

function solitaireOf(
  base: YahtzeeRules,
  setup: Setup,
): { solver: YahtzeeSolver; on: (table: Float64Array) => Solitaire } {
  const { rules, joker } = openingContext(base, setup);
  const limit = limitPassedBy(rules);
  if (limit) refuse("unsupported", limit);
  const choices = new Choices(rules, joker);
  const states = new StateIndex(rules, choices.changes);
  const on = (table: Float64Array): Solitaire => ({ choices, states, table });
  const solver: YahtzeeSolver = {
    name: base.hasJoker ? `${rules.name}-${joker}` : rules.name,
    rules: `layout 1, ${choices.describe()}`,
    solve: (progress) => solveTable(choices, states, progress),
    open: (table) => pointsValuation(on(table)),
  };
  return { solver, on };
}

export function pointsSolver(rules: YahtzeeRules, setup: Setup): YahtzeeSolver {
  return solitaireOf(rules, setup).solver;
}

/** A solver whose table holds each card's prospects, and which needs the table of points. */
function prospectsSolver<Opened>(
  rules: YahtzeeRules,
  setup: Setup,
  open: (solitaire: Solitaire, prospects: Prospects) => Opened,
): YahtzeeSolver<Opened> {
  const { solver, on } = solitaireOf(rules, setup);
  const solitaire = (points: Float64Array | undefined): Solitaire =>
    on(points ?? refuse("unsupported", "the table of points is missing"));
  return {
    name: `${solver.name}-prospects`,
    rules: `prospects 1, ${solver.rules}`,
    needs: solver,
    solve: (progress, points) => solveProspects(solitaire(points), progress),
    open: (table, points) => open(solitaire(points), new Prospects(table)),
  };
}

export function winSolver(rules: YahtzeeRules, setup: Setup): YahtzeeSolver {
  if (setup.seats < 2) refuse("unsupported", "playing to win needs a rival");
  return prospectsSolver(rules, setup, (solitaire, prospects) => new WinValuation(solitaire, prospects));
}

export function explainerSolver(
  rules: YahtzeeRules,
  setup: Setup,
): YahtzeeSolver<Explainer<YahtzeeContext, YahtzeeMove>> {
  return prospectsSolver(rules, setup, yahtzeeExplainer);
}
