import type { Results } from "@dicelog/arena";
import { amountOf } from "@dicelog/coach";
import { counted, groupDigits, itemAt, listWords, sentence } from "@dicelog/engine/basics";
import { axisFor, barsOf, figureText, type Labelled } from "./charts.js";
import type { Answer, Question, QuestionPage } from "./question-page.js";

/** A forfeit, or with two names, a game that neither could finish. */
export interface Failure {
  readonly names: readonly string[];
  readonly message: string;
  /** The end of what the program wrote to standard error. */
  readonly stderr?: string;
  /** The path of the game's log, if it was saved. */
  readonly log?: string;
}

export interface TournamentReport extends Results {
  readonly failures: readonly Failure[];
  /** The files in the folder that were not run. */
  readonly passedOver: readonly { readonly file: string; readonly reason: string }[];
}

/** More names than this would bury the rest of the lead. */
const MOST_NAMED = 12;

function someOf(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return listWords([...names.slice(0, MOST_NAMED), ...more]);
}

/** What a reader must know before trusting the standings. */
function warningsIn({ standings, passedOver }: TournamentReport): readonly string[] {
  const failed = standings.filter(({ forfeits }) => forfeits > 0).map(({ name }) => name);
  return [
    ...(failed.length > 0
      ? [`${counted(failed.length, "bot")} failed, and forfeited games: ${someOf(failed)}.`]
      : []),
    ...(passedOver.length > 0
      ? [
          `Passed over, and not ranked: ${someOf(passedOver.map(({ file, reason }) => `${file} (${reason})`))}.`,
        ]
      : []),
  ];
}

function verdictOn({ standings }: Results): string {
  const first = itemAt(standings, 0);
  if (first.share === 0) return "No bot won a game, so none comes first.";
  const leaders = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const lead = `${listWords(leaders)} ${leaders.length > 1 ? "share first place" : "comes first"}, with ${figureText({ ...first, exact: false })} of the wins.`;
  if (!standings.some(({ levelWithNext }) => levelWithNext))
    return `${lead} Each bot is clearly ahead of the next.`;
  const doubt =
    first.levelWithNext && leaders.length === 1
      ? ` That is too close to ${standings[1]?.name} to be sure of.`
      : "";
  return `${lead}${doubt} A bot marked ≈ cannot be told apart from the one below it.`;
}

function ladderOf(results: Results): Question {
  const figures = results.standings.map(
    (place): Labelled => ({
      ...place,
      exact: false,
      label: `${place.rank}. ${place.name}${place.levelWithNext ? " ≈" : ""}`,
      remark: place.forfeits > 0 ? `failed: ${counted(place.forfeits, "forfeit")}` : undefined,
      more: [place.wins, place.draws, place.forfeits].map(groupDigits),
    }),
  );
  const axis = axisFor(
    "Share of wins",
    figures.map(({ interval }) => interval[1]),
    true,
  );
  const plan = {
    subject: "Bot",
    axis,
    mark: { value: 0.5, label: "half" },
    more: ["Wins", "Draws", "Forfeits"],
  };
  return {
    question: "Whose bot is best?",
    answers: [{ sentence: verdictOn(results), ...barsOf(figures, plan) }],
    method:
      "A draw counts as half a win, and a game that nobody wins as nothing. Neighbours are told apart if their intervals do not meet, or by a sign test at 5% on which did better with each seed.",
  };
}

function crossTableOf({ standings, pairs }: Results): Question {
  const placeOf = new Map(standings.map(({ name }, place) => [name, place]));
  const cells = standings.map(() => standings.map((): number | null => null));
  for (const { players, games, wins, draws } of pairs.filter((pair) => pair.games > 0)) {
    const [one = 0, other = 0] = players.map((name) => placeOf.get(name));
    itemAt(cells, one)[other] = Math.round((100 * (wins[0] + draws / 2)) / games);
    itemAt(cells, other)[one] = Math.round((100 * (wins[1] + draws / 2)) / games);
  }
  const games = Math.max(...pairs.map((pair) => pair.games));
  const answer: Answer = {
    sentence:
      "Each number is the percentage of wins that the row's bot took from the column's. Darker is better for the row.",
    chart: {
      kind: "heat",
      rows: { title: "Bot", labels: standings.map(({ name }, place) => `${place + 1}. ${name}`) },
      columns: {
        title: "Against the bot in this place",
        labels: standings.map((_, place) => `${place + 1}`),
      },
      domain: [0, 100],
      cells,
    },
  };
  const method = `Each pair played ${counted(games, "game")}, so one number may be off by ${Math.min(50, Math.round(98 / Math.sqrt(games)))} either way.`;
  return { question: "Who beats whom?", answers: [answer], method, isWide: true };
}

function mistakesOf({ standings, unit }: Results): readonly Question[] {
  const judged = standings.flatMap(({ name, mistakes }) => (mistakes ? { name, ...mistakes } : []));
  if (!unit || judged.length === 0) return [];
  const least = judged.reduce((best, one) => (one.cost < best.cost ? one : best));
  const figures = judged.map(
    ({ name, cost, interval, habit }): Labelled => ({
      label: name,
      share: cost,
      interval,
      exact: false,
      remark: habit ?? "no mistakes",
    }),
  );
  const title =
    unit === "points" ? "Points given away in a game" : "Chances of winning given away, added up over a game";
  const axis = axisFor(
    title,
    judged.map(({ interval }) => interval[1]),
    unit !== "points",
  );
  const finding =
    least.cost > 0
      ? `gives away the least${unit === "points" ? `, ${amountOf({ unit }, least.cost)}` : ""}`
      : "makes no mistakes";
  return [
    {
      question: "What do their mistakes cost?",
      answers: [
        {
          sentence: `${least.name} ${finding}. Each bot's worst habit is under its name.`,
          ...barsOf(figures, { subject: "Bot", axis }),
        },
      ],
      method: "Each move is held against perfect play, in up to 1,000 of the bot's finished games.",
    },
  ];
}

function failuresOf({ failures, standings }: TournamentReport): readonly Answer[] {
  return failures.map(({ names, message, stderr, log }) => {
    const place = names.length === 1 ? standings.find(({ name }) => name === names[0]) : undefined;
    const count = place
      ? ` It forfeited ${groupDigits(place.forfeits)} of its ${counted(place.games, "game")}.`
      : "";
    return {
      name: listWords(names),
      sentence: `${sentence(message)}${count}${log ? ` Its log is ${log}` : ""}`,
      quoted: stderr,
    };
  });
}

export function tournamentFindings(report: TournamentReport, command: string): QuestionPage {
  const { game, games, seeds, standings, failures } = report;
  return {
    title: `A tournament of ${game}`,
    lead: `${counted(standings.length, "bot")} played ${counted(games, "game")}. Every pair had the same ${counted(seeds, "seed")}, both ways round. All figures are from those games, with 95% intervals.`,
    warnings: warningsIn(report),
    questions: [
      ladderOf(report),
      ...mistakesOf(report),
      crossTableOf(report),
      ...(failures.length > 0
        ? [
            {
              question: "What went wrong?",
              answers: failuresOf(report),
              isWide: true,
              method: "dicelog replay LOG shows a game up to its failure.",
            },
          ]
        : []),
    ],
    command,
  };
}
