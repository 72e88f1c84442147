// The questions that are about one position. The coach judges them all, so they share one goal.

import {
  type Advice,
  builtInBot,
  type CatalogGame,
  coachFor,
  explain,
  hintFor,
  judge,
  remarkOn,
  worthKnowing,
} from "@dicelog/analysis";
import { boardIn, type Match, Mirrors, moveBy, type News, parseLegalMove, play } from "@dicelog/engine";
import { attemptAsync, refuse } from "@dicelog/engine/basics";
import { type Move, setupOf } from "@dicelog/engine/game";
import { catalog } from "../catalog.js";
import { solving } from "./solving.js";

const mirrors = new Mirrors(catalog);

function about<Details extends unknown[], A>(
  answer: (match: Match<CatalogGame>, ...details: Details) => Promise<A>,
): (news: News, ...details: Details) => Promise<A> | undefined {
  return (news, ...details) => {
    const match = mirrors.take(news);
    return match && answer(match, ...details);
  };
}

/** The few moves that are worth knowing, best first. */
export const hint = about(async (match): Promise<Advice> => {
  const { advice, points } = await hintFor(await coachFor(match, solving), match.state);
  return { ...advice, moves: worthKnowing(advice, points) };
});

export const remark = about(async (match, move: string) =>
  remarkOn(await coachFor(match, solving), match, parseLegalMove(match, move)),
);

/** For practice, where every answer is judged. */
export const verdict = about(async (match, move: string) =>
  judge(match.game, (await coachFor(match, solving)).valuation, match.state, parseLegalMove(match, move)),
);

export const why = about(async (match, move?: string) =>
  explain(await coachFor(match, solving), match.state, move ? parseLegalMove(match, move) : undefined),
);

export const botMove = about(async (match): Promise<Move> => {
  const { name, bot = "", external } = match.player;
  if (external) refuse("bot", `${name} is a program, so this game can go on only in a terminal`);
  const { choose, prepare } = await builtInBot(match.game, setupOf(match.header), bot, solving);
  await prepare?.(match.state, solving);
  return moveBy(choose, match);
});

/** Does all that the table would do at this position, to see that it returns. A fault is left for the table to meet. */
export const rehearse = about(async (match): Promise<true> => {
  for (const move of match.legalMoves())
    await attemptAsync(async () => boardIn(await play(match.apply({ kind: "move", move }))));
  return true;
});
