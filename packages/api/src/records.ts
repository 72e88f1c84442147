import {
  DEFAULT_PRACTICE_COUNT,
  type HeadToHead,
  headToHeadsOf,
  lessonsOf,
  type PlayedGame,
  type PlayerRecord,
  type PracticePosition,
  PracticeSet,
  recordsOf,
} from "@dicelog/coach";
import { type Recording, recordingOf } from "@dicelog/engine";
import { attemptAsync, isRecord, quote, type Result, refuse, showValue } from "@dicelog/engine/basics";
import type { GoalSettings } from "@dicelog/solver";
import type { GameState } from "./game-state.js";
import { matchesOfStates } from "./snapshot.js";

/** Games by any names that you like, the last played first. */
export type NamedGames = Readonly<Record<string, Pick<GameState, "game" | "awaits">>>;

function recordingsIn(games: NamedGames): readonly (readonly [string, Recording])[] {
  if (!isRecord(games))
    refuse("usage", `the games must be an object of states by name, not ${showValue(games)}`);
  return Object.entries(games).map(([name, state]) => {
    const match = matchesOfStates.get(state);
    if (!match) refuse("usage", `${quote(name)} is not a state from startGame or replayLog`);
    return [name, recordingOf(match)];
  });
}

/** The costliest decisions in these games, worst first. Each `file` is its game's name. Games with no solver are passed over. */
export function practicePositions(
  games: NamedGames,
  settings: GoalSettings & { readonly player?: string; readonly count?: number } = {},
): Promise<Result<readonly PracticePosition[]>> {
  return attemptAsync(async () => {
    const set = new PracticeSet(settings.count ?? DEFAULT_PRACTICE_COUNT, settings.player);
    for (const [file, recording] of recordingsIn(games)) await set.consider(recording, settings, file);
    return set.exercises.map(({ position }) => position);
  });
}

/** Each player's record and the head-to-head records, as `dicelog history --json` gives them. */
export function records(
  games: NamedGames,
  settings: GoalSettings & { readonly review?: boolean } = {},
): Promise<
  Result<{ readonly players: readonly PlayerRecord[]; readonly headToHead: readonly HeadToHead[] }>
> {
  return attemptAsync(async () => {
    const played: PlayedGame[] = [];
    for (const [, recording] of recordingsIn(games))
      played.push((await lessonsOf(recording, settings.review ? settings : undefined)).played);
    return { players: recordsOf(played), headToHead: headToHeadsOf(played) };
  });
}
