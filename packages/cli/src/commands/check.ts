import { counted, DEFAULT_RUNS, MAX_PLAYERS, printable, quote, refuse } from "@dicelog/engine/basics";
import type { Line } from "@dicelog/engine/game";
import type { GameReport } from "@dicelog/laws";
import { proseList } from "@dicelog/runner";
import { catalog, gameNamed, noteIfInterpreted } from "../catalog.js";
import { proveGames } from "../checking/proofs.js";
import { saved, verdictLines } from "../checking/verdicts.js";
import { JSON_FLAG, type JsonFlag, Subcommand, wholeNumber } from "../flags.js";
import { givenGameFlags, withGameFlags } from "../game-flags.js";
import { quietSolving } from "../solving.js";
import { show, showJson } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { finishEvenIfUnread } from "../terminal/standard-output.js";

interface CheckFlags extends JsonFlag {
  readonly runs: number;
  readonly seed?: number;
  readonly out: string;
  readonly exhaustive?: boolean;
  readonly players?: number;
}

function parseSeed(text: string): number {
  return /^\s*-?\d{1,15}\s*$/.test(text)
    ? Number(text)
    : refuse("usage", `--seed must be an integer, not ${quote(text)}`);
}

function rareLines(rareCases: GameReport["rareCases"]): readonly Line[] {
  const reached = Object.entries(rareCases)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${name} (${count})`);
  const missed = Object.keys(rareCases).filter((name) => rareCases[name] === 0);
  const lines = [
    proseList("Reached:", reached.map(printable)),
    ...(missed.length > 0 ? [proseList("Not reached:", missed.map(printable))] : []),
  ];
  return lines.map((line) => ({ ...line, tone: "quiet" }));
}

async function check(
  names: readonly string[],
  { runs, seed = Math.floor(Math.random() * 2 ** 31), out, json, exhaustive, players }: CheckFlags,
): Promise<void> {
  finishEvenIfUnread();
  const chosen = names.length > 0 ? [...new Set(names.map(gameNamed))] : catalog();
  if (exhaustive) return proveGames(chosen, { players, out, json });
  const [stray] = [...givenGameFlags().keys(), ...(players === undefined ? [] : ["players"])];
  if (stray)
    refuse("usage", `--${stray} goes with --exhaustive. Without that, check tries set-ups of its own`);
  const { checkLaws, lawsOfGame } = await import("@dicelog/laws");
  if (!json) await show([`Checking ${counted(runs, "game")} of each kind, with --seed ${seed}`]);
  const reports = [];
  for (const game of chosen) {
    noteIfInterpreted(game);
    const found = await withProgress(`Checking ${game.name}`, (onProgress) =>
      checkLaws(game, lawsOfGame(game, quietSolving), { seed, runs, onProgress }),
    );
    const laws = found.laws.map((verdict) => saved(game.name, verdict, out));
    reports.push({ ...found, laws });
    if (!json)
      await show([
        "",
        { text: game.name, tone: "heading" },
        ...laws.flatMap(verdictLines),
        ...(Object.keys(found.rareCases).length > 0
          ? rareLines(found.rareCases)
          : [{ text: "  The other laws are not tried until this is mended.", tone: "quiet" } as const]),
      ]);
  }
  const verdicts = reports.flatMap(({ laws }) => laws);
  const broken = verdicts.filter(({ held }) => !held).length;
  if (broken > 0) process.exitCode = 1;
  if (json) return showJson({ ok: broken === 0, seed, runs, games: reports });
  await show([
    "",
    {
      text: `${counted(verdicts.length, "law")}: ${verdicts.length - broken} held, ${broken} broken`,
      tone: broken > 0 ? "bad" : "good",
    },
    `To repeat this run, give --seed ${seed} --runs ${runs}`,
  ]);
}

export const command = new Subcommand()
  .description("hold generated games to the laws of the engine and of each game")
  .argument("[games...]", "the games to check (default: all)")
  .addOption(
    wholeNumber("--runs <n>", "how many games of each kind to generate", 1, 1e9).default(DEFAULT_RUNS),
  )
  .option("--seed <integer>", "the same seed repeats a run (default: a fresh one)", parseSeed)
  .option("--exhaustive", "visit every position of one set-up, in place of generated games")
  .addOption(
    wholeNumber(
      "--players <n>",
      "how many play, with --exhaustive (default: 2, or the nearest allowed)",
      1,
      MAX_PLAYERS,
    ),
  )
  .option("--out <folder>", "where to save each failure as a script", "failures")
  .option(...JSON_FLAG)
  .examples("check", "check yahtzee --runs 1000 --seed 7", "check pig --exhaustive --target 20")
  .action(check);
withGameFlags(command, { skipsClashes: true });
