import { botOf, type Distribution, type Share, type Study, type StudyPlan, studyOf } from "@dicelog/arena";
import { checkSeed, freshSeed } from "@dicelog/engine";
import { distinct, MAX_PLAYERS, quote, refuse, refuseMisspelt } from "@dicelog/engine/basics";
import {
  type CatalogGame,
  checkSeats,
  dashed,
  nearestSeats,
  type Options,
  parseOptions,
  parseWholeNumber,
} from "@dicelog/engine/game";
import {
  describeRung,
  LADDER_QUESTION,
  namesOf,
  type Question,
  type QuestionPage,
  studyFindings,
} from "@dicelog/pages";
import { type CsvRow, prose, type TextLine } from "@dicelog/runner";
import { gameNamed, noteIfInterpreted } from "../catalog.js";
import {
  checkOutput,
  commandToRepeat,
  type FindingsFlags,
  openingLines,
  present,
  questionLines,
  untilInterrupted,
  withFindingsFlags,
} from "../findings.js";
import { MOST_GAMES, Subcommand, seatsFrom, USUAL_PATIENCE, wholeNumber } from "../flags.js";
import { givenGameFlags, optionsFor, withGameFlags } from "../game-flags.js";
import { openPool } from "../simulation/pool.js";
import { runPlan } from "../simulation/run-plan.js";
import { show } from "../terminal/output.js";

interface StudyFlags extends FindingsFlags {
  readonly players?: string;
  readonly games?: number;
  readonly jobs: number;
  readonly vary?: string;
}

/** More would not fit side by side on a page. */
const MOST_STUDIES = 12;

const NO_PROGRAMS = { commands: new Map(), ...USUAL_PATIENCE };

function seatingFor(game: CatalogGame, players = `${nearestSeats(game)}`): Pick<StudyPlan, "seats" | "bots"> {
  const bots = /^\s*\d+\s*$/.test(players) ? undefined : seatsFrom(game, players).map(botOf);
  const seats = bots?.length ?? parseWholeNumber("--players", players, 1, MAX_PLAYERS);
  checkSeats(game, seats);
  return { seats, bots };
}

/** Among several games, a flag is for those that have that option. */
function optionsAmong(games: readonly CatalogGame[], game: CatalogGame): Options {
  const has = ({ options }: CatalogGame, flag: string): boolean =>
    options.some(({ name }) => dashed(name) === flag);
  return optionsFor(
    game,
    [...givenGameFlags().keys()].filter(
      (flag) => !has(game, flag) && games.some((other) => has(other, flag)),
    ),
  );
}

function varied(game: CatalogGame, options: Options, vary: string | undefined): readonly Options[] {
  if (vary === undefined) return [options];
  const [, typed, values] = /^\s*([^=]+?)\s*=(.+)$/.exec(vary) ?? [];
  if (!typed || !values) refuse("usage", `--vary takes OPTION=A,B,C, not ${quote(vary)}`);
  const { name } =
    game.options.find((spec) => dashed(spec.name) === dashed(typed)) ??
    refuseMisspelt(
      "usage",
      typed,
      game.options.map((spec) => dashed(spec.name)),
      (hint) => `${game.name} has no option ${quote(typed)} to vary.${hint}`,
    );
  const all = values.split(",").map((value) => parseOptions(game, { ...options, [name]: value }));
  return [...new Map(all.map((one) => [one[name], one])).values()];
}

function rowsOf(study: Study, name: string | undefined): readonly CsvRow[] {
  const share = (figure: string, subject: string | number | undefined, one: Share | null) =>
    one ? [[name, figure, subject, one.share, ...one.interval, one.exact]] : [];
  const spread = (figure: string, one: Distribution) => [
    ...share(figure, "mean", { ...one, share: one.mean }),
    ...(["p5", "median", "p95"] as const).map((part) => [
      name,
      figure,
      part,
      one[part],
      undefined,
      undefined,
      false,
    ]),
  ];
  return [
    ...study.seats.flatMap((seat, place) => share("seats", place + 1, seat)),
    ...(["turns", "decisions", "scores"] as const).flatMap((figure) => spread(figure, study[figure])),
    ...study.ladder.flatMap((rung) => share("ladder", rung.bot, rung)),
    ...share("comebacks", undefined, study.comebacks),
    ...study.moves.flatMap((use) => share("moves", use.move, use)),
    ...share("forced", undefined, study.forced),
  ];
}

