import { builtInGames } from "@dicelog/api";
import { freshDice, type Match, Mirrors, type News, play } from "@dicelog/engine";
import { itemsOf } from "@dicelog/engine/basics";
import { findGame, type Input, type Setup } from "@dicelog/engine/game";
import { solutionCache } from "@dicelog/node";
import { builtInBot, pacer, type Solving } from "@dicelog/solver";
import { Piscina } from "piscina";
import { type StandingIn, stretchFrom } from "./stretch.js";

/** To solve what a bot needs, or to play the bots' turns that follow in a game. */
export type BotTask =
  (News & { readonly standingIn: StandingIn }) | (Setup & { readonly game: string; readonly bot: string });

// A cache that cannot be written only costs time.
const solving: Solving = { store: solutionCache(String(Piscina.workerData), () => {}) };
const mirrors = new Mirrors(builtInGames);

/** A built-in solver asks only whether there is a rival, so larger games can share one that is already open. */
const MOST_SEATS_SOLVED = 2;

async function playBots(match: Match, standingIn: StandingIn): Promise<readonly Input[]> {
  const { header, steps } = match;
  const bots = stretchFrom(match, standingIn, solving, Math.min(MOST_SEATS_SOLVED, header.players.length));
  const breathe = pacer({}, "Playing");
  const end = await play(match.with({ dice: freshDice }), async (now) => {
    // Other rooms' bots get a turn between decisions.
    await breathe(0);
    return bots(now);
  });
  return itemsOf(end.steps, (step) => step !== steps.top).map(({ input }) => input);
}

export default async function perform(task: BotTask): Promise<readonly Input[] | undefined> {
  if ("bot" in task) {
    const setup = { seats: Math.min(MOST_SEATS_SOLVED, task.seats), options: task.options };
    return builtInBot(findGame(builtInGames, task.game), setup, task.bot, solving).then(() => []);
  }
  const match = mirrors.take(task);
  return match && playBots(match, task.standingIn);
}
