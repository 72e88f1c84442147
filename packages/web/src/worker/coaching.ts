// The questions that are about one position. The coach judges them all, so they share one goal.

import {
  type Advice,
  adviserForPerson,
  coachFor,
  counselAt,
  explain,
  hintFor,
  judge,
  type Remark,
  remarkOn,
  worthKnowing,
} from "@dicelog/coach";
import {
  boardIn,
  type Match,
  Mirrors,
  moveBy,
  type News,
  openMatch,
  parseLegalMove,
  play,
} from "@dicelog/engine";
import { attemptAsync, refuse } from "@dicelog/engine/basics";
import { type CatalogGame, type Move, setupOf } from "@dicelog/engine/game";
import { builtInBot } from "@dicelog/solver";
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

type Noted<Answer> = Answer & { readonly notes: readonly string[] };

async function coachAt(match: Match): ReturnType<typeof adviserForPerson> {
  return adviserForPerson(await coachFor(match, solving), match.state);
}

/** The few moves that are worth knowing, best first. */
export const hint = about(async (match): Promise<Noted<Advice>> => {
  const coach = await coachAt(match);
  const { advice, points } = await hintFor(coach, match.state);
  return { ...advice, moves: worthKnowing(advice, points), notes: coach.notes };
});

export async function warmUp(lines: readonly string[]): Promise<void> {
  const match = openMatch(lines, catalog);
  const { game, header, state } = match;
  await (game.secrets
    ? counselAt(game, setupOf(header), state, solving)
    : hintFor(await coachAt(match), state));
}

export const counsel = about((match) => counselAt(match.game, setupOf(match.header), match.state, solving));

export const remark = about(async (match, move: string): Promise<Noted<Remark>> => {
  const coach = await coachAt(match);
  return { ...(await remarkOn(coach, match, parseLegalMove(match, move))), notes: coach.notes };
});

/** For practice, where every answer is judged. */
export const verdict = about(async (match, move: string) =>
  judge(match.game, (await coachFor(match, solving)).valuation, match.state, parseLegalMove(match, move)),
);

export const why = about(async (match, move?: string) =>
  explain(await coachAt(match), match.state, move ? parseLegalMove(match, move) : undefined),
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
