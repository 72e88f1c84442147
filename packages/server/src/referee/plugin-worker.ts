// All that a server does with a plugin's game is done here, where it can be stopped.

import { builtInGames } from "@dicelog/api";
import { freshDice, Mirrors, type News, parseLegalMove, play } from "@dicelog/engine";
import { amending, attemptAsync, groupDigits, type Result, refuse } from "@dicelog/engine/basics";
import { type CatalogGame, type LogEvent, withPlugins } from "@dicelog/engine/game";
import { loadPlugins, type Plugins, solutionCache } from "@dicelog/node";
import type { Solving } from "@dicelog/solver";
import { Piscina } from "piscina";
import { planFor, type RoomPlan, type RoomRequest } from "../room/plan.js";
import { type StandingIn, stretchFrom } from "./stretch.js";

export interface PluginSettings {
  readonly plugins: Plugins;
  readonly cache: string;
  readonly mostEvents: number;
}

export interface PluginTask {
  /** Goes up at each sign of life. */
  readonly pulse: Int32Array;
  readonly job: { readonly request: RoomRequest } | Playing;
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

/** Both fields are absent if this thread has no copy of the game to go on from. */
export interface PluginAnswer {
  readonly plan?: RoomPlan;
  readonly played?: Played;
}

const { plugins, cache, mostEvents }: PluginSettings = Piscina.workerData;
const store = solutionCache(cache, () => {});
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
  const beat = (): number => Atomics.add(pulse, 0, 1);
  beat();
  return attemptAsync(async () => {
    loading ??= loadPlugins(plugins).then((games) => new Mirrors(withPlugins(builtInGames, games)));
    const mirrors = await loading;
    beat();
    return "request" in job
      ? { plan: planFor(job.request, mirrors.games) }
      : { played: await playOn(mirrors, job, { store, onProgress: beat }) };
  });
}
