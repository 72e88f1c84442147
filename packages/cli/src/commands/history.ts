import { type PlayedGame, recordsOf } from "@dicelog/analysis";
import { listWords, orRefuse, outcomeOf, type Problem, printable } from "@dicelog/engine";
import { dataHome, readLog, type StoredLog, storedLogs } from "@dicelog/node";
import { headedTable, type TextLine } from "@dicelog/runner";
import type { Command } from "commander";
import { isLeft } from "fp-ts/lib/Either.js";
import { catalog } from "../catalog.js";
import { pathWord } from "../command-line.js";
import { JSON_FLAG, type JsonFlag, withExamples } from "../flags.js";
import { show, showJson, warn } from "../terminal/output.js";

interface Entry extends PlayedGame {
  readonly file: string;
  readonly modified: Date;
}

async function entriesIn({ path, modified }: StoredLog, damaged: Problem[]): Promise<readonly Entry[]> {
  const entries: Entry[] = [];
  const summary = await readLog(path, catalog(), {
    wants: () => true,
    take: (recording) =>
      entries.push({
        file: path,
        modified,
        players: recording.header.players.map(({ name }) => name),
        ...outcomeOf(recording),
      }),
  });
  if (isLeft(summary)) damaged.push(summary.left);
  return entries.reverse();
}

function localTime(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace("T", " ");
}

function describe({
  file,
  modified,
  game,
  players,
  scores,
  winners,
  finished,
}: Entry): readonly (TextLine | string)[] {
  const names = listWords(players.filter((_, seat) => winners.includes(seat)));
  const result = finished ? `${names} ${winners.length > 1 ? "tied" : "won"}` : "unfinished";
  return [
    `${localTime(modified)}  ${game}: ${players.map((name, seat) => `${name} ${scores[seat]}`).join(", ")} (${result})`,
    { text: `  ${printable(pathWord(file))}`, pieces: [printable(pathWord(file))], tone: "quiet" },
  ];
}

async function history({ json }: JsonFlag): Promise<void> {
  const damaged: Problem[] = [];
  const perLog: (readonly Entry[])[] = [];
  for (const log of orRefuse(storedLogs())) perLog.push(await entriesIn(log, damaged));
  const entries = perLog.flat();
  const records = recordsOf(entries);
  for (const problem of damaged) warn({ ...problem, message: `damaged, so left out: ${problem.message}` });

  if (json) return showJson({ games: entries, players: records, damaged });
  if (entries.length === 0) return show([printable(`No games are recorded in ${dataHome()} yet.`)]);
  const rows = records.map(({ name, game, played, wins, best }) => [
    name,
    game,
    `${played}`,
    `${wins}`,
    `${best}`,
  ]);
  const table = headedTable([["Player", "Game", "Finished", "Wins", "Best score"], ...rows], "llrrr");
  await show([{ text: printable(`Games in ${dataHome()}`), tone: "heading" }, ...entries.flatMap(describe)]);
  if (records.length > 0) await show(["", ...table]);
}

export function addHistory(program: Command): void {
  const command = program
    .command("history")
    .description("list the recorded games and each player's record")
    .option(...JSON_FLAG)
    .action(history);
  withExamples(command, "history");
}
