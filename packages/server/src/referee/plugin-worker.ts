// All that a server does with a plugin's game is done here, where it can be stopped.

import { builtInGames } from "@dicelog/api";
import { freshDice, Mirrors, type News, parseLegalMove, play } from "@dicelog/engine";
import { amending, attemptAsync, groupDigits, type Result, refuse } from "@dicelog/engine/basics";
import {
  type CatalogGame,
  checkSeats,
  findGame,
  type LogEvent,
  parseOptions,
  withPlugins,
} from "@dicelog/engine/game";
import { loadPlugins, type Plugins, type SolvingFolders, solvingIn } from "@dicelog/node";
import { type Lesson, lessonBytes, type Solving } from "@dicelog/solver";
import { Piscina } from "piscina";
import { planFor, type RoomPlan, type RoomRequest } from "../room/plan.js";
import { type StandingIn, stretchFrom } from "./stretch.js";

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

interface Playing {
  readonly news: News;
  readonly move: string | undefined;
  readonly standingIn: StandingIn;
}

export interface Played {
  /** From the first that the news lacked. */
  readonly events: readonly LogEvent[];
  /** Who is to move. Nobody is, once the game is over. */
  readonly turn: number | null;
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

async function playOn(
  mirrors: Mirrors<CatalogGame>,
  { news, move: text, standingIn }: Playing,
  solving: Solving,
): Promise<Played | undefined> {
  const known = mirrors.take(news);
  if (!known) return undefined;
  const move =
    text === undefined
      ? undefined
      : amending(
          ({ blames }) => (blames ? {} : { kind: "usage" }),
          () => parseLegalMove(known, text),
        );
  const moved = move ? known.apply({ kind: "move", move }) : known;
  const end = await play(
    moved.with({ dice: freshDice }),
    stretchFrom(moved, standingIn, solving),
    (match) => {
      solving.onProgress?.(0, "");
      if (match.seq - known.seq > mostEvents)
        refuse("illegal", `the game went on for ${groupDigits(mostEvents)} events without a person's turn`);
      return match;
    },
  );
  return { events: end.eventsFrom(), turn: end.state.awaits === "move" ? end.seat : null };
}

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
    if ("news" in job) return { played: await playOn(mirrors, job, solving) };
    const { seats, options, goal } = job.lesson;
    const game = findGame(mirrors.games, job.lesson.game);
    checkSeats(game, seats);
    return {
      learned: await lessonBytes(game, { seats, options: parseOptions(game, options) }, goal, solving),
    };
  });
}
