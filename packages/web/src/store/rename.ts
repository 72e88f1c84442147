import { distinct, refuse } from "@dicelog/engine/basics";
import { checkPlayers, checkTellApart, splitLines } from "@dicelog/engine/game";
import { openGame } from "../game/open-game.js";
import { readGame, refuseMissing, revision, unsaved, write } from "./games.js";

/** Names stand only in a log's first line. This is the one change to a stored log that is not an addition. */
export async function renamePlayers(id: string, names: readonly string[]): Promise<void> {
  if (unsaved.peek().some(({ entry }) => entry.id === id))
    refuse("file", "a name can be changed once the game has been saved");
  const { header } = openGame(splitLines((await readGame(id)).log));
  const players = checkPlayers(
    header.players.map((player, seat) => ({ ...player, name: names[seat]?.trim() ?? player.name })),
  );
  checkTellApart(players);
  const opening = JSON.stringify({ seq: 0, ...header, players });
  await write(async (transaction) => {
    const [games, events] = [transaction.objectStore("games"), transaction.objectStore("events")];
    const [game, first] = [await games.get(id), await events.get([id, 0])];
    if (!game || !first) return false;
    await events.put(opening + first.slice(first.indexOf("\n")), [id, 0]);
    return games.put({
      ...game,
      opening,
      formerOpenings: distinct([...(game.formerOpenings ?? []), game.opening]),
      summary: { ...game.summary, players: players.map(({ name }) => name) },
    });
  }).then((isFound) => isFound || refuseMissing());
  revision.value++;
}
