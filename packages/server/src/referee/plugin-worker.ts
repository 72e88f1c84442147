// All that a server does with a plugin's game is done here, where it can be stopped. So is all that it does with secrets.

import { builtInGames } from "@dicelog/api";
import { Mirrors } from "@dicelog/engine";
import { attemptAsync, type Result } from "@dicelog/engine/basics";
import { type CatalogGame, checkSeats, findGame, parseOptions, withPlugins } from "@dicelog/engine/game";
import { loadPlugins, type Plugins, type SolvingFolders, solvingIn } from "@dicelog/node";
import { type Lesson, lessonBytes } from "@dicelog/solver";
import { Piscina } from "piscina";
import { planFor, type RoomPlan, type RoomRequest } from "../room/plan.js";
import { type Played, type Playing, playOn } from "./play-on.js";

export interface PluginSettings {
  readonly plugins: Plugins | undefined;
  readonly folders: SolvingFolders;
  readonly mostEvents: number;
}

export interface PluginTask {
  /** Its first number goes up at each sign of life, and its second is the thousandths of a long wait that are over. */
  readonly pulse: Int32Array;
  readonly job: { readonly request: RoomRequest } | { readonly lesson: Omit<Lesson, "file"> } | Playing;
}

/** All are absent if this thread has no copy of the game to go on from. */
export interface PluginAnswer {
  readonly plan?: RoomPlan;
  readonly played?: Played;
  readonly learned?: Uint8Array;
}

const { plugins, folders, mostEvents }: PluginSettings = Piscina.workerData;
const quietSolving = solvingIn(folders);
let loading: Promise<Mirrors<CatalogGame>> | undefined;

export default function perform({ pulse, job }: PluginTask): Promise<Result<PluginAnswer>> {
  function beat(share = 0): void {
    Atomics.add(pulse, 0, 1);
    Atomics.store(pulse, 1, Math.floor(1000 * share));
  }
  const solving = { ...quietSolving, onProgress: beat };
  beat();
  return attemptAsync(async () => {
    loading ??= Promise.resolve(plugins ? loadPlugins(plugins) : []).then(
      (games) => new Mirrors(withPlugins(builtInGames, games)),
    );
    const mirrors = await loading;
    beat();
    if ("request" in job) return { plan: planFor(job.request, mirrors.games) };
    if ("news" in job) {
      const known = mirrors.take(job.news);
      return { played: known && (await playOn(known, job, solving, mostEvents)) };
    }
    const { seats, options, goal } = job.lesson;
    const game = findGame(mirrors.games, job.lesson.game);
    checkSeats(game, seats);
    return {
      learned: await lessonBytes(game, { seats, options: parseOptions(game, options) }, goal, solving),
    };
  });
}
