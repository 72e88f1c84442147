// Each of these is about the position that a log ends in.

import {
  type Advice,
  adviceFor,
  builtInBot,
  Coach,
  checkSolvable,
  defaultGoalOf,
  type Explanation,
  explain,
  type Remark,
  worthKnowing,
} from "@dicelog/analysis";
import { builtInGames } from "@dicelog/api";
import {
  fail,
  findGame,
  type GameStarted,
  type Match,
  orRefuse,
  parseLegalMove,
  type Result,
  refused,
  setupOf,
} from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { replayOf } from "../game/replay.js";
import { solving } from "./solving.js";

/** A game's coach judges by winning where there is a rival. Practice judges as `dicelog practise` does. */
export type Purpose = "game" | "practice";

async function coached<A>(
  log: string,
  purpose: Purpose,
  work: (coach: Coach, match: Match) => Promise<A>,
): Promise<Result<A>> {
  try {
    const {
      match,
      recording: { game, header },
    } = orRefuse(replayOf(log));
    const goal = purpose === "practice" ? defaultGoalOf(game) : undefined;
    return right(await work(orRefuse(await Coach.open(game, setupOf(header), { ...solving, goal })), match));
  } catch (error) {
    return refused(error);
  }
}

/** The few moves that are worth knowing, best first. */
export function hint(log: string): Promise<Result<Advice>> {
  return coached(log, "game", async ({ valuation, points }, { game, state }) => {
    const advice = adviceFor(game, valuation, state);
    return { ...advice, moves: worthKnowing(advice, points && adviceFor(game, points, state)) };
  });
}

export function remark(log: string, move: string, purpose: Purpose): Promise<Result<Remark>> {
  return coached(log, purpose, async (coach, match) =>
    coach.remarkOn(match.state, orRefuse(parseLegalMove(match, move))),
  );
}

export function why(log: string, move: string | undefined, purpose: Purpose): Promise<Result<Explanation>> {
  return coached(log, purpose, async ({ valuation }, match) => {
    const asked = move === undefined ? undefined : orRefuse(parseLegalMove(match, move));
    return orRefuse(await explain(match.game, setupOf(match.header), match.state, valuation, solving, asked));
  });
}

export async function botMove(log: string): Promise<Result<string>> {
  try {
    const { match } = orRefuse(replayOf(log));
    const bot = orRefuse(
      await builtInBot(match.game, setupOf(match.header), match.player.bot ?? "", solving),
    );
    const answer = orRefuse(await bot(match));
    return answer.kind === "move"
      ? right(match.game.notation.format(answer.move))
      : fail("bot", "the bot chose no move");
  } catch (error) {
    return refused(error);
  }
}

export async function checkBots(header: GameStarted): Promise<Result<void>> {
  const game = findGame(builtInGames, header.game);
  return isLeft(game)
    ? game
    : checkSolvable(
        game.right,
        setupOf(header),
        header.players.flatMap(({ bot }) => bot ?? []),
      );
}
