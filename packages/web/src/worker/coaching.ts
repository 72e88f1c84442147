// The questions that are about one position. The coach judges them all, so they share one goal.

import type { Advice, CatalogGame, Explanation, Remark, Verdict } from "@dicelog/analysis";
import { adviceFor, builtInBot, Coach, checkSolvable, explain, judge, worthKnowing } from "@dicelog/analysis";
import { builtInGames } from "@dicelog/api";
import type { Match, News } from "@dicelog/engine";
import { Mirrors, moveBy, parseLegalMove } from "@dicelog/engine";
import { refuse } from "@dicelog/engine/basics";
import type { GameStarted, Move } from "@dicelog/engine/game";
import { findGame, setupOf } from "@dicelog/engine/game";
import { solving } from "./solving.js";

const mirrors = new Mirrors(builtInGames);

function about<Details extends unknown[], A>(
  answer: (match: Match<CatalogGame>, ...details: Details) => Promise<A>,
): (news: News, ...details: Details) => Promise<A> | undefined {
  return (news, ...details) => {
    const match = mirrors.take(news);
    return match && answer(match, ...details);
  };
}

function coachOf({ game, header }: Match<CatalogGame>): Promise<Coach> {
  return Coach.open(game, setupOf(header), solving);
}

/** The few moves that are worth knowing, best first. */
export const hint = about(async (match): Promise<Advice> => {
  const { valuation, points } = await coachOf(match);
  const advice = adviceFor(match.game, valuation, match.state);
  return { ...advice, moves: worthKnowing(advice, points && adviceFor(match.game, points, match.state)) };
});

export const remark = about(
  async (match, move: string): Promise<Remark> =>
    (await coachOf(match)).remarkOn(match, parseLegalMove(match, move)),
);

/** For practice, where every answer is judged. */
export const verdict = about(
  async (match, move: string): Promise<Verdict> =>
    judge(match.game, (await coachOf(match)).valuation, match.state, parseLegalMove(match, move)),
);

export const why = about(async (match, move: string | undefined): Promise<Explanation> => {
  const asked = move === undefined ? undefined : parseLegalMove(match, move);
  return explain(
    match.game,
    setupOf(match.header),
    match.state,
    (await coachOf(match)).valuation,
    solving,
    asked,
  );
});

export const botMove = about(async (match): Promise<Move> => {
  const { name, bot = "", external } = match.player;
  if (external) refuse("bot", `${name} is a program, so this game can go on only in a terminal`);
  return moveBy(await builtInBot(match.game, setupOf(match.header), bot, solving), match);
});

export function checkBots(header: GameStarted): Promise<void> {
  const bots = header.players.flatMap(({ bot }) => bot ?? []);
  return checkSolvable(findGame(builtInGames, header.game), setupOf(header), bots);
}
