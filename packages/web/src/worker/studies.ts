import {
  type HeadToHead,
  headToHeadsOf,
  type PlayedGame,
  type PlayerRecord,
  type PracticePosition,
  PracticeSet,
  pacer,
  playedGameOf,
  playerKey,
  type ReportData,
  recordsOf,
  reportOf,
  reviewGame,
  scoresReportOf,
} from "@dicelog/analysis";
import { type Goal, type Recording, type Result, stepsOf } from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { hasRealDice, recordingOf } from "../game/replay.js";
import { solving } from "./solving.js";

interface NamedLog {
  readonly id: string;
  readonly log: string;
}

/** A scorekeeper may enter only each turn's last dice. To judge those as first rolls would find mistakes that nobody made. */
function hasOnlyLastHands(recording: Recording): boolean {
  if (!hasRealDice(recording)) return false;
  const moves = [...stepsOf(recording)].filter(({ input }) => input.kind === "move");
  const hadRolls = moves.some(({ before }) => recording.game.view.board(before.context).rollsLeft);
  return hadRolls && moves.every(({ after, emitted }) => emitted.length > 0 || after.awaits !== "dice");
}

export async function review(log: string, goal: Goal | undefined): Promise<Result<ReportData>> {
  const recording = recordingOf(log);
  if (isLeft(recording)) return recording;
  const { game, header } = recording.right;
  if (hasOnlyLastHands(recording.right))
    return scoresReportOf(recording.right, "only each turn's last dice were entered");
  const hasBothGoals = game.solvers.points && game.solvers.win && header.players.length > 1;
  return reportOf(recording.right, { ...solving, goal: hasBothGoals ? goal : undefined });
}

/** A damaged log is passed over. Opening it says why. */
async function* recordingsOf(
  games: readonly NamedLog[],
): AsyncGenerator<NamedLog & { readonly recording: Recording }> {
  const progress = pacer(solving, "Reviewing your games");
  for (const [done, game] of games.entries()) {
    await progress(done / games.length);
    const recording = recordingOf(game.log);
    if (!isLeft(recording)) yield { ...game, recording: recording.right };
  }
}

/** The costliest decisions, worst first. Each `file` is its game's id. */
export async function exercises(
  games: readonly NamedLog[],
  count: number,
): Promise<Result<readonly PracticePosition[]>> {
  const set = new PracticeSet(count, undefined);
  for await (const { id, recording } of recordingsOf(games)) {
    const reviewed =
      set.wants(recording) && !hasOnlyLastHands(recording) ? await reviewGame(recording, solving) : undefined;
    if (reviewed && !isLeft(reviewed)) set.add(reviewed.right, { file: id, game: 1 });
  }
  return right(set.exercises.map(({ position }) => position));
}

export interface Records {
  /** Each with the cost of the player's mistakes in every reviewed game, oldest first. */
  readonly players: readonly (PlayerRecord & { readonly costs: readonly number[] })[];
  readonly headToHead: readonly HeadToHead[];
}

const playedByLog = new Map<string, PlayedGame>();

/** The games come last played first. */
export async function records(games: readonly NamedLog[]): Promise<Result<Records>> {
  for await (const { log, recording } of recordingsOf(games.filter((game) => !playedByLog.has(game.log))))
    playedByLog.set(log, await playedGameOf(recording, hasOnlyLastHands(recording) ? undefined : solving));
  const played = games.flatMap(({ log }) => playedByLog.get(log) ?? []);
  const costsOf = ({ game, name }: PlayerRecord): readonly number[] =>
    played
      .filter((one) => one.game === game)
      .flatMap(
        ({ players, review }) => review?.seats[players.map(playerKey).indexOf(playerKey(name))]?.cost ?? [],
      )
      .reverse();
  return right({
    players: recordsOf(played).map((record) => ({ ...record, costs: costsOf(record) })),
    headToHead: headToHeadsOf(played),
  });
}
