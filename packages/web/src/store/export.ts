import { formatLabel, logNameFor } from "@dicelog/engine";
import type { Problem } from "@dicelog/engine/basics";
import { catalog } from "../catalog.js";
import { settled } from "../game/settled.js";
import { notify, notifyOfRefusal } from "../notices.js";
import { type KeptGame, readAllGames, readGame } from "./games.js";

/** Long enough for a phone to ask where to save the file. */
const KEEP_MS = 60_000;

/** The games come last played first, and go into the file oldest first, as `cat` would join them. */
export function exportGames(all: readonly KeptGame[]): void {
  const games = all
    .map(settled)
    .filter(({ summary }) => summary.finished || !catalog.find(({ name }) => name === summary.game)?.secrets);
  if (games.length < all.length) notify("A game with secrets is exported only once it is over.");
  const [latest] = games;
  if (!latest) return;
  const day = new Date(latest.played).toISOString().slice(0, 10);
  const name =
    games.length === 1 ? logNameFor(latest.played, latest.summary.game, latest.id) : `${day}-dicelog-games`;
  // One game's file is a plain log unless a bot stood in, and its name holds its time and its id.
  download(
    games.map((game) => (games.length > 1 || game.standIns ? formatLabel(game) : "") + game.log).reverse(),
    name,
  );
}

export function download(logs: string[], name: string): void {
  const href = URL.createObjectURL(new Blob(logs, { type: "application/x-ndjson" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.jsonl` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Gives a way to export the game, if the problem is with its rules and its log can still be read. */
export function exportDespite(problem: Problem | undefined, id: string): (() => unknown) | undefined {
  return problem?.code || problem?.blames ? () => exportGame(id) : undefined;
}

export function exportGame(id: string): Promise<void> {
  return readGame(id).then((game) => exportGames([game]), notifyOfRefusal);
}

export function exportAll(): Promise<void> {
  return readAllGames().then(exportGames, notifyOfRefusal);
}
