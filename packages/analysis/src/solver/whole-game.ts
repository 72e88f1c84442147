// The solver of any game that is small enough, from its chart alone.

import { freshSeed } from "@dicelog/engine";
import { itemAt, problemIn, refuse, remembered } from "@dicelog/engine/basics";
import { type ChartState, type Game, type Setup, winnersIn } from "@dicelog/engine/game";
import type { CatalogGame } from "../catalog.js";
import type { AnySolver } from "../solving.js";
import { type Appraiser, direction, signOf } from "../values.js";
import { type Aim, aimForPoints, aimToWin, shareOf } from "./aims.js";
import { type Appraisal, appraisalOf, valuesOfMoves } from "./appraisal.js";
import { BUDGET, type Budget, hasEndlessTurn, refuseAsTooBig } from "./budget.js";
import { chartExplainer } from "./explainer.js";
import { solveFrom } from "./explore.js";
import { Graph, type Values } from "./graph.js";
import { PositionIndex } from "./position-index.js";
import { type Findings, Positions } from "./positions.js";
import { Stepper } from "./stepper.js";
import { atOnce, ifQuick, inSlices, type Work } from "./work.js";

/** Positions that the table lacks are solved as they come up, and forgotten once there are so many. */
const MOST_EXTRA = 100_000;

type Notes = { readonly findings: Findings } | { readonly refusal: string };

/** The number of positions; their fingerprints, values and ranks; and then the notes, a letter to a number. */
function tableOf(notes: Notes, graph?: Graph): Float64Array {
  const [size, text] = [graph?.size ?? 0, JSON.stringify(notes)];
  const end = 1 + 2 * size + Math.ceil(size / 2);
  // The edges are done with, and a large table can have their memory.
  const table =
    graph && graph.edges > end + text.length && size > MOST_EXTRA
      ? graph.amounts.subarray(0, end + text.length)
      : new Float64Array(end + text.length);
  table[0] = size;
  table.set(
    text.split("").map((letter) => letter.charCodeAt(0)),
    end,
  );
  const { prints, values, ranks } = partsOf(table);
  if (graph) {
    prints.set(graph.index.prints.subarray(0, 2 * size));
    values.set(graph.values.subarray(0, size));
    ranks.set(graph.ranks.subarray(0, size));
  }
  return table;
}

function partsOf(table: Float64Array): { prints: Int32Array; notes: Notes } & Omit<Values, "index"> {
  const size = itemAt(table, 0);
  const words = (from: number, length: number): Int32Array =>
    new Int32Array(table.buffer, table.byteOffset + 8 * from, length);
  const letters = Array.from(table.subarray(1 + 2 * size + Math.ceil(size / 2)), (code) =>
    String.fromCharCode(code),
  );
  return {
    prints: words(1, 2 * size),
    values: table.subarray(1 + size, 1 + 2 * size),
    ranks: words(1 + 2 * size, size),
    notes: JSON.parse(letters.join("")),
  };
}

function* solveWhole(game: Game, setup: Setup, aim: Aim, budget: Budget): Work<Float64Array> {
  const positions = new Positions(new Stepper(game));
  const start = positions.stepper.start(setup);
  try {
    for (;;) {
      const graph = new Graph(positions, aim);
      if (start.awaits === "nothing") refuse("unsupported", "the game is over before any throw or move");
      if (hasEndlessTurn(graph, start)) refuseAsTooBig("a turn that has no bound");
      yield* solveFrom(graph, graph.nodeOf(start), start, budget);
      if (graph.isSpoilt) continue;
      return tableOf({ findings: positions.findings }, graph);
    }
  } catch (error) {
    // Finding that a game cannot be solved may take as long as solving one, so that is stored too.
    if (problemIn(error).kind !== "unsupported") throw error;
    return tableOf({ refusal: problemIn(error).message });
  }
}

function opened(game: Game, { seats }: Setup, aim: Aim, table: Float64Array): Appraiser {
  const { prints, notes, ...lists } = partsOf(table);
  if ("refusal" in notes) refuse("unsupported", notes.refusal);
  const known = { index: new PositionIndex(prints), ...lists };
  const positions = new Positions(new Stepper(game), notes.findings);
  let extra: Graph | undefined;

  function* appraising(state: ChartState): Work<Appraisal> {
    for (;;) {
      const graph =
        extra && extra.size < MOST_EXTRA && !extra.isSpoilt ? extra : new Graph(positions, aim, known);
      // One that is refused half way is not used again.
      extra = undefined;
      const from = graph.size;
      const options = state.awaits === "move" ? graph.optionsAt(state) : [];
      graph.nodeOf(state);
      for (const { after, isLast } of options) if (!isLast) graph.nodeOf(after);
      if (graph.states.slice(from - graph.dropped).some(Boolean))
        yield* solveFrom(graph, from, state, BUDGET);
      extra = graph;
      if (!graph.isSpoilt) return appraisalOf(graph, state, options);
    }
  }
  const appraisals = new WeakMap<ChartState, Appraisal>();
  const appraise = (state: ChartState): Appraisal =>
    remembered(appraisals, state, () => atOnce(game, appraising(state)));
  const shownTo = (seat: number, value: number, { context }: ChartState): number =>
    aim.isShare
      ? Math.min(1, Math.max(0, seat === 0 ? value : 1 - value))
      : itemAt(game.standing(context).scores, seat) + signOf(game) * value;
  const value = (state: ChartState, seat: number): number =>
    shownTo(seat, state.awaits === "nothing" ? 0 : appraise(state).value, state);
  const appraiser: Appraiser = {
    unit: aim.isShare ? "win-chance" : "points",
    ...(!aim.isShare && direction(game)),
    ...valuesOfMoves(appraise, (worth, state) => shownTo(game.standing(state.context).seat, worth, state)),
    value,
    valueAfter: ({ after, emitted }, seat) =>
      aim.isShare && after.awaits === "nothing"
        ? shareOf(winnersIn(emitted), seat, seats)
        : value(after, seat),
    statesBehind: () => known.index.size,
    accountOf: (state, move) => chartExplainer(positions, appraiser, state, move),
  };
  return appraiser;
}

/** A table that is solved within so many slices is not worth storing. */
const QUICK_SLICES = 20;

export async function chartSolver(
  game: CatalogGame,
  setup: Setup,
  goal: "points" | "win",
  budget = BUDGET,
): Promise<AnySolver<Appraiser>> {
  const { seats, options } = setup;
  if (goal === "points" && seats > 1) refuse("unsupported", "its points are solved for one player alone");
  if (seats > 2) refuse("unsupported", `the game is solved to the end for one or two players, not ${seats}`);
  const aim = goal === "win" ? aimToWin(game, seats) : aimForPoints(game, 0, "game");
  let begun: Work<Float64Array> | undefined = solveWhole(game, setup, aim, budget);
  const quick = ifQuick(game, begun, QUICK_SLICES);
  // With no edition, nothing would tell of a rule that has been edited.
  const edition = quick ? undefined : await game.edition?.();
  return {
    name: game.name,
    rules: JSON.stringify({
      layout: "chart 1",
      edition: edition ?? freshSeed(),
      goal,
      seats,
      options,
      budget,
    }),
    isFleeting: edition === undefined,
    async solve(progress) {
      const work = begun ?? solveWhole(game, setup, aim, budget);
      begun = undefined;
      return quick ?? inSlices(game, work, progress);
    },
    open: (table) => opened(game, setup, aim, table),
  };
}
