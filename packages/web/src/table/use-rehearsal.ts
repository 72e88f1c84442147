import type { Match } from "@dicelog/engine";
import { attemptAsync, type Problem } from "@dicelog/engine/basics";
import { isLeft } from "fp-ts/lib/Either.js";
import { useResult, valueIn } from "../parts/use-result.js";
import { askAbout, withPatience } from "../worker/client.js";

const PATIENCE_SECONDS = 5;

export interface Rehearsal {
  readonly isSafe: boolean;
  readonly problem?: Problem;
}

/** A designer's guard may never return, which would freeze the page. So the worker tries each move before any is offered. */
export function useRehearsal(match: Match, isWanted: boolean): Rehearsal {
  const isNeeded = isWanted && !match.game.isBuiltIn;
  async function rehearse(): Promise<{ match: Match; problem?: Problem } | undefined> {
    if (!isNeeded) return undefined;
    const asked = askAbout(match, (worker, news) => worker.rehearse(news));
    const complaint = `the game ${match.game.name} is faulty: its code did not return`;
    const result = await attemptAsync(() => withPatience(PATIENCE_SECONDS, complaint, asked));
    // If there is no worker to be had, the page can only try for itself.
    return { match, ...(isLeft(result) && result.left.kind !== "unsupported" && { problem: result.left }) };
  }
  const tried = valueIn(useResult(rehearse, [match, isNeeded]));
  const problem = isNeeded && tried?.match === match ? tried.problem : undefined;
  return { isSafe: !isNeeded || (tried?.match === match && !problem), problem };
}
