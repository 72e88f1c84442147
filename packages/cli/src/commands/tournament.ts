import { availableParallelism } from "node:os";
import { botOf, type Results, resultsOf, Tournament } from "@dicelog/arena";
import { checkSeed, freshSeed } from "@dicelog/engine";
import { counted, groupDigits, refuse } from "@dicelog/engine/basics";
import { type CatalogGame, checkPlayers, type Player } from "@dicelog/engine/game";
import { BotPool, botsIn } from "@dicelog/node";
import { intervalText, percent, tournamentFindings } from "@dicelog/pages";
import { type CsvRow, headedTable, shorten, type TextLine } from "@dicelog/runner";
import { gameNamed, noteIfInterpreted } from "../catalog.js";
import {
  checkOutput,
  commandToRepeat,
  type FindingsFlags,
  present,
  questionLines,
  untilInterrupted,
  withFindingsFlags,
} from "../findings.js";
import {
  MOST_GAMES,
  type PatienceFlags,
  patienceIn,
  Subcommand,
  seatsFrom,
  unusualPatience,
  wholeNumber,
  withPatienceFlags,
} from "../flags.js";
import { optionsFor, withGameFlags } from "../game-flags.js";
import { Failures } from "../simulation/failures.js";
import { note } from "../terminal/output.js";

interface TournamentFlags extends FindingsFlags, PatienceFlags {
  readonly players?: string;
  readonly games?: number;
  readonly jobs?: number;
  readonly logs: string;
}

/** By default there are about this many games in all, within these bounds on the seeds. */
const USUAL = { games: 25_000, leastSeeds: 20, mostSeeds: 1000 };

const NAME_WIDTH = 24;

function playersOf(
  game: CatalogGame,
  programs: readonly string[],
  list: string | undefined,
): readonly Player[] {
  const builtIn = (list === undefined ? [] : seatsFrom(game, list, undefined, true)).map((player) => ({
    name: programs.includes(player.name) ? `bot:${player.name}` : player.name,
    bot: botOf(player),
  }));
  return [...programs.map((name) => ({ name, bot: name, external: true }) as const), ...builtIn];
}

function standingsLines({ standings }: Results): readonly (TextLine | string)[] {
  const rows = standings.map((place) => [
    `${place.rank}`,
    `${shorten(place.name, NAME_WIDTH)}${place.levelWithNext ? " ≈" : ""}`,
    percent(place.share),
    intervalText({ ...place, exact: false }),
    groupDigits(place.forfeits),
  ]);
  return ["", ...headedTable([["Rank", "Bot", "Wins", "95% interval", "Forfeits"], ...rows], "rlrrr")];
}

function rowsOf({ standings }: Results): readonly CsvRow[] {
  return [
    "rank,name,share,low,high,games,wins,draws,forfeits,levelWithNext,mistakeCost,worstHabit".split(","),
    ...standings.map(
      ({ rank, name, share, interval, games, wins, draws, forfeits, levelWithNext, mistakes }) => [
        rank,
        name,
        share,
        ...interval,
        games,
        wins,
        draws,
        forfeits,
        levelWithNext,
        mistakes?.cost,
        mistakes?.habit ?? undefined,
      ],
    ),
  ];
}

async function tournament(name: string, folder: string, flags: TournamentFlags): Promise<void> {
  const game = gameNamed(name);
  const options = optionsFor(game);
  const { commands, passedOver } = botsIn(folder);
  for (const { file, reason } of passedOver) note(`Passed over ${file}: ${reason}`);
  const players = playersOf(game, [...commands.keys()], flags.players);
  if (players.length < 2)
    refuse(
      "usage",
      `a tournament needs two bots, and this folder has ${counted(commands.size, "program")}; --players adds built-in ones`,
      { file: folder },
    );
  checkPlayers(players, players.length);
  const usualSeeds = Math.round(USUAL.games / (players.length * (players.length - 1)));
  const seeds = flags.games ?? Math.max(USUAL.leastSeeds, Math.min(USUAL.mostSeeds, usualSeeds));
  const seed = checkSeed(flags.seed ?? freshSeed());
  checkOutput(flags);
  noteIfInterpreted(game);

  const programs = new BotPool({ commands, ...patienceIn(flags) }, true);
  const failures = new Failures(programs, flags.logs);
  let results: Results | undefined;
  const interrupted = await untilInterrupted(async (solving) => {
    // A bot that hangs must not keep Ctrl-C waiting.
    solving.signal.addEventListener("abort", () => void programs.close());
    const { onForfeit, onEndless } = failures;
    const plan = { game, options, players, seed, seeds, jobs: flags.jobs ?? availableParallelism() };
    const opened = await Tournament.open(plan, {
      solving,
      externalBot: programs.externalBot,
      onForfeit,
      onEndless,
    });
    await opened.play();
    results = resultsOf(opened);
  }).finally(() => programs.close());
  if (!results?.games) return present(undefined, flags);

  const report = { ...results, failures: failures.all, passedOver };
  const findings = tournamentFindings(
    report,
    commandToRepeat(["tournament", game.name, folder], {
      players: flags.players,
      ...unusualPatience(flags),
      games: seeds,
      seed,
    }),
  );
  const [ladder, ...rest] = findings.questions;
  const wrong = report.failures.length > 0 ? rest.slice(-1) : [];
  const lines = [
    ...(ladder ? questionLines(ladder) : []),
    ...standingsLines(results),
    ...wrong.flatMap(questionLines),
  ];
  await present({ findings, interrupted, json: report, csv: rowsOf(results), lines }, flags);
  if (flags.csv) for (const { message, log } of report.failures) note(`${message}${log ? ` (${log})` : ""}`);
}

export const command = new Subcommand()
  .description("rank a folder of bots")
  .argument("<game>", "see dicelog games")
  .argument("<folder>", "executables, and .py, .js and .mjs files")
  .option("--players <list>", "built-in bots to compare them with")
  .addOption(
    wholeNumber(
      "--games <n>",
      "how many seeds each pair plays, both ways round (default: about 25,000 games in all)",
      1,
      MOST_GAMES,
    ),
  )
  .addOption(wholeNumber("--jobs <n>", "how many games to play at once (default: one for each core)", 1, 256))
  .option("--logs <folder>", "where to save the games in which a bot failed", "tournament-logs")
  .examples(
    "tournament pig class/ --out class.html",
    "tournament pig class/ --players bot:optimal,bot:hold-at-20",
  )
  .action(tournament);
withGameFlags(withFindingsFlags(withPatienceFlags(command), "bot"), { skipsClashes: true });
