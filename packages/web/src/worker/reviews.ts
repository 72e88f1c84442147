// The review, practice and the record. All three judge a game as its coach does.

import {
  type HeadToHead,
  headToHeadsOf,
  lessonsOf,
  type PlayedGame,
  type PlayerRecord,
  type PracticePosition,
  PracticeSet,
  recordsOf,
  worstFirst,
} from "@dicelog/coach";
import { parseRecording, type StandIn } from "@dicelog/engine";
import { getOrCreate, unlessRefused } from "@dicelog/engine/basics";
import type { Unit } from "@dicelog/engine/game";
import { playerKey } from "@dicelog/engine/game";
import { type ReportData, reportOf } from "@dicelog/pages";
import { coachsGoalOf, pacer } from "@dicelog/solver";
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

interface Digest {
  readonly played: PlayedGame;
  readonly positions: readonly PracticePosition[];
}

async function digestOf({ id, log, standIns }: NamedLog): Promise<Digest> {
  const recording = { ...parseRecording(log, catalog), standIns };
  const { played, reviewed } = await lessonsOf(recording, { ...solving, isCoach: true });
  const set = new PracticeSet(Number.POSITIVE_INFINITY, undefined);
  if (reviewed) set.add(reviewed, id);
  return { played, positions: set.exercises.map(({ position }) => position) };
}

const digests = new Map<string, Promise<Digest | undefined>>();

/** A damaged log is passed over. Opening it says why. */
async function digestsOf(games: readonly NamedLog[]): Promise<readonly Digest[]> {
  const progress = pacer(solving, "Reviewing your games");
  const found: Digest[] = [];
  for (const [done, game] of games.entries()) {
    await progress(done / games.length);
    // A log only ever grows, but for the names in its first line.
    const version = [game.id, game.log.length, game.log.slice(0, game.log.indexOf("\n")), game.standIns];
    const digest = await getOrCreate(digests, JSON.stringify(version), () => unlessRefused(digestOf(game)));
    if (digest) found.push(digest);
  }
  return found;
}

/** The costliest decisions, worst first. Each `file` is its game's id. */
export async function exercises(
  games: readonly NamedLog[],
  count: number,
): Promise<readonly PracticePosition[]> {
  const positions = (await digestsOf(games)).flatMap((digest) => digest.positions);
  return positions.sort(worstFirst).slice(0, count);
}

/** A record over the games that were judged in one unit, with the cost of each, oldest first. A chance's cost is for a round. */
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
      .flatMap(({ players, review, stoodIn }) => {
        const seat = players.map(playerKey).indexOf(playerKey(record.name));
        const own = stoodIn?.includes(seat) ? undefined : review?.seats[seat];
        return own && !own.finalHands ? own.cost / (unit === "points" ? 1 : (review?.rounds ?? 1)) : [];
      });
    const costs = seats.reverse();
    return unit ? [{ ...record, unit, costs }] : [];
  });
}

/** The games come last played first. */
export async function records(games: readonly NamedLog[]): Promise<Records> {
  const played = (await digestsOf(games)).map((digest) => digest.played);
  return {
    players: recordsOf(played),
    judged: ["win-chance", "points"].flatMap((unit) =>
      judgedRecordsOf(played.filter(({ review }) => review?.unit === unit)),
    ),
    headToHead: headToHeadsOf(played),
  };
}
