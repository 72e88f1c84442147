import type { CatalogGame } from "@dicelog/analysis";
import { MOST_PAGE_EVENTS } from "@dicelog/analysis";
import { builtInGames } from "@dicelog/api";
import type { Match } from "@dicelog/engine";
import { openMatch, parseLegalMove } from "@dicelog/engine";
import { groupDigits, refuse } from "@dicelog/engine/basics";
import type { Game } from "@dicelog/engine/game";

export function checkFitsTable(events: number): void {
  if (events > MOST_PAGE_EVENTS)
    refuse(
      "limit",
      `a page is limited to ${groupDigits(MOST_PAGE_EVENTS)} events; this game can go on in a terminal`,
    );
}

/** The game in these lines of a log, checked and played out. All that a screen shows of a game comes from one of these. */
export function openGame(lines: readonly string[]): Match<CatalogGame> {
  checkFitsTable(lines.length);
  return openMatch(lines, builtInGames);
}

export function afterMove<G extends Game>(match: Match<G>, text: string): Match<G> {
  return match.apply({ kind: "move", move: parseLegalMove(match, text) });
}