const isOfLadder = ({ question }: Question): boolean => question === LADDER_QUESTION;

function linesOn(
  { questions }: QuestionPage,
  isWanted: (question: Question) => boolean,
): readonly (TextLine | string)[] {
  return questions
    .filter((question) => isWanted(question) && question.answers.every(({ chart }) => chart?.kind !== "heat"))
    .flatMap(questionLines);
}

/** Shows the figures, and then each rung under the ladder's heading. Its verdict is left for the end. */
function liveTelling(command: string): Pick<StudyPlan, "onFigures" | "onRung"> {
  let figures: Study | undefined;
  return {
    onFigures(study) {
      figures = study;
      const findings = studyFindings([study], command);
      const others = linesOn(findings, (question) => !isOfLadder(question));
      return show([...openingLines(findings), ...others, ...linesOn(findings, isOfLadder).slice(0, 2)]);
    },
    onRung: (rung) => figures && show([prose(describeRung(figures, rung), "  ")]),
  };
}

async function study(names: readonly string[], flags: StudyFlags): Promise<void> {
  const games = distinct(names.map(gameNamed));
  const seed = checkSeed(flags.seed ?? freshSeed());
  const plans = games.flatMap((game) =>
    varied(game, optionsAmong(games, game), flags.vary).map(
      (options): StudyPlan => ({
        game,
        options,
        ...seatingFor(game, flags.players),
        seed,
        games: flags.games,
      }),
    ),
  );
  if (plans.length > MOST_STUDIES)
    refuse("usage", `that is ${plans.length} studies, and the limit is ${MOST_STUDIES}`);
  checkOutput(flags);
  for (const game of games) noteIfInterpreted(game);

  const { players, vary } = flags;
  const command = commandToRepeat(["study", ...games.map(({ name }) => name)], {
    players,
    vary,
    games: flags.games,
    seed,
  });
  // One study, as text, is told as it comes.
  const isLive = plans.length === 1 && !flags.json && !flags.csv && flags.out !== "-";
  const studies: Study[] = [];
  const interrupted = await untilInterrupted(async (solving) => {
    for (const [place, planned] of plans.entries()) {
      const found = await studyOf(
        isLive ? { ...planned, ...liveTelling(command) } : planned,
        async (plan, count) => {
          const task = `${plans.length > 1 ? `${place + 1} of ${plans.length}: ` : ""}${plan.counted ? "Playing" : `The ladder, ${plan.players[0]?.bot}`}`;
          const pool = await openPool(planned.game, plan, NO_PROGRAMS, Math.min(flags.jobs, count));
          return runPlan(pool, plan, { task, games: { first: 0, count }, signal: solving.signal }).finally(
            pool.close,
          );
        },
        solving,
      );
      if (found) studies.push(found);
      if (solving.signal.aborted) return;
    }
  });
  if (studies.length === 0) return present(undefined, flags);

  const findings = studyFindings(studies, command);
  const labels = namesOf(studies);
  await present(
    {
      findings,
      interrupted,
      json: plans.length > 1 || vary ? { studies } : studies[0],
      csv: [
        ["study", "figure", "of", "value", "low", "high", "exact"],
        ...studies.flatMap((one, place) => rowsOf(one, labels[place])),
      ],
      isBegun: isLive,
      lines: isLive ? linesOn(findings, isOfLadder).slice(2) : linesOn(findings, () => true),
    },
    flags,
  );
}

export const command = new Subcommand()
  .description("find whether a game is fair, how long it is, and whether skill matters")
  .argument("<games...>", "a game, or several to compare; see dicelog games")
  .option(
    "--players <list>",
    "the bots, in order of play, or how many of the best (default: 2, or the nearest)",
  )
  .addOption(
    wholeNumber(
      "--games <n>",
      "how many games (default: 1,000, or 100 with a bot that plans each turn)",
      1,
      MOST_GAMES,
    ),
  )
  .option("--vary <option=a,b,c>", "repeat the study for each of these values")
  .addOption(wholeNumber("--jobs <n>", "how many games to play at once", 1, 256).default(1))
  .examples("study pig --out pig.html", "study pig --vary target=25,50,100", "study pig big-pig --players 4")
  .action(study);
withGameFlags(withFindingsFlags(command, "figure"), { skipsClashes: true });
