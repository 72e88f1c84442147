import { DEFAULT_GAMES, type SimulationPlan, standingsOf, type Tally } from "@dicelog/arena";
import { checkSeed, freshSeed } from "@dicelog/engine";
import { counted } from "@dicelog/engine/basics";
import { checkUnused, LogWriter } from "@dicelog/node";
import { gameNamed, noteIfInterpreted } from "../catalog.js";
import { INTERRUPTED, onInterrupt } from "../exit.js";
import {
  type BotFlags,
  botCommandsFrom,
  csvFlag,
  JSON_FLAG,
  type JsonFlag,
  MOST_GAMES,
  Subcommand,
  seatsFrom,
  wholeNumber,
  withBotFlags,
} from "../flags.js";
import { optionsFor, withGameFlags } from "../game-flags.js";
import { openPool } from "../simulation/pool.js";
import { runPlan } from "../simulation/run-plan.js";
import { standingsCsv, standingsLines } from "../simulation/standings-lines.js";
import { note, show, showJson } from "../terminal/output.js";
import { write } from "../terminal/standard-output.js";

interface SimulateFlags extends BotFlags, JsonFlag {
  readonly players: string;
  readonly games: number;
  readonly first: number;
  readonly jobs: number;
  readonly seed?: string;
  readonly rotate?: boolean;
  readonly roundRobin?: boolean;
  readonly log?: string;
  readonly csv?: boolean;
}

async function simulate(name: string, flags: SimulateFlags): Promise<void> {
  const game = gameNamed(name);
  const bots = botCommandsFrom(flags);
  const plan: SimulationPlan = {
    game: game.name,
    options: optionsFor(game),
    players: seatsFrom(game, flags.players, bots, flags.roundRobin),
    seed: checkSeed(flags.seed ?? freshSeed()),
    rotate: flags.rotate === true || flags.roundRobin === true,
    roundRobin: flags.roundRobin === true,
    logged: flags.log !== undefined,
  };
  if (flags.log !== undefined) checkUnused(flags.log);

  let tally: Tally;
  const pool = await openPool(game, plan, bots, Math.min(flags.jobs, flags.games));
  noteIfInterpreted(game);
  const stopping = new AbortController();
  let log: LogWriter | undefined;
  onInterrupt(() => stopping.abort());
  try {
    log = flags.log === undefined ? undefined : await LogWriter.create(flags.log);
    const games = { first: flags.first, count: flags.games };
    ({ tally } = await runPlan(pool, plan, {
      task: "Simulating",
      games,
      signal: stopping.signal,
      onLog: (bytes) => log?.write(bytes),
    }));
    log?.sync();
  } finally {
    onInterrupt(undefined);
    log?.close();
    await pool.close();
  }

  const interrupted = stopping.signal.aborted;
  if (interrupted) {
    note(
      `Interrupted after ${counted(tally.games, "game")}. To go on, give the same --seed and --first ${flags.first + tally.seeds}.`,
    );
    process.exitCode = INTERRUPTED;
  }
  const standings = standingsOf(plan, tally);
  if (flags.json) await showJson({ ...standings, first: flags.first, ...(interrupted && { interrupted }) });
  else await (flags.csv ? write(standingsCsv(standings)) : show(standingsLines(standings)));
  if (flags.csv && flags.seed === undefined) note(`Seed: ${plan.seed}`);
}

export const command = new Subcommand()
  .description("play many games between bots")
  .argument("<game>", "see dicelog games")
  .requiredOption("--players <list>", "the bots, in order of play")
  .addOption(
    wholeNumber("--games <n>", "how many games; with --rotate, how many seeds", 1, MOST_GAMES).default(
      DEFAULT_GAMES,
    ),
  )
  .option("--seed <text>", "game i has the seed TEXT/i (default: a fresh one)")
  .addOption(wholeNumber("--first <i>", "the number of the first game", 0, MOST_GAMES).default(0))
  .option("--rotate", "play each seed in every rotation of the seats, and test the difference")
  .option("--round-robin", "play every pair of the bots, seats rotated, and print a cross table")
  .addOption(wholeNumber("--jobs <n>", "how many games to play at once", 1, 256).default(1))
  .option("--log <file>", "record every game in this new file")
  .option(...JSON_FLAG)
  .addOption(csvFlag("bot"))
  .examples(
    "simulate pig --players bot:optimal,bot:hold-at-20 --games 10000 --rotate",
    'simulate pig --bot "mine=python3 bot.py" --players bot:mine,bot:optimal',
  )
  .action(simulate);
withGameFlags(withBotFlags(command));
