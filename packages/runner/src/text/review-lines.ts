import {
  type Analysis,
  caveatFor,
  type Decision,
  type Disagreement,
  describeAccuracy,
  describeMistake,
  doing,
  formatAccuracy,
  nameOf,
  type Review,
  totalOf,
  verdictOn,
} from "@dicelog/coach";
import { boardIn, outcomeOf } from "@dicelog/engine";
import { itemAt, printable, range } from "@dicelog/engine/basics";
import { type Game, roundOf } from "@dicelog/engine/game";
import { formatChange, formatValue, marked, SERIOUS_COST } from "@dicelog/solver";
import { plainLines, type ScreenSize, shorten, tabulate } from "./columns.js";
import { heightOf, prose, proseList, type TextLine } from "./wrapping.js";

/** As many as fit on one screen with the summary. */
const MOST_MISTAKES = 3;

export interface ReviewPage extends Analysis {
  /** The command that goes back to the position after this seq. */
  retry(seq: number): string;
  readonly size: ScreenSize;
  readonly showsAll: boolean;
}

function titled(title: string, lines: readonly TextLine[]): readonly TextLine[] {
  return [{ text: title, tone: "heading" }, ...lines];
}

/** What winning called for, beside a mistake by points. */
function winningNote(game: Game, { move }: Decision, parting: Disagreement | undefined): readonly TextLine[] {
  if (!parting) return [];
  const { forWinning } = parting;
  return [
    {
      text: `    To win, ${forWinning === move ? "that was the best move" : `${doing(game, forWinning)} was best`}.`,
    },
  ];
}

function mistakeLines(
  { match, review, moves, disagreements, retry }: ReviewPage,
  most: number,
): readonly TextLine[] {
  const worst = moves
    .filter(({ decision }) => decision.cost > 0)
    .sort((a, b) => b.decision.cost - a.decision.cost);
  const mistakes = worst.slice(0, most).flatMap(({ decision, step }): TextLine[] => {
    const { seq, player, move } = decision;
    const command = printable(retry(seq - 1));
    return [
      {
        text: `  ${itemAt(review.players, player).name}, in round ${roundOf(step)}, with ${boardIn({ game: match.game, state: step.before }).caption}:`,
      },
      prose(`Chose ${nameOf(match.game, move)}. ${describeMistake(match.game, review, decision)}`, "    "),
      ...(review.unit === "points" ? winningNote(match.game, decision, disagreements.get(seq)) : []),
      // The command is never wrapped, so that it can be copied.
      { text: `    ${command}`, pieces: [command], tone: "quiet" },
    ];
  });
  return titled(
    "Worst mistakes",
    mistakes.length > 0 ? mistakes : [{ text: "  None: every move was the best one." }],
  );
}

function disagreementLines({ match, moves, disagreements }: ReviewPage): readonly TextLine[] {
  const items = moves.flatMap(({ step }) => {
    const parting = disagreements.get(step.seq);
    return parting && parting.gap >= SERIOUS_COST["win-chance"]
      ? `${doing(match.game, parting.forWinning)} in round ${roundOf(step)}`
      : [];
  });
  return items.length === 0
    ? []
    : titled("Where playing to win differs from playing for points", [proseList("Best to win:", items)]);
}

function summaryLines({ review, match }: ReviewPage): readonly TextLine[] {
  const lines = review.players.map(({ name, luck, cost }, seat) => {
    const mistakes = cost > 0 ? `mistakes cost ${totalOf(review, cost)}` : "no move cost anything";
    return prose(
      `${name}: the dice ${luck < 0 ? "took" : "gave"} ${totalOf(review, Math.abs(luck))}, and ${mistakes} (${describeAccuracy(review, seat)}).`,
      "  ",
    );
  });
  const needsCaveat =
    review.horizon === "turn" ||
    review.unit === "points" ||
    review.players.some(({ finalHands }) => finalHands);
  // The summary's figures have no ~ to mark estimates, so the words say it.
  const caveats = [
    ...(needsCaveat ? [caveatFor({ ...review, exact: true })] : []),
    ...(review.unit === "win-chance" ? ["Each figure is a change in the chance of winning."] : []),
    ...(review.exact ? [] : ["The figures are estimates."]),
  ];
  const verdict = review.players.length > 1 ? verdictOn(review, outcomeOf(match)) : "";
  return titled(`Luck against skill${review.finished ? "" : ", so far (the game is unfinished)"}`, [
    ...(verdict ? [prose(verdict, "  ")] : []),
    ...lines,
    ...(caveats.length > 0 ? [{ ...prose(caveats.join(" "), "  "), tone: "quiet" } as const] : []),
  ]);
}

