import {
  DEFAULT_PRACTICE_COUNT,
  type GoalSettings,
  type HeadToHead,
  headToHeadsOf,
  type PlayedGame,
  type PlayerRecord,
  type PracticePosition,
  PracticeSet,
  playedGameOf,
  recordsOf,
  reviewGame,
} from "@dicelog/analysis";
import { fail, isRecord, quote, type Recording, type Result, showValue } from "@dicelog/engine";
import { isLeft, right, traverseArray } from "fp-ts/lib/Either.js";
import type { GameState } from "./game-state.js";
import { recordingOfState } from "./snapshot.js";

/** Games by any names that you like, the last played first. */
export type NamedGames = Readonly<Record<string, Pick<GameState, "game" | "awaits">>>;

function recordingsIn(games: NamedGames): Result<readonly (readonly [string, Recording])[]> {
  if (!isRecord(games))
    return fail("usage", `the games must be an object of states by name, not ${showValue(games)}`);
  return traverseArray(([name, state]: [string, object]) => {
    const recording = recordingOfState(state);
    return recording
      ? right([name, recording] as const)
      : fail("usage", `${quote(name)} is not a state from startGame or replayLog`);
  })(Object.entries(games));
}

/** The costliest decisions in these games, worst first. Each `file` is its game's name. Games with no solver are passed over. */
export async function practicePositions(
  games: NamedGames,
  settings: GoalSettings & { readonly player?: string; readonly count?: number } = {},
): Promise<Result<readonly PracticePosition[]>> {
  const recordings = recordingsIn(games);
  if (isLeft(recordings)) return recordings;
  const set = new PracticeSet(settings.count ?? DEFAULT_PRACTICE_COUNT, settings.player);
  for (const [file, recording] of recordings.right.filter(([, each]) => set.wants(each))) {
    const reviewed = await reviewGame(recording, settings);
    if (!isLeft(reviewed)) set.add(reviewed.right, { file, game: 1 });
    else if (reviewed.left.kind !== "unsupported") return reviewed;
  }
  return right(set.exercises.map(({ position }) => position));
}

/** Each player's record and the head-to-head records, as `dicelog history --json` gives them. */
export async function records(
  games: NamedGames,
  settings: GoalSettings & { readonly review?: boolean } = {},
): Promise<
  Result<{ readonly players: readonly PlayerRecord[]; readonly headToHead: readonly HeadToHead[] }>
> {
  const recordings = recordingsIn(games);
  if (isLeft(recordings)) return recordings;
  const played: PlayedGame[] = [];
  for (const [, recording] of recordings.right)
    played.push(await playedGameOf(recording, settings.review ? settings : undefined));
  return settings.signal?.aborted
    ? fail("limit", "Reviewing was aborted")
    : right({ players: recordsOf(played), headToHead: headToHeadsOf(played) });
}
