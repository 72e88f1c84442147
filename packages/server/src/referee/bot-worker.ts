import { builtInGames } from "@dicelog/api";
import { freshDice, type Match, Mirrors, type News, play } from "@dicelog/engine";
import { itemsOf } from "@dicelog/engine/basics";
import { findGame, type Input, type Setup } from "@dicelog/engine/game";
import { solvingIn } from "@dicelog/node";
import { builtInBot, pacer } from "@dicelog/solver";
import { Piscina } from "piscina";
import { type StandingIn, stretchFrom } from "./stretch.js";

/** To solve what a bot needs, or to play the bots' turns that follow in a game. */
export type BotTask =
  (News & { readonly standingIn: StandingIn }) | (Setup & { readonly game: string; readonly bot: string });

const solving = solvingIn(Piscina.workerData);
const mirrors = new Mirrors(builtInGames);

async function playBots(match: Match, standingIn: StandingIn): Promise<readonly Input[]> {
  const { steps } = match;
  const bots = stretchFrom(match, standingIn, solving);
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
    const { game, bot, ...setup } = task;
    return builtInBot(findGame(builtInGames, game), setup, bot, solving).then(() => []);
  }
  const match = mirrors.take(task);
  return match && playBots(match, task.standingIn);
}
