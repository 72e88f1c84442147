import { basename } from "node:path";
import { describeWinners, headToHeadsOf, lessonsOf, type PlayedGame, recordsOf } from "@dicelog/coach";
import { dateOfLog, type GameLabel } from "@dicelog/engine";
import { getOrCreate, listWords, printable } from "@dicelog/engine/basics";
import { dataHome, logsAt, type StoredLog } from "@dicelog/node";
import { type CsvRow, formatCsv, recordLines, type TextLine } from "@dicelog/runner";
import { pathWord } from "../command-line.js";
import { csvFlag, type GoalFlag, goalFlag, JSON_FLAG, type JsonFlag, Subcommand } from "../flags.js";
import { visitLogs } from "../logs.js";
import { solving } from "../solving.js";
import { show, showJson } from "../terminal/output.js";
import { write } from "../terminal/standard-output.js";

interface Entry extends PlayedGame {
  readonly file: string;
  readonly modified: Date;
  /** By its label, or else by its file's name, or else by its file's time. */
  readonly played: Date;
  /** Present if its plugin is not loaded. */
  readonly absent?: true;
}

function localTime(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace("T", " ");
}

function describe(entry: Entry): readonly (TextLine | string)[] {
  const { file, played, game, players, scores } = entry;
  const result = `${describeWinners(entry) ?? "unfinished"}${entry.absent ? "; needs its --plugin" : ""}`;
  const seats = players.map((name, seat) => [name, scores[seat] ?? []].flat().join(" "));
  return [
    printable(`${localTime(played)}  ${game}: ${seats.join(", ")} (${result})`),
    { text: `  ${printable(pathWord(file))}`, pieces: [printable(pathWord(file))], tone: "quiet" },
  ];
}

interface HistoryFlags extends JsonFlag, GoalFlag {
  readonly review?: boolean;
  readonly csv?: boolean;
}

function csvRows(
  { file, game, players, scores, winners, review, stoodIn }: Entry,
  isReviewed: boolean,
): readonly CsvRow[] {
  return players.map((name, seat) => {
    if (stoodIn?.includes(seat)) return [file, game, name, "", "", ...(isReviewed ? ["", ""] : [])];
    const own = review?.seats[seat];
    const { luck, cost } = own && !own.finalHands ? own : { luck: "", cost: "" };
    return [file, game, name, scores[seat], winners.includes(seat), ...(isReviewed ? [luck, cost] : [])];
  });
}

async function history(
  paths: readonly string[],
  { json, csv, review = false, goal }: HistoryFlags,
): Promise<void> {
  const byLog = new Map<StoredLog, Entry[]>();
  function add(game: PlayedGame, log: StoredLog, label?: GameLabel): void {
    const { path: file, modified } = log;
    const played = new Date(label?.played ?? dateOfLog(basename(file), modified.getTime()));
    getOrCreate(byLog, log, () => []).push({ file, modified, played, ...game });
  }
  const damaged = await visitLogs(
    "Reading",
    logsAt(paths),
    async (recording, log, _, label) =>
      add((await lessonsOf(recording, review ? { ...solving, goal } : undefined)).played, log, label),
    add,
  );
  const entries = [...byLog.values()]
    .flatMap((games) => games.reverse())
    .sort((a, b) => b.played.getTime() - a.played.getTime());
  if (csv) {
    const heading = ["file", "game", "player", "score", "won", ...(review ? ["luck", "cost"] : [])];
    return write(formatCsv([heading, ...entries.flatMap((entry) => csvRows(entry, review))]));
  }
  // Without its rules a game is unchecked, and may even be one that the lowest score wins.
  const checked = entries.filter(({ absent }) => !absent);
  const [players, headToHead] = [recordsOf(checked), headToHeadsOf(checked)];
  if (json) return showJson({ games: entries, players, headToHead, damaged });
  const place = printable(paths.length > 0 ? listWords(paths) : dataHome());
  if (entries.length === 0) return show([`No games are recorded in ${place} yet.`]);
  await show([
    { text: `Games in ${place}`, tone: "heading" },
    ...entries.flatMap(describe),
    ...recordLines(players, headToHead),
  ]);
}

export const command = new Subcommand()
  .description("list the recorded games and each player's record")
  .argument("[paths...]", "logs, or folders of them (default: your own games)")
  .option("--review", "add each player's luck, cost and trend, and the mistakes that cost most")
  .addOption(goalFlag().implies({ review: true }))
  .option(...JSON_FLAG)
  .addOption(csvFlag("player in each game"))
  .examples("history --review", "history class/ --csv > class.csv")
  .action(history);
