import { builtInBot, pacer, type Solving } from "@dicelog/analysis";
import { builtInGames } from "@dicelog/api";
import {
  findGame,
  type Input,
  Match,
  type Options,
  orRefuse,
  parseRecording,
  playOn,
  type Result,
  refused,
  replayed,
  type Source,
  stop,
} from "@dicelog/engine";
import { solutionCache } from "@dicelog/node";
import { right } from "fp-ts/lib/Either.js";
import { Piscina } from "piscina";
import { secureDice } from "./dice.js";

export interface BotSetup {
  readonly game: string;
  readonly options: Options;
  readonly seats: number;
  readonly bot: string;
}

/** To solve what a bot needs, or to play the bots' turns that follow a log. */
export type BotTask = BotSetup | { readonly log: string };

const MOST_BOTS_KEPT = 200;

// A cache that cannot be written only costs time.
const solving: Solving = { store: solutionCache(String(Piscina.workerData), () => {}) };
const bots = new Map<string, Source>();

async function botFor({ game, options, seats, bot }: BotSetup): Promise<Source> {
  // A built-in solver asks only whether there is a rival, so larger games can share one that is already open.
  const setup = { seats: Math.min(2, seats), options };
  const key = JSON.stringify([game, setup, bot]);
  const source =
    bots.get(key) ?? orRefuse(await builtInBot(orRefuse(findGame(builtInGames, game)), setup, bot, solving));
  if (bots.size === MOST_BOTS_KEPT) bots.clear();
  bots.set(key, source);
  return source;
}

async function playBots(log: string): Promise<readonly Input[]> {
  const { game, header, inputs } = orRefuse(parseRecording(log, builtInGames));
  const match = new Match(game, header);
  for (const input of inputs) replayed(match, input);
  const breathe = pacer({}, "Playing");
  const seats = header.players.map(
    ({ bot }): Source =>
      async () => {
        if (bot === undefined) return stop("input-ended");
        // Other rooms' bots get a turn between decisions.
        await breathe(0);
        return (await botFor({ ...header, seats: header.players.length, bot }))(match);
      },
  );
  return orRefuse(await playOn(match, secureDice, seats)).map(({ input }) => input);
}

export default async function perform(task: BotTask): Promise<Result<readonly Input[]>> {
  try {
    if ("log" in task) return right(await playBots(task.log));
    await botFor(task);
    return right([]);
  } catch (error) {
    return refused(error);
  }
}
