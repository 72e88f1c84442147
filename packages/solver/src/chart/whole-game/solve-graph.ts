// From an explored graph to its values.
import { refuse } from "@dicelog/engine/basics";
import { type Contest, contestOf, shareOf } from "../../contest.js";
import { evaluate } from "../graph/evaluate.js";
import type { Explorer } from "../graph/explorer.js";
import { evaluateForEach } from "../graph/general-sum.js";
import { LEAF, MAX, MIN } from "../graph/graph.js";
import type { Task } from "../task.js";
import type { Solved } from "./table.js";

const DOUBTS = {
  orders: "there were too many orders of the dice to throw them all",
  equilibria: "both players can lose, and then best play need not be unique",
  joint: "choices that are made at once were taken to be made in turn",
  contest: "after a win is passed over, some can win without the others",
};

export function refuseSeats(seats: number): never {
  return refuse("unsupported", `only games for one or two players are solved, and this is for ${seats}`, {
    code: "too-big",
  });
}

/** A graph that goes on from a table is a contest of the table's kind, unless it shows that rivals can both lose. */
function contestIn(found: Contest, known: Contest | undefined): Contest {
  return known === "rivals" && found !== "rivals" ? "mixed" : (known ?? found);
}

/** Each leaf is a position of the `known` table, and takes its values from there. */
function copyKnown({ graph, index }: Explorer, known: Solved, second: Float64Array | undefined): void {
  for (let node = 0; node < graph.size; node++) {
    if (graph.roles[node] !== LEAF) continue;
    const found = known.index.find(index.printAt(node));
    const value = known.values[found] ?? 0;
    graph.values[node] = value;
    graph.ranks[node] = known.ranks[found] ?? 0;
    if (second) second[node] = known.second?.[found] ?? 1 - value;
  }
}

export function* solveGraph(explorer: Explorer, goal: "points" | "win", known?: Solved): Task<Solved> {
  const { graph, index, exits, stepper, skippedOrders } = explorer;
  const { seats } = stepper.setup;
  const endings = [...exits.values()].map(({ winners = [] }) => winners);
  const contest = contestIn(contestOf(endings, seats), known?.contest);
  if (seats > 2 && contest !== "together") refuseSeats(seats);
  const second = contest === "mixed" ? new Float64Array(graph.size) : undefined;
  if (known) copyKnown(explorer, known, second);
  for (const [node, { winners = [] }] of exits) {
    graph.values[node] = shareOf(winners, 0, contest);
    if (second) second[node] = shareOf(winners, 1, contest);
  }
  let doubt = skippedOrders > 0 ? DOUBTS.orders : known?.doubt;
  if (stepper.game.declared?.hasJointChoices && seats > 1) doubt ??= DOUBTS.joint;
  if (contest === "together") {
    for (let node = 0; node < graph.size; node++) if (graph.roles[node] === MIN) graph.roles[node] = MAX;
    if (endings.some(({ length }) => length % seats > 0)) doubt ??= DOUBTS.contest;
  }
  const scale = goal === "points" ? "points" : contest === "together" ? "chance" : "share";
  // The ranks of what is added to a table come after all of the table's own.
  if (!second) yield* evaluate(graph, scale, known?.index.size);
  else if (!(yield* evaluateForEach(graph, second))) doubt ??= DOUBTS.equilibria;
  const { values, ranks, size } = graph;
  return { index, values, second, ranks, contest, positions: size - exits.size, doubt };
}
