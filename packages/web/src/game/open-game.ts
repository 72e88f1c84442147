import { type Match, openMatch } from "@dicelog/engine";
import { groupDigits, refuse } from "@dicelog/engine/basics";
import type { CatalogGame } from "@dicelog/engine/game";
import { MOST_PAGE_EVENTS } from "@dicelog/pages";
import { catalog } from "../catalog.js";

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
  return openMatch(lines, catalog);
}