function ledgerLines(review: Review): readonly TextLine[] {
  const { unit, players, finished, exact } = review;
  const hasRivals = players.length > 2 && unit === "win-chance";
  const rows = players.map(({ name, start, luck, cost, end, rivals = 0 }, seat) => [
    `  ${shorten(name, 20)}`,
    ...[
      formatValue(unit, start),
      formatChange(unit, luck),
      formatValue(unit, cost),
      ...(hasRivals ? [formatChange(unit, rivals)] : []),
    ].map((figure) => marked(figure, exact)),
    marked(formatValue(unit, end), finished || exact),
    formatAccuracy(review, seat),
  ]);
  const opening = review.horizon === "turn" ? "Expected" : "Start";
  const others = hasRivals ? " + rivals" : ", less the rival's luck, plus the rival's cost";
  return titled("The figures", [
    ...plainLines(
      tabulate(
        [["", opening, "Luck", "Cost", ...(hasRivals ? ["Rivals"] : []), "End", "Best moves"], ...rows],
        "lrrrrrr",
      ),
    ),
    {
      ...prose(
        `${opening} ${review.lowestWins ? "- luck + cost" : "+ luck - cost"}${unit === "points" || players.length === 1 ? "" : others} = end. ${caveatFor(review)}`,
        "  ",
      ),
      tone: "quiet",
    },
  ]);
}

function moveLines({ match: { game }, review, disagreements }: ReviewPage): readonly TextLine[] {
  const { unit, players, decisions, rolls, exact: isAllExact } = review;
  const toWin = (seq: number): string => (unit === "points" && disagreements.get(seq)?.forWinning) || "";
  const firstExact = decisions.find(({ exact }) => exact)?.seq ?? Number.POSITIVE_INFINITY;
  const row = (seq: number, player: number, cells: readonly string[]): { seq: number; cells: string[] } => ({
    seq,
    cells: [`  ${seq - 1}`, shorten(itemAt(players, player).name, 12), ...cells],
  });
  const rows = [
    ...decisions.map(({ seq, player, move, best, cost, exact }) =>
      row(seq, player, [
        nameOf(game, move),
        "",
        ...(cost > 0 ? [marked(formatValue(unit, cost), exact), nameOf(game, best)] : ["", ""]),
        toWin(seq),
      ]),
    ),
    ...rolls.map(({ seq, player, dice, luck }) =>
      row(seq, player, [
        `threw ${dice.join(" ")}`,
        marked(formatChange(unit, luck), seq >= firstExact || isAllExact),
      ]),
    ),
  ].sort((a, b) => a.seq - b.seq);
  const heading = [
    "  After",
    "Player",
    "",
    "Luck",
    "Cost",
    "Best",
    decisions.some(({ seq }) => toWin(seq)) ? "To win" : "",
  ];
  return titled(
    "Move by move",
    plainLines(tabulate([heading, ...rows.map(({ cells }) => cells)], "rllrrll")),
  );
}

/** Without `showsAll`, it names as many mistakes as leave room for the rest on one screen. */
export function reviewLines(page: ReviewPage): readonly TextLine[] {
  const rest = [
    ...disagreementLines(page),
    ...(page.showsAll
      ? [...ledgerLines(page.review), ...moveLines(page)]
      : [{ text: "Add --all for the figures and every move.", tone: "quiet" } as const]),
  ];
  const layouts = range(MOST_MISTAKES).map((fewer) => [
    ...summaryLines(page),
    ...mistakeLines(page, MOST_MISTAKES - fewer),
    ...rest,
  ]);
  const { columns, rows } = page.size;
  return (
    layouts.find((lines) => page.showsAll || heightOf(lines, columns) < rows) ??
    itemAt(layouts, MOST_MISTAKES - 1)
  );
}
