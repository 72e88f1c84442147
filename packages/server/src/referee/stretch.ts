import type { Match, Source } from "@dicelog/engine";
import { movesOf, type Solving, seatBots } from "@dicelog/solver";

/** For each seat, the bot that plays in its person's place, if one does. */
export type StandingIn = readonly (string | undefined)[];

/** Stand-ins stop after about this many events, which are stored before they go on. */
const STRETCH = 2000;

export function botAt({ state, player, seat }: Match, standingIn: StandingIn): string | undefined {
  return state.awaits === "move" ? (player.bot ?? standingIn[seat]) : undefined;
}

/** The moves of a game's own bots, and of its stand-ins for one stretch from here. */
export function stretchFrom({ game, header, seq }: Match, standingIn: StandingIn, solving: Solving): Source {
  const players = header.players.map((player, seat) => ({ ...player, bot: player.bot ?? standingIn[seat] }));
  let bots: Source | undefined;
  return async (match) => {
    if (!botAt(match, match.seq - seq < STRETCH ? standingIn : [])) return undefined;
    bots ??= movesOf(await seatBots(game, { ...header, players }, { solving }));
    return bots(match);
  };
}
