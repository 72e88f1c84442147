// The review, practice and the record. All three judge a game as its coach does.

import {
  coachsGoalOf,
  type HeadToHead,
  headToHeadsOf,
  type PlayedGame,
  type PlayerRecord,
  type PracticePosition,
  PracticeSet,
  pacer,
  playedGameIn,
  playerKey,
  type ReportData,
  recordsOf,
  reportOf,
  reviewGame,
  worstFirst,
} from "@dicelog/analysis";
import { matchOf, outcomeOf, parseRecording, type StandIn } from "@dicelog/engine";
import { getOrCreate, unlessRefused } from "@dicelog/engine/basics";
import type { Unit } from "@dicelog/engine/game";
import { catalog } from "../catalog.js";
import { solving } from "./solving.js";

interface NamedLog {
  readonly id: string;
  readonly log: string;
  readonly standIns?: readonly StandIn[];
}

export interface GameReview {
  readonly report: ReportData;
  readonly hasBothGoals: boolean;
}

/** `byPoints` asks for a second opinion, where there is one. */
export async function review({ log, standIns }: NamedLog, byPoints: boolean): Promise<GameReview> {
  const recording = { ...parseRecording(log, catalog), standIns };
  const goal = coachsGoalOf(recording.game, recording.header.players.length);
  const report = await reportOf(recording, { ...solving, isCoach: !byPoints });
  return { report, hasBothGoals: goal !== undefined && (byPoints || report.unit === "win-chance") };
}

interface Study {
  readonly played: PlayedGame;
  readonly positions: readonly PracticePosition[];
}

async function studyOf({ id, log, standIns }: NamedLog): Promise<Study> {
  const recording = { ...parseRecording(log, catalog), standIns };
  const reviewed = await unlessRefused(reviewGame(recording, { ...solving, isCoach: true }));
  if (!reviewed) return { played: outcomeOf(matchOf(recording)), positions: [] };
  const set = new PracticeSet(Number.POSITIVE_INFINITY, undefined);
  set.add(reviewed, id);
  return { played: playedGameIn(reviewed), positions: set.exercises.map(({ position }) => position) };
}

const studies = new Map<string, Promise<Study | undefined>>();

/** A damaged log is passed over. Opening it says why. */
async function studiesOf(games: readonly NamedLog[]): Promise<readonly Study[]> {
  const progress = pacer(solving, "Reviewing your games");
  const found: Study[] = [];
  for (const [done, game] of games.entries()) {
    await progress(done / games.length);
    // A log only ever grows, so its length tells whether it has changed.
    const study = await getOrCreate(studies, `${game.id} ${game.log.length}`, () =>
      unlessRefused(studyOf(game)),
    );
    if (study) found.push(study);
  }
  return found;
}

/** The costliest decisions, worst first. Each `file` is its game's id. */
export async function exercises(
  games: readonly NamedLog[],
  count: number,
): Promise<readonly PracticePosition[]> {
  const positions = (await studiesOf(games)).flatMap((study) => study.positions);
  return positions.sort(worstFirst).slice(0, count);
}

/** A record over the games that were judged in one unit, with the cost of each, oldest first. */
export type JudgedRecord = PlayerRecord & { readonly unit: Unit; readonly costs: readonly number[] };

export interface Records {
  readonly players: readonly PlayerRecord[];
  /** Games alone are judged in points, and games with a rival by winning, so a player may have one of each. */
  readonly judged: readonly JudgedRecord[];
  readonly headToHead: readonly HeadToHead[];
}

function judgedRecordsOf(played: readonly PlayedGame[]): readonly JudgedRecord[] {
  return recordsOf(played).flatMap(({ unit, ...record }) => {
    const seats = played
      .filter(({ game }) => game === record.game)
      .flatMap(
        ({ players, review }) => review?.seats[players.map(playerKey).indexOf(playerKey(record.name))] ?? [],
      );
    const costs = seats.flatMap(({ cost, finalHands }) => (finalHands ? [] : cost)).reverse();
    return unit ? [{ ...record, unit, costs }] : [];
  });
}

/** The games come last played first. */
export async function records(games: readonly NamedLog[]): Promise<Records> {
  const played = (await studiesOf(games)).map((study) => study.played);
  return {
    players: recordsOf(played),
    judged: ["win-chance", "points"].flatMap((unit) =>
      judgedRecordsOf(played.filter(({ review }) => review?.unit === unit)),
    ),
    headToHead: headToHeadsOf(played),
  };
}
